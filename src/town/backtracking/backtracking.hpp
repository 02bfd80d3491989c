// The pruned walk, for any tolls: a backtracking search of the trails themselves, on all cores.
//
//     depth_first       one thread's search; the `visitors` say what it looks for
//     parallel_search   shares the trails out by their first steps
//     transpositions    holds each position once, with a summary of its completions
//     break_evens       meets in the middle, by listing a position's completions
//     cost_windows      is the admissible heuristic for iterative deepening, in `shortest`
//     interval          is the interval arithmetic that spares most exact fractions
//
// Each function takes a town from `after_opening` that has a way through, leaves the opening out
// of its routes, and throws `Stopped` at a limit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend::backtracking {

inline constexpr TownRules supported_rules{TownRule::opening, TownRule::closed_streets,
                                           TownRule::street_tolls, TownRule::no_revisit};

/// The least or greatest cost, for a target of `min` or `max`. `best` may hold a route to beat, and
/// follows the best so far. The other functions want the cost itself as their target.
[[nodiscard]] Number extreme_cost(const Town& rest, Budget& budget, Stats& stats,
                                  std::optional<Route>& best);

/// False if even walks that may use a street twice cannot meet the target.
[[nodiscard]] bool within_reach(const Town& rest, Budget& budget);

/// Keeps the solution's route and lower bound up to date; when it returns, the route is a
/// shortest one or there is none.
void shortest(const Town& rest, Budget& budget, Solution& solution);
/// The same, but false if that takes more than about `most_states`.
bool shortest_within(const Town& rest, std::uint64_t most_states, Budget& budget,
                     Solution& solution);

[[nodiscard]] Number count(const Town& rest, Budget& budget, Stats& stats);
[[nodiscard]] std::vector<Count::AtCost> count_by_cost(const Town& rest, Budget& budget,
                                                       Stats& stats);

/// False if there is no route.
bool list(const Town& rest, const RouteSink& sink, Budget& budget, Stats& stats);

/// False if there is no route to draw.
bool sample(const Town& rest, std::size_t how_many, std::uint64_t seed, const RouteSink& sink,
            Budget& budget, Stats& stats);

}  // namespace wend::backtracking
