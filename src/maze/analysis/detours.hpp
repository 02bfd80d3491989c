#pragma once

#include <cstddef>
#include <vector>

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend::analysis {

/// The doors that can be walked round: wherever a way through one leads, a way through no door
/// leads too. Doors that touch count as one.
[[nodiscard]] std::vector<std::size_t> doors_with_a_way_round(const Maze& maze, Budget& budget);

}  // namespace wend::analysis
