#include "maze/level/search.hpp"

#include "maze/explain/unsolvable.hpp"
#include "maze/level/mover.hpp"
#include "maze/level/reach.hpp"
#include "maze/level/tables.hpp"

namespace wend {

Solution search_level(const Maze& maze, Budget& budget) {
  using namespace level;
  Solution solution;
  solution.stats.engine = "level";
  try {
    Graph graph(maze, budget);
    const Rules rules(maze, graph);
    budget.end_phase(solution.stats, "survey", graph.size());
    Reach reach(rules);
    reach.flood(rules.start());
    Mover mover(rules, budget);
    Frontier frontier(rules.start().size(), budget);
    if (reach.reached_goal()) frontier.offer(rules.start(), 0, 0, none);
    State next;
    while (const auto ticket = frontier.pop()) {
      solution.lower_bound = ticket->steps;
      budget.check();
      const StateView state = frontier.state(ticket->id);
      if (rules.goal_met(state)) {
        solution.route = mover.route_along(frontier.line_to(ticket->id), graph);
        break;
      }
      for (const Move& move : mover.moves(state)) {
        next.assign(state.begin(), state.end());
        rules.enter(next, move.walker, move.to);
        const Cost steps = add_steps(ticket->steps, move.steps);
        frontier.offer(next, steps, steps, ticket->id);
      }
    }
    budget.end_phase(solution.stats, "search", frontier.size());
    solution.status = solution.route ? Status::solved : Status::unsolvable;
    if (!solution.route) solution.reason = why_unsolvable(maze);
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  return solution;
}

}  // namespace wend
