// Gives a maze to the first engine that supports all its rules.
#include "maze/solve.hpp"

#include <optional>
#include <utility>

#include "core/budget.hpp"
#include "maze/analysis/entry.hpp"
#include "maze/contraction/search.hpp"
#include "maze/events/search.hpp"
#include "maze/exhaustive/search.hpp"
#include "maze/first_answer.hpp"
#include "maze/landmarks/search.hpp"
#include "maze/landmarks/tour_bound.hpp"
#include "maze/rules.hpp"
#include "maze/sokoban/solve.hpp"
#include "maze/step_limit.hpp"
#include "wend/maze.hpp"

namespace wend {
namespace {

Solution run_engine(const Maze& maze, Budget& budget) {
  const MazeRules rules = rules_used(maze);
  if (contraction::supported_rules.contains(rules) && !landmarks::is_narrow_tour(maze, budget)) {
    if (auto solution = contraction::solve(maze, budget)) return std::move(*solution);
  }
  if (sokoban::supported_rules.contains(rules)) {
    if (auto solution = sokoban::solve(maze, budget)) return std::move(*solution);
  }
  if (landmarks::supported_rules.contains(rules)) {
    Solution first = survey_may_outlast(maze, budget) ? first_answer(maze, budget) : Solution{};
    if (first.status == Status::solved) return first;
    Solution solution = landmarks::solve(maze, budget);
    fall_back_on(std::move(first), solution);
    return solution;
  }
  if (events::supported_rules.contains(rules)) return events::solve(maze, budget);
  return exhaustive::solve(maze, budget);
}

Solution search_valid(const Maze& maze, const Limits& limits, const MazeEngine& engine) {
  if (maze.max_steps) {
    Solution solution = search_valid(without_step_limit(maze), limits, engine);
    impose_step_limit(solution, *maze.max_steps);
    return solution;
  }
  Budget budget(limits);
  Solution solution = engine(maze, budget);
  if (solution.status == Status::unsolvable)
    solution.reason = analysis::cause_of_no_route(maze).words;
  return solution;
}

}  // namespace

Solution find_route(const Maze& maze, const Limits& limits) {
  return find_route(maze, limits, run_engine);
}

Solution find_route(const Maze& maze, const Limits& limits, const MazeEngine& engine) {
  validate(maze);
  return search_valid(maze, limits, engine);
}

Solution solve(const Maze& maze, const Limits& limits) {
  MazeWalk walk(maze);  // which validates the maze
  Solution solution = search_valid(maze, limits, run_engine);
  if (solution.route) confirm(walk, *solution.route);
  return solution;
}

}  // namespace wend
