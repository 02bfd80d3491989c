// Seeded mazes whose keys and doors are scattered at random.
#pragma once

#include <cstdint>

#include "wend/maze.hpp"

namespace wend::testing {

struct Scatter {
  int side = 21;       ///< odd; for a vault, one more than a multiple of 4
  bool vault = false;  ///< four trees round an open 3x3 centre, as in Advent of Code
  double loops = 0;    ///< the share of the remaining inner walls to be knocked through
  int walkers = 1;
  int keys = 6;
  int doors = 6;
  /// Keys lie only in dead ends and doors stand only on the ways to keys, so that all of them
  /// count. Otherwise both fall on any cell.
  bool all_count = false;
  std::uint64_t seed = 0;
};

/// Solvable: each door, in the order met, gets a random key among those that can be had before it.
/// A door for which none is left is dropped.
Maze scattered_maze(const Scatter& scatter);

}  // namespace wend::testing
