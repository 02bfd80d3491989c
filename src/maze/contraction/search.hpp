// The engine for mazes whose keys are kept and whose moves can be undone.
//
//   task -> floor -+-> forest -> tree search     if each walker has a tree to itself
//                     +-> site graph -> graph search   otherwise
#pragma once

#include <optional>

#include "core/budget.hpp"
#include "maze/contraction/kernels.hpp"
#include "wend/maze.hpp"

namespace wend::contraction {

/// Nothing if the maze has other rules. An unsolvable maze is given no reason.
[[nodiscard]] std::optional<Solution> solve(const Maze& maze, Budget& budget,
                                            const Kernels& kernels = fastest_kernels());

}  // namespace wend::contraction
