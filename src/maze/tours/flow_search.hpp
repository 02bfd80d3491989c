// The shortest tour of a network with few loops, for any number of walkers and with a quota.
#pragma once

#include "core/budget.hpp"
#include "maze/tours/decomposition.hpp"
#include "maze/tours/network.hpp"

namespace wend::tours {

/// Makes the bounds meet, unless the tables grow too large.
void search_flows(const Network& network, const Decomposition& parts, Bounds& bounds,
                  Budget& budget);

}  // namespace wend::tours
