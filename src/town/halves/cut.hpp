// The choice of the two halves of a town.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "town/grid.hpp"

namespace wend::halves {

inline constexpr std::size_t most_gates = 9;
/// Each street of a half, gates included, gets a bit of one word; without revisits, each crossing.
inline constexpr std::size_t most_resources = 64;

struct Cut {
  std::vector<std::uint8_t> half;  ///< by crossing: 0 or 1
  double effort = 0;               ///< about how many pieces the two have
};

/// The straight or diagonal cut that leaves the least to walk; nothing if none is within the limits
/// above. The grid is of a town from `after_opening`.
[[nodiscard]] std::optional<Cut> choose_cut(const Grid& grid);

}  // namespace wend::halves
