#include "maze/analysis/further_softlock.hpp"

#include <cstdint>

#include "core/budget.hpp"
#include "maze/analysis/board/obstacles.hpp"
#include "maze/analysis/entry.hpp"
#include "maze/analysis/fatal_step.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/step_limit.hpp"

namespace wend::analysis {
namespace {

std::string why_stuck_after(const Referee& referee, const Route& route) {
  if (supported_rules.contains(rules_used(referee.maze()))) {
    MazeWalk walk(referee.maze());
    walk.follow(route);
    return why_unsolvable(walk.remainder(), Moment::later);
  }
  Position stuck = referee.start();
  for (const Step step : route) referee.step(stuck, step);
  return board::why_lost(referee, stuck, Moment::later).words;
}

}  // namespace

SoftLock further_softlock(const Maze& maze, const std::set<Place>& excused, const Limits& limits) {
  const Maze unlimited = maze.max_steps ? without_step_limit(maze) : maze;
  const Referee referee(unlimited);
  try {
    Budget budget(limits);
    const std::optional<Route> route = exhaustive::shortest_softlock(referee, budget, excused);
    if (!route || route->size() > maze.max_steps.value_or(SIZE_MAX)) {
      return {SoftLock::Outcome::none};
    }
    return {SoftLock::Outcome::found, route,
            describe_fatal_step(unlimited, *route, why_stuck_after(referee, *route))};
  } catch (const Stopped& stop) {
    return {.reason = stop.what()};
  }
}

Finding finding_of(const Maze& maze, const SoftLock& softlock) {
  return {"softlock",
          "a player can get stuck: " + softlock.reason,
          {fatal_place(maze, *softlock.route)}};
}

}  // namespace wend::analysis
