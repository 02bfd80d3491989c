// What can be reached under the delete relaxation: whatever has been possible once stays possible,
// a slide may end anywhere, and a crate blocks only until some push could move it.
#pragma once

#include <span>

#include "maze/coverage.hpp"
#include "maze/events/event_graph.hpp"

namespace wend::events {

/// For a maze with `supported_rules`. No walker enters the `banned` cells, and no crate leaves
/// the `last_stops` of `Deliveries`.
[[nodiscard]] Coverage relaxed_coverage(const Referee& referee, PositionView from,
                                        std::span<const Cell> banned = {},
                                        const std::vector<bool>& last_stops = {});

}  // namespace wend::events
