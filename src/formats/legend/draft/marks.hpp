// What the names and fields of keys and doors say about which belong together.
#pragma once

#include <string>
#include <string_view>

#include "formats/legend/draft/lock_table.hpp"

namespace wend::editors {

/// Whether a field says what it opens, or what opens it. If that led to no partner, a key that
/// merely lies on the same map must not stand in for one.
[[nodiscard]] bool asks_for_partner(const Sort& sort);

/// Whether a field of that name is meant to pair things, as "keyId" is and "size" is not.
[[nodiscard]] bool is_for_pairing(std::string_view field);

/// What tells some of the keys from some of the doors though the table takes them to fit, such as
/// "colour"; empty if nothing does.
[[nodiscard]] std::string disagreement_in(const DraftLock& lock);

}  // namespace wend::editors
