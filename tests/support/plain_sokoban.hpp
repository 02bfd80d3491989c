// The baseline for Sokoban: breadth-first search over (walker, crates) that skips dead cells.
#pragma once

#include <cstddef>
#include <optional>

#include "wend/maze.hpp"

namespace wend::testing {

struct PlainSokoban {
  bool finished = false;
  std::optional<std::size_t> steps;  ///< the fewest, if there is a route
  std::size_t states = 0;
};

/// The level must have as many crates as targets. It gives up at `most_states`, and at once if a
/// position does not fit in four words.
[[nodiscard]] PlainSokoban plain_sokoban(const Maze& maze, std::size_t most_states);

}  // namespace wend::testing
