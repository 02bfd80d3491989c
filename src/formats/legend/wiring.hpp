// Which keys open which doors, by a rule's `match` or `link`. Switches and the ends of warps are
// keys here, and gates and warps are doors.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/legend/site.hpp"

namespace wend::editors {

/// Keys that open the same doors, or doors that have the same keys.
struct Bunch {
  std::string name;
  Pieces pieces;
  std::vector<std::size_t> keys;  ///< of doors: indices into `Wiring::keys`
};

struct Wiring {
  std::vector<Bunch> keys;  ///< one whose `match` field is not set is in none
  std::vector<Bunch> doors;
  Pieces loose;  ///< doors with no link, or whose `match` field is not set
};

/// One side of a rule, and what messages call a piece of it.
struct Side {
  Pieces pieces;
  std::string_view noun;
  bool all_needed = false;  ///< of keys: a door wants each one that it lists
};

[[nodiscard]] Wiring wire(const Site& site, const Pairing& pairing, const std::string& rule,
                          const Side& keys, const Side& doors);

}  // namespace wend::editors
