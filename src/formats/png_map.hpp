// A picture as a map: each pixel is a cell, and its colour is the symbol.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/symbol_grid.hpp"

namespace wend {

[[nodiscard]] inline bool is_png(std::string_view bytes) {
  return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

/// The symbols are "#rrggbb", "#rrggbbaa" or "transparent". A pixel's line and column count from 1.
[[nodiscard]] SymbolGrid read_png(Source source);

/// The symbol of a colour that is written in one of those ways or as "#rgb", in either case.
[[nodiscard]] std::optional<std::string> colour_named(std::string_view text);

}  // namespace wend
