// The shortest tour for a quota of coins, however many loops the network has.
#pragma once

#include "core/budget.hpp"
#include "maze/tours/network.hpp"

namespace wend::tours {

/// Makes the bounds meet, unless that takes too many states. It does nothing if the network has
/// required stops, or more than 64 coins.
void search_coins(const Network& network, Bounds& bounds, Budget& budget);

}  // namespace wend::tours
