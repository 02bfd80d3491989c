#pragma once

#include <string>

#include "wend/maze.hpp"

namespace wend::analysis {

/// "step 4 pushes the crate at 3,2 into a corner; from then on WHY", for the last step of a route.
[[nodiscard]] std::string describe_fatal_step(const Maze& maze, const Route& route,
                                              const std::string& why);

/// The cell that the last step of a route enters first.
[[nodiscard]] Place fatal_place(const Maze& maze, const Route& route);

}  // namespace wend::analysis
