#include "maze/textbook/textbook.hpp"

#include <utility>

#include "core/text.hpp"
#include "maze/rules.hpp"
#include "maze/solve.hpp"
#include "maze/textbook/searches.hpp"
#include "maze/textbook/squares.hpp"

namespace wend::textbook {

std::optional<std::string> beyond_landmarks(const Maze& maze) {
  using enum MazeRule;
  constexpr std::array<std::pair<MazeRule, std::string_view>, 14> names{
      {{chests, "locked chests"},
       {slots, "slots"},
       {combined_doors, "doors with any_of or all_of"},
       {crates, "crates"},
       {pits, "pits"},
       {fragile_floor, "fragile floor"},
       {ice, "ice"},
       {belts, "belts"},
       {warps, "warps"},
       {resets, "resets"},
       {gates, "gates"},
       {goal_targets, "the goal targets"},
       {goal_kinds, "the goal kinds"},
       {goal_home, "the goal home"}}};
  const MazeRules rules = rules_used(maze);
  if (!(Squares::supported_rules | MazeRules{step_limit}).contains(rules)) {
    std::vector<std::string> found;
    for (const auto& [rule, name] : names) {
      if (rules.has(rule)) found.emplace_back(name);
    }
    return found.empty() ? "a rule of this maze" : listed(found);
  }
  const std::size_t things = count_things(maze);
  if (things <= max_things) return std::nullopt;
  return concat("more than ", max_things, things == maze.keys.size() ? " keys" : " keys and doors",
                " (the maze has ", things, ')');
}

Solution solve(const Maze& maze, Method method, Budget& budget, Watcher* watcher) {
  const std::string name(method_names[static_cast<std::size_t>(method)]);
  const std::optional<std::string> beyond = beyond_landmarks(maze);
  if (beyond && method != Method::bfs) {
    throw Error(concat("the method ", name, " does not support ", *beyond, "; bfs does"));
  }
  Solution solution{.stats = {.engine = name}};
  Tally tally(budget, solution);
  try {
    if (method != Method::bfs) {
      solution.route = search_landmarks(maze, method == Method::astar, tally, watcher);
    } else if (!beyond && maze.starts.size() == 1) {
      solution.route = search_cells(maze, tally, watcher);
    } else {
      solution.route = search_positions(maze, tally, watcher);
    }
    solution.status = solution.route ? Status::solved : Status::unsolvable;
    solution.lower_bound = solution.route ? solution.route->size() : 0;
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  budget.end_phase(solution.stats, "search", tally.states());
  return solution;
}

Solution find_route(const Maze& maze, Method method, const Limits& limits, Watcher* watcher) {
  return wend::find_route(maze, limits, [&](const Maze& unlimited, Budget& budget) {
    return solve(unlimited, method, budget, watcher);
  });
}

}  // namespace wend::textbook
