// Sokoban levels for tests.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wend/maze.hpp"

namespace wend::testing {

/// A level in the symbols of XSB, built without the readers.
Maze sokoban_of(const std::vector<std::string>& rows);
/// The same symbols, for a failure's message.
std::string xsb_of(const Maze& maze);

struct SokobanRecipe {
  int width = 5;  ///< the most, as are the next two
  int height = 5;
  int crates = 3;
  int spare_crates = 0;
  bool symmetric = false;
  int corridor = 0;  ///< the length of a dead end that makes the floor wide
};

/// Most are made by pulls from the goal, and so can be solved; the rest are scattered at random.
Maze random_sokoban(std::uint64_t seed, const SokobanRecipe& recipe);

}  // namespace wend::testing
