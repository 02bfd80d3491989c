#include "maze/sokoban/potentials.hpp"

#include <algorithm>
#include <limits>

#include "maze/sokoban/matching.hpp"

namespace wend::sokoban {
namespace {

/// Minus the steps from each cell to the nearest target, through crates.
std::vector<int> nearness_to_targets(const Board& board) {
  std::vector<int> nearness(board.wall + 1U, no_price);
  nearness[board.wall] = 0;
  std::vector<Cell> queue;
  queue.reserve(board.wall);
  queue = board.targets;
  for (const Cell cell : queue) nearness[cell] = 0;
  for (std::size_t done = 0; done < queue.size(); ++done) {
    for (const Cell cell : board.next[queue[done]]) {
      if (nearness[cell] != no_price) continue;
      nearness[cell] = nearness[queue[done]] - 1;
      queue.push_back(cell);
    }
  }
  return nearness;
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

int sum_over(const std::vector<Cell>& cells, const Prices& prices) {
  int sum = 0;
  for (const Cell cell : cells) sum += prices[cell];
  return sum;
}

/// A spare crate may end anywhere, so no cell may be worth more than is set aside for one. Returns
/// what is set aside for all.
int allow_for_spare_crates(const Board& board, Prices& prices) {
  if (board.spare_crates() == 0) return 0;
  Prices starts;
  for (const Cell cell : board.crates) starts.push_back(prices[cell]);
  std::ranges::sort(starts);
  const int most = starts[board.targets.size() - 1];
  for (int& price : prices) price = std::min(price, most);
  return most * static_cast<int>(board.spare_crates());
}

/// A shortest route ends with a push on to a target.
int most_at_end(const Board& board, const std::vector<int>& walker) {
  int most = std::numeric_limits<int>::min();
  for (const Cell target : board.targets) {
    for (const Cell cell : board.next[target]) {
      if (cell < board.crate_cells) most = std::max(most, walker[cell]);
    }
  }
  return most;
}

}  // namespace

Potentials::Potentials(const Board& board, Budget& budget)
    : crate_(board.crate_cells), walker_(board.wall) {
  const std::array<std::vector<int>, per_way> walkers{std::vector<int>(board.wall + 1U),
                                                      nearness_to_targets(board)};
  for (std::size_t index = 0; index < per_way; ++index) {
    const PushCosts costs = push_costs(board, walkers[index]);
    const auto prices = matching_prices(board, costs, budget);
    can_match_ = prices.has_value();
    if (!can_match_) return;
    for (const Way way : ways) {
      if (way == backward && board.spare_crates() > 0) continue;
      set(board, way, index, extend_prices(board, costs, way, *prices), walkers[index]);
    }
  }

  for (const Way way : ways) {
    change_[way].resize(board.moves[way].size());
    for (std::size_t contact = 0; contact < change_[way].size(); ++contact) {
      const Move& move = board.moves[way][contact];
      if (move.stand == board.wall) continue;
      const Cell from = crate_of(static_cast<Contact>(contact));
      for (std::size_t i = 0; i < ways.size() * per_way; ++i) {
        change_[way][contact][i] =
            crate_[move.crate][i] - crate_[from][i] + walker_[move.walker][i];
      }
    }
  }
}

void Potentials::set(const Board& board, Way way, std::size_t index, std::vector<int> crate,
                     const std::vector<int>& walker) {
  const int spare = allow_for_spare_crates(board, crate);
  const int zero = way == forward
                       ? sum_over(board.targets, crate) + spare + most_at_end(board, walker)
                       : sum_over(board.crates, crate) + walker[board.start];
  const int sign = way == forward ? 1 : -1;
  const std::size_t i = way * per_way + index;
  for (Cell cell = 0; cell < board.crate_cells; ++cell) crate_[cell][i] = sign * crate[cell];
  for (Cell cell = 0; cell < board.wall; ++cell) walker_[cell][i] = sign * (walker[cell] - zero);
}

}  // namespace wend::sokoban
