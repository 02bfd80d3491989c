#include "maze/analysis/trap_bound.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace wend::analysis {
namespace {

constexpr std::int32_t parts_of_a_step = 16;
constexpr std::int32_t longest_length = 1 << 28;  // a way that is longer counts as this

}  // namespace

TrapBound::TrapBound(const SmallLevel& level, const Graph& graph, NodeSet region, Budget& budget)
    : doors_(region & level.costly), lengths_(budget.memory()), penalties_(budget.memory()) {
  for (const SmallLevel::Lock& lock : level.locks) {
    if (!lock.spent || lock.held(region) >= std::popcount(lock.keys & region)) continue;
    keys_ |= lock.keys & region;
    spare_ += static_cast<int>(lock.held(region));
  }
  measure(graph, region);
  penalties_.resize(size_);
}

// Floyd and Warshall's algorithm.
void TrapBound::measure(const Graph& graph, NodeSet region) {
  for (NodeSet rest = region; rest != 0; rest &= rest - 1) {
    index_[first_of(rest)] = static_cast<std::uint8_t>(size_++);
  }
  const std::size_t size = size_;
  lengths_.assign(size * size, longest_length);
  for (NodeSet rest = region; rest != 0; rest &= rest - 1) {
    for (const Edge& edge : graph.out(first_of(rest))) {
      if ((region & just(edge.node)) == 0) continue;
      lengths_[index_[first_of(rest)] * size + index_[edge.node]] =
          static_cast<Length>(std::min<Steps>(Steps{edge.steps} * parts_of_a_step, longest_length));
    }
  }
  std::array<Length, SmallLevel::max_nodes> onward{};
  for (std::size_t by = 0; by < size; ++by) {
    std::copy_n(&lengths_[by * size], size, onward.begin());
    for (std::size_t from = 0; from < size; ++from) {
      Length* row = &lengths_[from * size];
      const Length first = row[by];
      if (first == longest_length) continue;
      for (std::size_t to = 0; to < size; ++to) row[to] = std::min(row[to], first + onward[to]);
    }
  }
}

// Prim's algorithm. A lone walker has just one edge.
void TrapBound::grow(std::span<Link> links, bool lone) const {
  auto nearest =
      static_cast<std::size_t>(std::ranges::min_element(links, {}, &Link::length) - links.begin());
  for (std::size_t picked = 0; picked < links.size(); ++picked) {
    std::swap(links[picked], links[nearest]);
    const std::uint8_t from = links[picked].to;
    Length least = 2 * longest_length;
    for (std::size_t other = picked + 1; other < links.size(); ++other) {
      Link& link = links[other];
      const Length way = length(from, link.to);
      const bool better = way < link.length || (lone && picked == 0);
      link.length = better ? way : link.length;
      link.from = better ? from : link.from;
      nearest = link.length < least ? other : nearest;
      least = std::min(least, link.length);
    }
  }
}

TrapBound::Steps TrapBound::tree(NodeSet terminals, int spare, Places places,
                                 Degrees* excess) const {
  std::array<Link, SmallLevel::max_nodes> links;
  std::size_t count = 0;
  Steps total = 0;
  const auto charge = [&](std::size_t node, int edges) {
    total += Steps{edges} * penalties_[node];
    if (excess != nullptr) (*excess)[node] += edges;
  };
  for (const std::uint8_t place : places) charge(index_[place], -1);
  std::uint8_t end = index_[first_of(terminals & doors_)];  // the last step is on to a door
  for (; terminals != 0; terminals &= terminals - 1) {
    const std::uint8_t to = index_[first_of(terminals)];
    if ((doors_ & just(first_of(terminals))) != 0 && penalties_[to] < penalties_[end]) end = to;
    charge(to, -2);
    Link& link = links[count++] = {2 * longest_length, to, to};
    for (const std::uint8_t place : places) {
      const Length way = length(index_[place], to);
      if (way < link.length) link = {way, index_[place], to};
    }
  }
  charge(end, 1);

  const bool lone = places.size() == 1;
  grow({links.data(), count}, lone);
  if (spare > 0) {
    std::ranges::sort(links.data() + (lone ? 1 : 0), links.data() + count, {}, &Link::length);
    count -= std::min(count - 1, static_cast<std::size_t>(spare));
  }
  for (const Link& link : std::span(links.data(), count)) {
    total += link.length;
    if (excess == nullptr) continue;
    ++(*excess)[link.from];
    ++(*excess)[link.to];
  }
  return total;
}

TrapBound::Steps TrapBound::estimate(NodeSet visited, Places places) const {
  Steps total = tree((doors_ | keys_) & ~visited, spare_, places, nullptr);
  if (spare_ > 0) total = std::max(total, tree(doors_ & ~visited, 0, places, nullptr));
  return (total + parts_of_a_step - 1) / parts_of_a_step;
}

// Subgradient ascent, with some momentum and a step that shrinks geometrically.
void TrapBound::tune(NodeSet visited, Places places) {
  constexpr int rounds = 40;
  constexpr double momentum = 0.6;
  constexpr double first_step = 0.8;  // of an average edge
  constexpr double shrink = 0.92;
  constexpr double dearest = longest_length / 4.0;
  const NodeSet terminals = (doors_ | keys_) & ~visited;
  std::array<double, SmallLevel::max_nodes> push{};
  std::array<Length, SmallLevel::max_nodes> best_penalties{};
  Steps best = 0;
  double step = 0;
  for (int round = 0; round < rounds; ++round, step *= shrink) {
    Degrees excess{};
    const Steps total = tree(terminals, spare_, places, &excess);
    if (round == 0) step = first_step * static_cast<double>(total) / std::popcount(terminals);
    if (total > best) {
      best = total;
      std::ranges::copy(penalties_, best_penalties.begin());
    }
    for (std::size_t node = 0; node < size_; ++node) {
      push[node] = momentum * push[node] + (1 - momentum) * excess[node];
      penalties_[node] =
          static_cast<Length>(std::clamp(penalties_[node] + step * push[node], 0.0, dearest));
    }
  }
  std::copy_n(best_penalties.begin(), size_, penalties_.begin());
}

}  // namespace wend::analysis
