#pragma once

#include <optional>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"

namespace wend::landmarks {

/// A route that always makes the nearest move after which the goal is known to be in reach, and
/// spends keys last. It needs no heuristic. Nothing if a short search finds no way to the goal.
[[nodiscard]] std::optional<Route> greedy_route(Graph& graph, const Rules& rules, Budget& budget);

}  // namespace wend::landmarks
