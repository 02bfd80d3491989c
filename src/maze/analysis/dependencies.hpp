// What depends on what: the questions of a report that are asked of the landmark graph.
#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/analysis/access.hpp"
#include "maze/analysis/engine.hpp"
#include "wend/explain.hpp"

namespace wend::analysis {

// These questions are side issues, so they are not allowed to run on and on.
inline constexpr std::size_t most_choices = 1'000'000;
inline constexpr const char* too_many_choices = "there are too many ways to spend the keys";

using KeySet = std::bitset<Maze::max_keys>;

/// The transitive reduction of an order, given the keys that come after each.
[[nodiscard]] std::vector<MazeReport::Precedence> direct_pairs(const std::vector<KeySet>& after);

/// The pairs that the relaxation proves, less those that follow from others.
[[nodiscard]] std::vector<MazeReport::Precedence> key_precedence(const Maze& maze,
                                                                 const Graph& graph,
                                                                 Budget& budget);

/// Those of the `candidates` that could open nothing, and the goal still be met. The goal must not
/// count keys.
[[nodiscard]] std::vector<std::size_t> unneeded_keys(const Maze& maze, const Graph& graph,
                                                     const std::vector<std::size_t>& candidates,
                                                     const std::optional<Route>& solution,
                                                     Budget& budget);

/// `access`, less what no order of choices gets to. Those things keep an empty `behind`.
/// Nothing if that takes more than so many positions.
[[nodiscard]] std::optional<Access> exact_access(const Maze& maze, const Graph& graph,
                                                 Access access, std::size_t most_positions,
                                                 Budget& budget);

}  // namespace wend::analysis
