// Seeded levels with rules that change the board.
#pragma once

#include <cstdint>

#include "wend/maze.hpp"

namespace wend::testing {

/// A small valid level that mixes a few of all the rules, sometimes for several walkers. It has at
/// most some tens of thousands of positions.
Maze random_board_level(std::uint64_t seed);

struct DungeonRecipe {
  int rooms = 11;  ///< each way; a room and its wall take 9 cells
  int keys = 20;
  int switches = 3;
  int crates = 6;
  int loops = 12;
  bool collect_keys = false;  ///< the goal is every key and the exit, and not the exit alone
  bool baffles = true;        ///< a pillar inside each doorway keeps a crate in its room
  std::uint64_t seed = 0;
};

/// Rooms with pillars, joined by open doorways into a tree with some loops. Doors, gates and pits
/// bar some doorways, and what opens each lies in an earlier room. The exit is in the deepest. Each
/// crate has a room of its own, with a plate or a pit.
Maze dungeon(const DungeonRecipe& recipe);

}  // namespace wend::testing
