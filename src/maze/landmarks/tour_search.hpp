// A* with the shortest tour of what is left as its heuristic. It suits levels where the doors
// spoil the best tour by a little, as when every door must be opened with spent keys.
#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/successors.hpp"
#include "maze/landmarks/tour_bound.hpp"

namespace wend::landmarks {

/// What the searches have found so far.
struct Findings {
  Cost lower_bound = 0;
  Cost best = never;
  std::vector<State> best_path;  ///< if the best route is one of theirs
  std::uint64_t states = 0;

  void report(Budget& budget) const {
    Progress progress{.phase = "search", .states = states, .lower_bound = lower_bound};
    if (best != never) progress.best = best;
    budget.check(progress);
  }
};

/// Returns true once the best route is proved to be the shortest. Returns false at once if the
/// level has too many loops, or several walkers and an exit, or if the
/// heuristic gives no more than `to_beat` for the start.
bool search_by_tours(const Rules& rules, const TourBound& bound, Cost to_beat, Findings& findings,
                     Budget& budget);

}  // namespace wend::landmarks
