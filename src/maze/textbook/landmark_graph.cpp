#include "maze/textbook/landmark_graph.hpp"

#include <limits>

#include "core/text.hpp"

namespace wend::textbook {

/// Goes on through the squares for which `enter(square, steps)` returns true.
template <typename Enter>
void LandmarkGraph::flood(std::uint32_t from, Enter enter) {
  last_flood_[from] = ++floods_;
  flood_.assign(1, {from, 0, 0});
  for (std::uint32_t head = 0; head < flood_.size(); ++head) {
    if (head % (1U << 18U) == 0) budget_.check();
    const Drop drop = flood_[head];
    for (const std::uint32_t next : squares_[drop.square].next) {
      if (next == absent || std::exchange(last_flood_[next], floods_) == floods_) continue;
      if (enter(next, drop.steps + 1)) flood_.push_back({next, drop.steps + 1, head});
    }
  }
}

LandmarkGraph::LandmarkGraph(const Squares& squares, Budget& budget)
    : squares_(squares),
      budget_(budget),
      nodes_(budget.memory()),
      edges_(budget.memory()),
      landmark_at_(squares.all.size(), absent, budget.memory()),
      last_flood_(squares.all.size(), budget.memory()),
      flood_(budget.memory()),
      heap_(budget.memory()) {
  const auto add = [&](std::uint32_t square) {
    if (landmark_at_[square] != absent) return;
    landmark_at_[square] = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({squares[square], square});
  };
  for (const std::uint32_t start : squares.starts) add(start);
  for (std::uint32_t square = 0; square < squares.all.size(); ++square) {
    const Square& here = squares[square];
    if (here.things != 0 || here.needs > 0 || (squares.wants_exit && here.may_end)) add(square);
  }
  if (constexpr std::size_t most = std::numeric_limits<Landmark>::max(); size() > most) {
    throw Error(concat("the maze has ", size(), " landmarks; the limit for this method is ", most));
  }
  steps_.resize(size());
  for (Node& node : nodes_) {
    node.first_edge = edges_.size();
    flood(node.square, [&](std::uint32_t square, std::uint32_t steps) {
      if (landmark_at_[square] != absent) edges_.emplace_back(at(square), steps);
      return landmark_at_[square] == absent;
    });
    node.end_edge = edges_.size();
  }
}

void LandmarkGraph::add_way(Landmark from, Landmark to, Things used, std::uint8_t walker,
                            Route& route) {
  std::size_t arrival = 0;
  flood(nodes_[from].square, [&](std::uint32_t square, std::uint32_t /*steps*/) {
    if (arrival > 0) return false;
    if (square == nodes_[to].square) arrival = flood_.size();
    return arrival > 0 ||
           (!squares_[square].is_locked(used) && (squares_[square].things & ~used) == 0);
  });
  const std::size_t before = route.size();
  route.resize(before + flood_[arrival].steps);
  for (Drop drop = flood_[arrival]; drop.steps > 0; drop = flood_[drop.parent]) {
    const auto& next = squares_[flood_[drop.parent].square].next;
    const auto way = static_cast<std::size_t>(std::ranges::find(next, drop.square) - next.begin());
    route[before + drop.steps - 1] = {directions[way], walker};
  }
}

}  // namespace wend::textbook
