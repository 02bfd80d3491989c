// The turns and reflections that map the floor, the crates at the start and the targets each on to
// themselves. Two positions that one of them relates are equally far from the goal, and equally far
// from the start or its images, so a search need keep only one.
#pragma once

#include <cstddef>
#include <vector>

#include "maze/sokoban/board.hpp"

namespace wend::sokoban {

/// The image of each cell.
using Symmetry = std::vector<Cell>;

inline constexpr std::size_t most_symmetries = 8;

/// The first is the identity.
[[nodiscard]] std::vector<Symmetry> symmetries_of(const Board& board);

}  // namespace wend::sokoban
