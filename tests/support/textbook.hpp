// The usual ways to collect every key, for up to 32 kept keys: the references for mazes too big for
// the plain search, and the benchmarks' baselines.
#pragma once

#include <cstddef>
#include <optional>

#include "wend/maze.hpp"

namespace wend::testing {

/// Dijkstra's algorithm over (places, keys) on the landmark graph, with no pruning.
std::optional<std::size_t> dijkstra_fewest_steps(const Maze& maze);

/// A* on the same graph, bounded by a least spanning tree of the walkers and the keys left.
std::optional<std::size_t> spanning_tree_fewest_steps(const Maze& maze);

/// One flood fill from the first start, through all doors. Returns the cells reached.
std::size_t flood_fill(const Maze& maze);

}  // namespace wend::testing
