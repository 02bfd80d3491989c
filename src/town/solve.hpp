// The parts of `solve` and `check`, for a caller that wants more from one search or one replay.
#pragma once

#include <optional>

#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend {

struct TownSolution : Solution {
  /// If `min` or `max` was stopped: proven, no route has a cost beyond this.
  std::optional<Number> cost_bound;
};

/// An engine's answer, which the referee has not seen yet.
[[nodiscard]] TownSolution find_route(const Town& town, const Limits& limits);

/// Replays an engine's route. Throws `InternalError` unless it is valid.
TownWalk confirm(const Town& town, const Route& route);

/// Judges a walk that has met the goal of a town with such a target. `best` solves that town.
[[nodiscard]] Verdict compare_with_best(const Town& town, const TownWalk& walk,
                                        const Solution& best);

}  // namespace wend
