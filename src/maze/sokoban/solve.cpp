// Runs the search, and looks for larger deadlocks as it proves hard.
#include "maze/sokoban/solve.hpp"

#include <algorithm>

#include "maze/sokoban/board.hpp"
#include "maze/sokoban/search.hpp"

namespace wend::sokoban {
namespace {

constexpr std::size_t nodes_a_round = 64;
constexpr double share = 0.3;

void prove(const Board& board, Budget& budget, Solution& solution) {
  Knowledge knowledge(board, budget);
  if (!knowledge.potentials.can_match()) {
    solution.status = Status::unsolvable;
    return;
  }
  Search search(knowledge, budget);
  Deadlocks& deadlocks = knowledge.deadlocks;
  try {
    while (!search.advance(nodes_a_round)) {
      budget.check(
          {.phase = "search", .states = search.size(), .lower_bound = search.lower_bound()});
      if (deadlocks.cost_of_growing() <= share * static_cast<double>(search.expanded()) &&
          deadlocks.can_grow()) {
        Flood flood(board);
        deadlocks.grow(flood);
        search.note_new_deadlocks();
      }
    }
    solution.status = search.best_steps() == Search::no_route ? Status::unsolvable : Status::solved;
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  solution.route = search.best_route();
  if (solution.status != Status::unsolvable) solution.lower_bound = search.lower_bound();
  budget.end_phase(solution.stats, "deadlocks", deadlocks.work());
  budget.end_phase(solution.stats, "search", search.expanded());
}

}  // namespace

std::optional<Solution> solve(const Maze& maze, Budget& budget) {
  if (!maze.goal.targets || !maze.keys.empty() || !maze.doors.empty()) return std::nullopt;
  const std::optional<Board> board = make_board(maze);
  if (!board) return std::nullopt;
  Solution solution{.stats = {.engine = "sokoban"}};
  if (board->hopeless) {
    solution.status = Status::unsolvable;
  } else if (std::ranges::includes(board->crates, board->targets)) {
    solution.status = Status::solved;
    solution.route.emplace();
  } else {
    try {
      prove(*board, budget, solution);
    } catch (const Stopped& stop) {
      solution.reason = stop.what();
    }
  }
  return solution;
}

}  // namespace wend::sokoban
