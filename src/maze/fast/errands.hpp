// A maze's goal, restated for the fast engine as places that must all be visited.
//
//   site    a cell that matters: a target, a door or a start
//   target  a site that must be visited: a key, a door to be stepped on, or the exit
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "maze/fast/target_set.hpp"
#include "wend/maze.hpp"

namespace wend::fast {

/// An index into `Maze::tiles`.
using Cell = std::uint32_t;
/// A number of steps.
using Cost = std::int64_t;

struct Site {
  Cell cell = 0;
  TargetSet openers = 0;  ///< of a door: the targets of which any one opens it
};

struct Errands {
  std::vector<Site> sites;  ///< the targets come first
  int targets = 0;
  std::vector<int> starts;  ///< each walker's site
  std::optional<int> exit;  ///< the target that must be visited last
  std::vector<Cell> shut;   ///< doors that have no key
};

/// Nothing, unless keys are kept, one opens a door, and the goal fixes the places to visit.
[[nodiscard]] std::optional<Errands> list_errands(const Maze& maze);

/// One walker's way to its next target.
struct Visit {
  int walker = 0;
  int target = 0;
};

}  // namespace wend::fast
