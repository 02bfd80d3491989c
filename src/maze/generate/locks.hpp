// Puts keys and doors on the trees of a maze so that it can be solved and every door matters.
//
// The keys are given an order in which to be fetched. The way to each ends with a stretch that
// leads to no earlier key. A door on that stretch, opened by an earlier key, shuts off nothing that
// is needed sooner, and it cannot be left unopened.
#pragma once

#include <cstddef>
#include <vector>

#include "core/random.hpp"
#include "maze/generate/lattice.hpp"
#include "wend/maze.hpp"

namespace wend::generation {

struct LockPlan {
  std::size_t keys = 0;
  std::size_t doors = 0;  ///< at most one for each key, and none if there is only one key
  double chain = 0;       ///< the chance that a door wants the very latest key
};

/// Returns false if there was no room for the last door.
[[nodiscard]] bool place_locks(Maze& maze, const Lattice& lattice, const std::vector<Plot>& plots,
                               const LockPlan& plan, Random& random);

}  // namespace wend::generation
