// The parts of `solve` and `check`, for a caller that wants more from one search or one replay.
#pragma once

#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend {

/// An engine's answer, which the referee has not seen yet.
[[nodiscard]] Solution find_route(const Town& town, const Limits& limits);

/// Replays an engine's route. Throws `InternalError` unless it is valid.
TownWalk confirm(const Town& town, const Route& route);

/// Judges a walk that has met the goal of a town with such a target. `best` solves that town.
[[nodiscard]] Verdict compare_with_best(const Town& town, const TownWalk& walk,
                                        const Solution& best);

}  // namespace wend
