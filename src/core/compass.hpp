// Directions, as drawings need them.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "wend/core.hpp"

namespace wend {

[[nodiscard]] constexpr std::string_view arrow(Direction direction) {
  constexpr std::array<std::string_view, 4> arrows{"↑", "→", "↓", "←"};
  return arrows[static_cast<std::size_t>(direction)];
}

/// A bit for each side of a cell.
[[nodiscard]] constexpr unsigned side_of(Direction direction) {
  return 1U << static_cast<unsigned>(direction);
}

}  // namespace wend
