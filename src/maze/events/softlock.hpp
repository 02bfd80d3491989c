#pragma once

#include <optional>

#include "core/budget.hpp"
#include "maze/events/event_graph.hpp"

namespace wend::events {

/// A shortest route to a position from which the goal is lost, if there is one. For a maze with
/// `supported_rules`. Throws `Stopped`.
[[nodiscard]] std::optional<Route> shortest_softlock(const Referee& referee, Budget& budget);

}  // namespace wend::events
