// The questions that are answered by listing every position. Both throw `Stopped`.
#pragma once

#include <cstddef>
#include <optional>
#include <set>

#include "core/budget.hpp"
#include "maze/coverage.hpp"
#include "maze/referee.hpp"

namespace wend::exhaustive {

/// A shortest route to a position from which the goal is lost, if there is one. A fatal step
/// that enters an `excused` cell does not count, nor does anything after it.
[[nodiscard]] std::optional<Route> shortest_softlock(const Referee& referee, Budget& budget,
                                                     const std::set<Place>& excused = {});

/// Exactly what can be reached, even if play went on after the goal. Nothing if there are more
/// positions than `most`.
[[nodiscard]] std::optional<Coverage> exact_coverage(const Referee& referee, PositionView from,
                                                     std::size_t most, Budget& budget);

}  // namespace wend::exhaustive
