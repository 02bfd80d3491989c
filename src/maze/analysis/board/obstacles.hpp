// What keeps walkers from a cell, in words, told from the edge of what they can cover.
#pragma once

#include <string>
#include <vector>

#include "core/budget.hpp"
#include "maze/analysis/cause.hpp"
#include "maze/coverage.hpp"

namespace wend::analysis::board {

/// The cells from which a key is picked up.
[[nodiscard]] std::vector<Referee::Cell> pickup_cells(const Maze& maze, const Key& key);

/// "behind the gate at 4,1, and no crate can reach its plate at 7,5", for cells on which no walker
/// comes to rest.
[[nodiscard]] Cause what_keeps_out(const Referee& referee, PositionView from,
                                   const Coverage& covered, std::vector<Referee::Cell> cells,
                                   Moment moment);

/// For a position from which the goal is known to be lost. It throws nothing.
[[nodiscard]] Cause why_lost(const Referee& referee, PositionView from, Moment moment);

}  // namespace wend::analysis::board
