// The shortest routes of an additive town of any size, by iterative deepening (IDA*, Korf 1985).
// Each round allows one more *detour*: a step away from the exit, which makes a route two steps
// longer. The admissible heuristic is in relaxation.hpp, and one round is search.hpp.
// Each function takes a town from `after_opening` that has a way through and whose target is not
// `min` or `max`, leaves the opening out of its routes, and throws `Stopped` at a limit.
#pragma once

#include <cstdint>
#include <optional>

#include "core/budget.hpp"
#include "town/additive.hpp"
#include "town/rules.hpp"

namespace wend::deepening {

inline constexpr TownRules supported_rules{TownRule::opening, TownRule::closed_streets,
                                           TownRule::street_tolls, TownRule::no_revisit};

inline constexpr std::uint64_t unlimited = UINT64_MAX;

/// Keeps the solution's route and lower bound up to date. True if it ends with a shortest route or
/// a proof that there is none, false if that takes more than about `most_states`.
bool solve(const Town& rest, const Additive& additive, std::uint64_t most_states, Budget& budget,
           Solution& solution);

/// Every route, the shortest first. False if there is none.
bool list(const Town& rest, const Additive& additive, const RouteSink& sink, Budget& budget,
          Stats& stats);

}  // namespace wend::deepening
