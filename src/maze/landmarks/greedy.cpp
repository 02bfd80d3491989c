#include "maze/landmarks/greedy.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "maze/landmarks/solvability.hpp"
#include "maze/landmarks/successors.hpp"

namespace wend::landmarks {

std::optional<Route> greedy_route(Graph& graph, const Rules& rules, Budget& budget) {
  Solvability solvability(rules, budget);
  const auto is_winnable = [&](StateView state, std::size_t effort) {
    return solvability.decide(solvability.closure(state), effort) >= Solvability::Answer::winnable;
  };
  if (!is_winnable(rules.start(), 4 * std::size_t{graph.size()})) return std::nullopt;

  Successors successors(rules, budget);
  std::vector<State> path{rules.start()};
  State next;
  const auto spends = [&](const Move& move) {
    return graph[move.to].door != none && rules.takes_keys(path.back(), graph[move.to].door);
  };
  const auto ends_game = [&](const Move& move) {
    return graph[move.to].exit && rules.collected(path.back());
  };
  const auto is_safe = [&](const Move& move) {
    next = path.back();
    rules.enter(next, move.walker, move.to);
    return (graph.two_way() && !spends(move)) || is_winnable(next, 0);
  };
  while (!rules.goal_met(path.back())) {
    budget.check();
    std::vector<Move> moves = successors.moves(path.back());
    std::ranges::sort(moves, {}, [&](const Move& move) {
      return std::tuple(!ends_game(move), spends(move), move.steps, move.to, move.walker);
    });
    if (std::ranges::none_of(moves, is_safe)) return std::nullopt;
    path.push_back(next);
  }
  return successors.route_along(path, graph);
}

}  // namespace wend::landmarks
