#pragma once

#include <optional>

#include "core/budget.hpp"
#include "maze/events/event_graph.hpp"

namespace wend::events {

/// Finds a shortest route to a position from which the goal is lost, if there is one. For a maze
/// with `supported_rules`. If it throws `Stopped`, `route` may hold one that is not the shortest.
void shortest_softlock(const Referee& referee, Budget& budget, std::optional<Route>& route);

}  // namespace wend::events
