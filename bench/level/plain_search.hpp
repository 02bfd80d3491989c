// The baseline: `solve --method bfs`, and a search for soft-locks on top of it.
#pragma once

#include <cstddef>
#include <optional>

#include "wend/maze.hpp"

namespace wend::bench {

struct PlainAnswer {
  std::optional<std::size_t> steps;
  std::optional<std::size_t> steps_to_softlock;
  std::size_t states = 0;
};

/// For one walker and the rules of `textbook::Squares`; throws `Error` otherwise. It stops at the
/// goal, unless it is to look for `softlocks`: then it visits every state, and works back from the
/// winning ones.
PlainAnswer plain_search(const Maze& maze, bool softlocks);

}  // namespace wend::bench
