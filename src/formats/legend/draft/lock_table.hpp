// One table of a draft, once it is known what opens what.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/legend/draft/sorts.hpp"

namespace wend::editors {

struct DraftLock {
  std::string name;
  Sorts keys;  ///< or buttons, switches or plates
  Sorts doors;
  std::string pairing;                        ///< the line with `match` or `link`, if any
  std::vector<std::string> key_tests;         ///< to narrow the selectors of `keys`
  std::optional<bool> doors_share_keys;       ///< by `match`, if that pairs them
  std::set<std::string_view> matched_fields;  ///< on either side
};

/// `[gates.NAME]` for plates, and for switches that work gates; else `[keys.NAME]`.
[[nodiscard]] std::string table_for(const DraftLock& lock);

/// The field whose name has one of the words, and which is true, or false, on some member.
[[nodiscard]] std::string flag_of(const Sort& sort, std::string_view words, bool value);

}  // namespace wend::editors
