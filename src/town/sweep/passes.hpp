// Counts in as many passes as the memory calls for. First the rows that would not fit are swept in
// parts, as `laps`. If that is not enough, each pass counts modulo another number, in cells of
// eight, four, two or one bytes, and the Chinese remainder theorem joins the residues. A sweep with
// no cells comes before them: it measures the layers, and bounds the count, which tells how many
// residues fix it.
#pragma once

#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "town/sweep/schedule.hpp"
#include "town/sweep/sum_limits.hpp"
#include "wend/number.hpp"

namespace wend::sweep {

/// The rows of the last block. Unless the goal keeps sums apart, there is one at most.
struct Tally {
  std::vector<Number> sums;
  std::vector<Number> routes;
};

/// Throws `Stopped` if even the narrowest cells do not fit.
[[nodiscard]] Tally tally(const Schedule& schedule, const std::optional<Goal>& goal, Budget& budget,
                          Stats& stats);

/// For tests: the same as if memory were short, in cells of `cell_bytes`, or in exact ones if that
/// is 0. Nothing if there are too few moduli of that size.
[[nodiscard]] std::optional<Tally> tally_in_most_parts(const Schedule& schedule,
                                                       const std::optional<Goal>& goal,
                                                       unsigned cell_bytes, Budget& budget,
                                                       Stats& stats);

}  // namespace wend::sweep
