#include "maze/sokoban/potentials.hpp"

#include <limits>

#include "maze/sokoban/matching.hpp"

namespace wend::sokoban {
namespace {

std::vector<int> distances_from(const Board& board, std::vector<Cell> queue, int sign) {
  std::vector<int> distance(board.wall + 1U, no_price);
  distance[board.wall] = 0;
  queue.reserve(board.wall);
  for (const Cell cell : queue) distance[cell] = 0;
  for (std::size_t done = 0; done < queue.size(); ++done) {
    for (const Cell cell : board.next[queue[done]]) {
      if (distance[cell] != no_price) continue;
      distance[cell] = distance[queue[done]] + sign;
      queue.push_back(cell);
    }
  }
  return distance;
}

/// What a push may take off the crate's value, given what it does to the walker's.
PushCosts push_costs(const Board& board, const std::vector<int>& walker) {
  PushCosts costs;
  costs.reserve(board.moves[forward].size());
  for (const Move& push : board.moves[forward]) {
    costs.push_back(1 + walker[push.walker] - walker[push.stand]);
  }
  return costs;
}

}  // namespace

Potentials::Potentials(const Board& board, Budget& budget)
    : crate_(board.crate_cells), walker_(board.wall) {
  std::size_t i = 0;
  for (const auto& walker :
       {std::vector<int>(board.wall + 1U), distances_from(board, board.targets, -1)}) {
    const PushCosts costs = push_costs(board, walker);
    const auto prices = matching_prices(board, costs, budget);
    if (!prices) {
      can_match_ = false;
      return;
    }
    for (const Way way : ways) {
      if (way == backward && board.spare_crates() > 0) continue;
      set(i++, board, extend_prices(board, costs, way, *prices), walker);
    }
  }
}

void Potentials::set(std::size_t i, const Board& board, std::vector<int> crate,
                     const std::vector<int>& walker) {
  if (board.spare_crates() > 0) {
    // A spare crate may end anywhere, so no cell may be worth more than is allowed for it.
    std::vector<int> starts;
    for (const Cell cell : board.crates) starts.push_back(crate[cell]);
    std::ranges::sort(starts);
    const int most = starts[board.targets.size() - 1];
    for (int& price : crate) price = std::min(price, most);
    at_goal_[i] = most * static_cast<int>(board.spare_crates());
  }
  for (Cell cell = 0; cell < board.crate_cells; ++cell) crate_[cell][i] = crate[cell];
  for (Cell cell = 0; cell < board.wall; ++cell) walker_[cell][i] = walker[cell];

  at_start_[i] = walker[board.start];
  for (const Cell cell : board.crates) at_start_[i] += crate[cell];
  // A shortest route ends with a push on to a target.
  int last = std::numeric_limits<int>::min();
  for (const Cell target : board.targets) {
    at_goal_[i] += crate[target];
    for (const Cell cell : board.next[target]) {
      if (cell < board.crate_cells) last = std::max(last, walker[cell]);
    }
  }
  at_goal_[i] += last;
}

}  // namespace wend::sokoban
