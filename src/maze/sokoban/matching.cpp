#include "maze/sokoban/matching.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace wend::sokoban {
namespace {

/// Bellman and Ford's shortest paths, with a queue. `arcs(cell, relax)` calls `relax(to, cost)` for
/// each arc from the cell, which returns whether that is the best way to `to` so far.
template <typename Arcs>
void shorten(std::vector<int>& distance, const Arcs& arcs) {
  const std::size_t room = distance.size() + 1;
  std::vector<Cell> ring(room);
  std::vector<std::uint8_t> queued(room);
  std::size_t head = 0;
  std::size_t tail = 0;
  const auto enqueue = [&](Cell cell) {
    if (queued[cell] != 0) return;
    queued[cell] = 1;
    ring[tail] = cell;
    if (++tail == room) tail = 0;
  };
  for (std::size_t cell = 0; cell < distance.size(); ++cell) {
    if (distance[cell] != no_price) enqueue(static_cast<Cell>(cell));
  }
  while (head != tail) {
    const Cell cell = ring[head];
    if (++head == room) head = 0;
    queued[cell] = 0;
    arcs(cell, [&](Cell to, int cost) {
      if (distance[cell] + cost >= distance[to]) return false;
      distance[to] = distance[cell] + cost;
      enqueue(to);
      return true;
    });
  }
}

/// The push that a move is or undoes.
Contact push_of(const Board& board, Way way, Contact contact) {
  return way == forward ? contact : contact_of(board.moves[way][contact].crate, side_of(contact));
}

class CrateFlow {
 public:
  CrateFlow(const Board& board, const PushCosts& costs)
      : board_(board),
        costs_(costs),
        flow_(costs.size()),
        came_by_(board.crate_cells),
        idle_crates_(board.crates) {}

  /// Brings one more crate to the target, and reroutes the others as needed.
  bool fill(Cell target) {
    distance_.assign(board_.crate_cells, no_price);
    for (const Cell crate : idle_crates_) distance_[crate] = 0;
    search_residual_graph();
    if (distance_[target] == no_price) return false;
    Cell cell = target;
    while (came_by_[cell].moved) {
      const auto [moved, way, contact] = came_by_[cell];
      flow_[push_of(board_, way, contact)] += way == forward ? 1 : -1;
      cell = crate_of(contact);
    }
    std::erase(idle_crates_, cell);
    return true;
  }

  Prices prices() {
    distance_.assign(board_.crate_cells, 0);
    search_residual_graph();
    for (int& price : distance_) price = -price;
    return distance_;
  }

 private:
  struct Link {
    bool moved = false;
    Way way = forward;
    Contact contact = 0;
  };

  /// Any push may be added, and one that the flow has may be taken back.
  void search_residual_graph() {
    std::ranges::fill(came_by_, Link{});
    shorten(distance_, [&](Cell cell, const auto& relax) {
      for (unsigned side = 0; side < sides; ++side) {
        const Contact contact = contact_of(cell, side);
        const Move& push = board_.moves[forward][contact];
        if (push.stand != board_.wall && relax(push.crate, costs_[contact])) {
          came_by_[push.crate] = {true, forward, contact};
        }
        const Move& pull = board_.moves[backward][contact];
        const Contact undone = contact_of(pull.crate, side);
        if (pull.stand != board_.wall && flow_[undone] > 0 && relax(pull.crate, -costs_[undone])) {
          came_by_[pull.crate] = {true, backward, contact};
        }
      }
    });
  }

  const Board& board_;
  const PushCosts& costs_;
  std::vector<int> flow_;  // by push
  std::vector<int> distance_;
  std::vector<Link> came_by_;
  std::vector<Cell> idle_crates_;
};

}  // namespace

std::optional<Prices> matching_prices(const Board& board, const PushCosts& costs, Budget& budget) {
  CrateFlow flow(board, costs);
  for (const Cell target : board.targets) {
    budget.check();
    if (!flow.fill(target)) return std::nullopt;
  }
  return flow.prices();
}

Prices extend_prices(const Board& board, const PushCosts& costs, Way way, const Prices& given) {
  const Way outward = reverse(way);
  const int sign = way == forward ? 1 : -1;
  Prices prices(board.crate_cells, no_price);
  for (const Cell cell : board.first_crates(outward)) prices[cell] = sign * given[cell];
  shorten(prices, [&](Cell cell, const auto& relax) {
    for (unsigned side = 0; side < sides; ++side) {
      const Contact contact = contact_of(cell, side);
      const Move& move = board.moves[outward][contact];
      if (move.stand != board.wall) relax(move.crate, costs[push_of(board, outward, contact)]);
    }
  });
  for (int& price : prices) price *= sign;
  return prices;
}

}  // namespace wend::sokoban
