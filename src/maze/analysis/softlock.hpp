#pragma once

#include "core/budget.hpp"
#include "maze/analysis/access.hpp"
#include "wend/explain.hpp"

namespace wend::analysis {

/// `find_softlock`, for a maze whose access is known.
[[nodiscard]] SoftLock search_softlock(const Maze& maze, const Access& access, Budget& budget);

/// The answer for a maze that cannot be solved.
[[nodiscard]] SoftLock lost_from_the_start();

}  // namespace wend::analysis
