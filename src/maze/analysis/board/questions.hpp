// The questions of a report, for rules under which a step can hurt in other ways than by spending a
// key. Each is put to the event engine if that supports the maze, and else to the exhaustive one.
// All but `find_softlock` throw `Stopped`.
#pragma once

#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/analysis/detours.hpp"
#include "maze/analysis/out_of_reach.hpp"
#include "wend/explain.hpp"

namespace wend::analysis::board {

inline constexpr const char* too_many_positions = "there are too many positions to try";

/// The maze has no `max_steps`.
[[nodiscard]] SoftLock find_softlock(const Maze& maze, Budget& budget);

/// Whether a changed copy of a maze, which need not be valid, can still be solved. `route` solves
/// the original. Nothing if that would take a long search.
[[nodiscard]] std::optional<bool> still_solvable(const Maze& changed,
                                                 const std::optional<Route>& route, Budget& budget);

/// Adds a finding for the crates, switches and plates that a solvable maze can do without.
void report_spares(const Maze& maze, const std::optional<Route>& route, Budget& budget,
                   std::vector<Finding>& findings);

struct Reach {
  std::vector<OutOfReach> groups;
  Access access;      ///< only whether its keys and doors are `reached`
  bool exact = true;  ///< otherwise more may be out of reach
};
/// Unless it is to be `thorough`, it makes no long search.
[[nodiscard]] Reach find_reach(const Maze& maze, const std::optional<Route>& route, bool thorough,
                               Budget& budget);

[[nodiscard]] std::vector<DoorUse> uses_of_doors(const Maze& maze, Budget& budget);
[[nodiscard]] std::vector<MazeReport::Precedence> key_precedence(const Maze& maze, Budget& budget);

}  // namespace wend::analysis::board
