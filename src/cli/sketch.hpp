// A small puzzle with a route on it, in a few lines of text.
#pragma once

#include <string>

#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend::cli {

/// Shows the route as far as the rules allow it. Empty if the puzzle is too large to read.
[[nodiscard]] std::string sketch(const Maze& maze, const Route& route);
[[nodiscard]] std::string sketch(const Town& town, const Route& route);

}  // namespace wend::cli
