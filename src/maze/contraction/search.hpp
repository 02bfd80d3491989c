// The engine for mazes whose keys are kept and whose moves can be undone.
//
//   task -> floor -+-> forest -> tree search     if each walker has a tree to itself
//                     +-> site graph -> graph search   otherwise
#pragma once

#include <optional>

#include "core/budget.hpp"
#include "maze/contraction/kernels.hpp"
#include "maze/rules.hpp"
#include "wend/maze.hpp"

namespace wend::contraction {

inline constexpr MazeRules supported_rules{MazeRule::several_walkers, MazeRule::keys_in_hand,
                                           MazeRule::goal_keys, MazeRule::goal_doors,
                                           MazeRule::goal_exit};

/// Nothing if the maze is of a shape that suits neither search. An unsolvable maze is given no
/// reason.
[[nodiscard]] std::optional<Solution> solve(const Maze& maze, Budget& budget,
                                            const Kernels& kernels = fastest_kernels());

}  // namespace wend::contraction
