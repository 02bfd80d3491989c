#include "maze/exhaustive/search.hpp"

#include "maze/exhaustive/position_graph.hpp"

namespace wend::exhaustive {

Solution solve(const Maze& maze, Budget& budget) {
  const Referee referee(maze);
  PositionGraph graph(referee);
  Solution solution{.stats = {.engine = "exhaustive"}};
  std::uint64_t states = 0;
  try {
    Tree tree(budget, referee.start().size());
    tree.offer(referee.start(), 0, 0);
    while (const auto node = tree.pop()) {
      solution.lower_bound = node->steps;
      if (referee.goal_met(tree.state(node->id))) {
        solution.route = graph.route_along(tree.path_to(node->id));
        break;
      }
      if (states++ % 1024 == 0) {
        budget.check({.phase = "search", .states = states, .lower_bound = node->steps});
      }
      graph.expand(tree.state(node->id), [&](const Position& next, Cost steps) {
        tree.offer(next, node->steps + steps, node->steps + steps, node->id);
      });
    }
    solution.status = solution.route ? Status::solved : Status::unsolvable;
    if (!solution.route) solution.lower_bound = 0;
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  budget.end_phase(solution.stats, "search", states);
  return solution;
}

}  // namespace wend::exhaustive
