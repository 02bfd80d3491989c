#pragma once

#include "maze/contraction/forest.hpp"
#include "maze/contraction/task.hpp"

namespace wend::contraction {

/// The steps that make a plan's visits, copied a corridor at a time.
[[nodiscard]] Route route_through(const Forest& forest, const Plan& plan);

}  // namespace wend::contraction
