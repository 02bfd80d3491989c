// Why a maze cannot be solved, in a designer's words.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "maze/analysis/access.hpp"
#include "wend/maze.hpp"

namespace wend::analysis {

/// A sentence, and the places it names.
struct Cause {
  std::string words;
  std::vector<Place> places;
};

/// For a maze that is known to be unsolvable. It costs one flood of the grid.
[[nodiscard]] std::string why_unsolvable(const Maze& maze);
[[nodiscard]] Cause why_unsolvable(const Maze& maze, const Access& access);

/// "door B at 7,3, whose key b at 12,3 lies behind ...", for a door that never opens.
[[nodiscard]] Cause why_shut(const Maze& maze, const Access& access, std::size_t door);

}  // namespace wend::analysis
