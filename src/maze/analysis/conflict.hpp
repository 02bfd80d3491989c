#pragma once

#include "core/budget.hpp"
#include "maze/analysis/cause.hpp"
#include "wend/maze.hpp"

namespace wend::analysis {

/// For an unsolvable maze in which each part of the goal is within reach on its own: keys run out,
/// or a way back is missing. At a limit it names the suspects.
[[nodiscard]] Cause why_no_single_route(const Maze& maze, Moment moment, Budget& budget);

}  // namespace wend::analysis
