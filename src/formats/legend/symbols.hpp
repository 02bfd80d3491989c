// What a legend's strings stand for on a text map.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/legend/legend.hpp"

namespace wend::editors {

/// The characters of a string, each of which is a symbol. Throws `Error`, beginning with `where`,
/// if several of them are shown as one.
[[nodiscard]] std::vector<std::string> symbols_in(std::string_view text, std::string_view where);

/// Whether a plain maze has a kind of key of that name.
[[nodiscard]] bool is_plain_kind(std::string_view name);
/// Gives each symbol of a plain maze its meaning, unless a bare string of the legend has it. A
/// legend that names a start or an exit gets no other.
void add_plain_symbols(Legend& legend);

/// Whether bare strings may give one symbol both uses, as to a target with a crate on it.
[[nodiscard]] bool may_share_symbol(Use one, Use other);

/// The end of a message about a string such as "a-z".
[[nodiscard]] std::string range_hint(std::string_view range);

}  // namespace wend::editors
