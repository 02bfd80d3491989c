// The engine of last resort: it tries every step that the referee allows, and so knows no rule.
// Each function takes a whole town, opening and all, and throws `Stopped` at a limit. Otherwise
// they do what their namesakes in backtracking/backtracking.hpp do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "wend/town.hpp"

namespace wend::exhaustive_walk {

/// 0 if there is no route, which serves as well as any other target.
[[nodiscard]] Number extreme_cost(const Town& town, Budget& budget, Stats& stats,
                                  std::optional<Route>& best);
void shortest(const Town& town, Budget& budget, Solution& solution);
[[nodiscard]] Number count(const Town& town, Budget& budget, Stats& stats);
[[nodiscard]] std::vector<Count::AtCost> count_by_cost(const Town& town, Budget& budget,
                                                       Stats& stats);
bool list(const Town& town, const RouteSink& sink, Budget& budget, Stats& stats);
bool sample(const Town& town, std::size_t how_many, std::uint64_t seed, const RouteSink& sink,
            Budget& budget, Stats& stats);

}  // namespace wend::exhaustive_walk
