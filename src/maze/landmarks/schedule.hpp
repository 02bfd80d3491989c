// Shares the passes of a tour out among the walkers, in an order that the doors allow.
#pragma once

#include <optional>
#include <span>

#include "maze/landmarks/rules.hpp"
#include "maze/tours/network.hpp"

namespace wend::landmarks {

/// `nodes` are those of the network's landmarks. Nothing if a short search finds no such order.
[[nodiscard]] std::optional<Route> schedule(const Rules& rules, const tours::Network& network,
                                            std::span<const NodeId> nodes, const tours::Tour& tour);

}  // namespace wend::landmarks
