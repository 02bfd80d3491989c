#pragma once

#include <set>

#include "wend/explain.hpp"

namespace wend::analysis {

/// The nearest soft-lock whose fatal step enters none of the `excused` cells, in a maze that can be
/// solved. It lists every position, since the quicker searches end at the first that is lost.
[[nodiscard]] SoftLock further_softlock(const Maze& maze, const std::set<Place>& excused,
                                        const Limits& limits);

/// For one whose route is not empty.
[[nodiscard]] Finding finding_of(const Maze& maze, const SoftLock& softlock);

}  // namespace wend::analysis
