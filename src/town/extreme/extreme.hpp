// What can be said of `min` or `max` long before it is proved: a good route, and a bound on the
// cost. In this folder,
//
//     flow_route   makes a route of an additive town's heaviest flow
//     annealing    improves a route, whatever the tolls
//     walk_bound   bounds the cost, whatever the tolls
#pragma once

#include <optional>

#include "core/budget.hpp"
#include "town/additive.hpp"
#include "town/rules.hpp"
#include "wend/town.hpp"

namespace wend::extreme {

inline constexpr TownRules supported_rules{TownRule::opening, TownRule::closed_streets,
                                           TownRule::street_tolls, TownRule::no_revisit};

/// Keeps `best` and `bound` up to date, so that both are there if a limit throws `Stopped`. True if
/// the route is proved to have the best cost, and the fewest steps for it. `rest` comes from
/// `after_opening` and has a way through, and `effort` is about the most moves to try.
bool approach(const Town& rest, const Additive* additive, double effort, Budget& budget,
              std::optional<Route>& best, std::optional<Number>& bound);

}  // namespace wend::extreme
