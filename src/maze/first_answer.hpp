// A route and a lower bound in the time of a few floods, for a map so big that a time limit might
// end an engine's survey, which floods it once from every key and door.
//
// The route is the greedy one on a sketch of the landmark graph. The bound is a least spanning tree
// of the starts and of what every route must visit, with all doors open.
#pragma once

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend {

/// Whether there is a time limit that a slow machine could spend on the survey.
[[nodiscard]] bool survey_may_outlast(const Maze& maze, Budget& budget);

/// For the rules that the landmark engine supports. `stopped` unless the bound proves the route.
[[nodiscard]] Solution first_answer(const Maze& maze, Budget& budget);

/// Gives a search that was stopped the better route and the better bound of the two.
void fall_back_on(Solution first, Solution& solution);

}  // namespace wend
