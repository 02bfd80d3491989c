// Gives a maze to the first engine that supports all its rules.
#include "maze/solve.hpp"

#include <optional>
#include <utility>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "maze/analysis/unsolvable.hpp"
#include "maze/contraction/search.hpp"
#include "maze/events/search.hpp"
#include "maze/exhaustive/search.hpp"
#include "maze/landmarks/search.hpp"
#include "maze/rules.hpp"
#include "maze/sokoban/solve.hpp"
#include "wend/maze.hpp"

namespace wend {
namespace {

Solution run_engine(const Maze& maze, Budget& budget) {
  const MazeRules rules = rules_used(maze);
  if (contraction::supported_rules.contains(rules)) {
    if (auto solution = contraction::solve(maze, budget)) return std::move(*solution);
  }
  if (sokoban::supported_rules.contains(rules)) {
    if (auto solution = sokoban::solve(maze, budget)) return std::move(*solution);
  }
  if (landmarks::supported_rules.contains(rules)) return landmarks::solve(maze, budget);
  if (events::supported_rules.contains(rules)) return events::solve(maze, budget);
  return exhaustive::solve(maze, budget);
}

/// A limit on the steps changes no shortest route, so no engine has to know of it.
Solution find_route_within(Maze maze, const Limits& limits) {
  const std::size_t most = *std::exchange(maze.max_steps, std::nullopt);
  Solution solution = find_route(maze, limits);
  if (solution.route && solution.route->size() > most) solution.route.reset();
  if (solution.lower_bound <= most) return solution;
  solution.reason =
      concat("the shortest route has ", solution.status == Status::solved ? "" : "at least ",
             counted(solution.lower_bound, "step"), ", and at most ", most,
             most == 1 ? " is" : " are", " allowed");
  solution.status = Status::unsolvable;
  solution.lower_bound = 0;
  return solution;
}

}  // namespace

Solution find_route(const Maze& maze, const Limits& limits) {
  if (maze.max_steps) return find_route_within(maze, limits);
  validate(maze);
  Budget budget(limits);
  Solution solution = run_engine(maze, budget);
  if (solution.status == Status::unsolvable) {
    solution.reason = monotone_rules.contains(rules_used(maze)) ? analysis::why_unsolvable(maze)
                                                                : "no route meets the goal";
  }
  return solution;
}

Solution solve(const Maze& maze, const Limits& limits) {
  Solution solution = find_route(maze, limits);
  if (solution.route) confirm(maze, *solution.route);
  return solution;
}

}  // namespace wend
