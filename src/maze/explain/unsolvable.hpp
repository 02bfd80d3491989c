// Why a maze cannot be solved, in a designer's words.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "maze/explain/access.hpp"
#include "wend/maze.hpp"

namespace wend {

/// A sentence, and the places it names.
struct Cause {
  std::string words;
  std::vector<Place> places;
};

/// For a maze that is known to be unsolvable. It costs one flood of the grid.
[[nodiscard]] std::string why_unsolvable(const Maze& maze);
[[nodiscard]] Cause why_unsolvable(const Maze& maze, const Access& access);

/// What keeps a player from a thing that was not reached. `name` is like "key b at 12,3".
[[nodiscard]] Cause why_out_of_reach(const Maze& maze, const Access& access,
                                     const Access::Thing& thing, const std::string& name,
                                     Place place);

}  // namespace wend
