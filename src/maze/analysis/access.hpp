// Which things in a maze a player can get to at best, and what keeps them from the rest. One flood
// of the grid, in which keys are never spent and one-way cells never trap.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend::analysis {

struct Access {
  struct Thing {
    bool reached = false;
    /// If not: the first door on the way that stays shut.
    std::optional<std::size_t> behind{};
    /// If not even open doors help: the first one-way cell or portal that turns a walker away.
    /// Without one, the thing is sealed off by walls.
    std::optional<Place> barrier{};

    /// Greater for a thing that lacks less.
    [[nodiscard]] int nearness() const { return reached ? 3 : (behind ? 2 : (barrier ? 1 : 0)); }
  };
  std::vector<Thing> keys;
  std::vector<Thing> doors;  ///< `reached` once a walker stands before it, open or not
  std::vector<Thing> exits;
  std::vector<bool> opens;  ///< for each kind: enough of its keys can be had
};

[[nodiscard]] Access find_access(const Maze& maze, Budget& budget);

/// False proves that the goal cannot be met.
[[nodiscard]] bool goal_in_reach(const Maze& maze, const Access& access);

}  // namespace wend::analysis
