#include "maze/analysis/entry.hpp"

#include "maze/analysis/board/obstacles.hpp"
#include "maze/analysis/board/questions.hpp"
#include "maze/analysis/softlock.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/step_limit.hpp"

namespace wend {
namespace analysis {

Cause cause_of_no_route(const Maze& maze) {
  if (supported_rules.contains(rules_used(maze))) return {why_unsolvable(maze)};
  const Referee referee(maze);
  return board::why_lost(referee, referee.start(),
                         maze.played.empty() ? Moment::start : Moment::later);
}

SoftLock softlock_within(const Maze& maze, std::optional<std::size_t> max_steps, Budget& budget) {
  SoftLock softlock;
  try {
    softlock = supported_rules.contains(rules_used(maze))
                   ? search_softlock(maze, find_access(maze, budget), budget)
                   : board::find_softlock(maze, budget);
  } catch (const Stopped& stop) {
    return {.reason = stop.what()};
  }
  if (!softlock.route || softlock.route->size() <= max_steps.value_or(SIZE_MAX)) return softlock;
  if (softlock.outcome == SoftLock::Outcome::stopped) return {.reason = "a limit was reached"};
  return {SoftLock::Outcome::none, std::nullopt,
          concat("no player gets stuck within the ", counted(*max_steps, "step"), " allowed")};
}

}  // namespace analysis

SoftLock find_softlock(const Maze& maze, const Limits& limits) {
  validate(maze);
  Budget budget(limits);
  if (!maze.max_steps) return analysis::softlock_within(maze, std::nullopt, budget);
  return analysis::softlock_within(without_step_limit(maze), maze.max_steps, budget);
}

}  // namespace wend
