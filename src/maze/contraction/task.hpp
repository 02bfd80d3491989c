// A maze's goal, restated for this engine as places that must all be visited.
//
//   site    a cell that matters: a target, a door or a start
//   target  a site that must be visited: a key, a door to be stepped on, or the exit
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maze/contraction/target_set.hpp"
#include "search/anytime.hpp"
#include "wend/maze.hpp"

namespace wend::contraction {

/// A place as one number: its row times the stride, plus its column.
using Cell = std::uint32_t;

/// Wide rows are padded to an odd number of cache lines. With a stride near a power of two, the
/// cells of a column or a diagonal would all compete for the same few places in the cache.
[[nodiscard]] inline int stride_of(const Maze& maze) {
  constexpr int line = 64;
  return maze.width < 1000 ? maze.width : ((maze.width + line - 1) / line | 1) * line;
}

[[nodiscard]] inline Cell cell_of(const Maze& maze, Place place) {
  return static_cast<Cell>((place.y - maze.origin.y) * stride_of(maze) + (place.x - maze.origin.x));
}

/// A number of steps.
using Cost = std::int64_t;
inline constexpr Cost infinite = search::infinite<Cost>;

struct Site {
  Cell cell = 0;
  TargetSet openers = 0;  ///< of a door: the targets of which any one opens it
};

struct Task {
  std::vector<Site> sites;  ///< the targets come first
  int targets = 0;
  std::vector<int> starts;  ///< each walker's site
  std::optional<int> exit;  ///< the target that must be visited last
  std::vector<Cell> shut;   ///< doors that have no key
};

/// Nothing, unless keys are kept, one opens a door, and the goal fixes the places to visit.
[[nodiscard]] std::optional<Task> task_of(const Maze& maze);

/// One walker's way to its next target.
struct Visit {
  int walker = 0;
  int target = 0;
};

/// What a search for the best order of the targets found.
struct Plan {
  std::vector<Visit> visits;
  Cost lower_bound = 0;  ///< the plan's own length, unless a limit came first
  std::string limit;     ///< which one
  std::uint64_t states = 0;
};

}  // namespace wend::contraction
