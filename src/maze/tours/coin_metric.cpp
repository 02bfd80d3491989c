#include "maze/tours/coin_metric.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace wend::tours {

CoinMetric::CoinMetric(const Network& network, Budget& budget)
    : network_(network),
      walkers_(network.walkers()),
      has_finish_(network.has_finish()),
      corridors_at_(network.stops.size()) {
  for (std::uint32_t corridor = 0; corridor < network.corridors.size(); ++corridor) {
    for (const Vertex end : network.corridors[corridor].ends)
      corridors_at_[end].push_back(corridor);
  }
  std::vector<Vertex> starts;
  std::vector<Vertex> finishes;
  for (Vertex vertex = 0; vertex < network.stops.size(); ++vertex) {
    if (network.stops[vertex].coin) vertices_.push_back(vertex);
    if (network.stops[vertex].finish) finishes.push_back(vertex);
    starts.insert(starts.end(), network.stops[vertex].starts, vertex);
  }
  coins_ = vertices_.size();
  vertices_.insert(vertices_.end(), starts.begin(), starts.end());
  to_finish_ = ways_to(finishes);
  if (walkers_ == 1 && finishes.size() == 1) grain_ = 2;

  steps_.resize(vertices_.size() * coins_);
  for (std::size_t coin = 0; coin < coins_; ++coin) {
    budget.check();
    const Ways ways = ways_to({vertices_[coin]});
    for (std::size_t place = 0; place < vertices_.size(); ++place) {
      steps_[place * coins_ + coin] = ways.steps[vertices_[place]];
    }
  }
  for (std::size_t place = 0; place < vertices_.size(); ++place) {
    for (std::size_t coin = 0; coin < coins_; ++coin) {
      CoinSet passed = 0;
      for (std::size_t other = 0; other < coins_; ++other) {
        const bool on_way = steps(place, other) + steps(other, coin) == steps(place, coin);
        if (on_way && other != coin) passed |= CoinSet{1} << other;
      }
      on_the_way_.push_back(passed);
    }
    for (std::size_t turn = 0; turn < turns(); ++turn)
      list_departures(place, static_cast<Turn>(turn));
  }
}

// The turns in which the finish is still owed come after the others.
void CoinMetric::list_departures(std::size_t place, Turn turn) {
  std::vector<Departure>& list = departures_.emplace_back(1, Departure{place, turn, 0});
  const bool owed = turn >= walkers_;
  Steps finishing = owed ? to_finish_.steps[vertices_[place]] : 0;
  for (std::size_t walker = turn % walkers_ + 1; walker < walkers_; ++walker) {
    const std::size_t start = coins_ + walker;
    if (finishing < endless) list.push_back({start, static_cast<Turn>(walker), finishing});
    if (owed) list.push_back({start, static_cast<Turn>(walkers_ + walker), 0});
    finishing = std::min(finishing, to_finish_.steps[vertices_[start]]);
  }
  to_end_.push_back(finishing);
}

CoinMetric::Ways CoinMetric::ways_to(const std::vector<Vertex>& targets) const {
  Ways ways{std::vector<Steps>(network_.stops.size(), endless),
            std::vector<std::uint32_t>(network_.stops.size())};
  using Entry = std::pair<Steps, Vertex>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (const Vertex target : targets) queue.emplace(ways.steps[target] = 0, target);
  while (!queue.empty()) {
    const auto [steps, vertex] = queue.top();
    queue.pop();
    if (steps > ways.steps[vertex]) continue;
    for (const std::uint32_t index : corridors_at_[vertex]) {
      const Corridor& corridor = network_.corridors[index];
      const Vertex next = corridor.ends[corridor.ends[0] == vertex ? 1 : 0];
      if (steps + corridor.steps() >= ways.steps[next]) continue;
      queue.emplace(ways.steps[next] = steps + corridor.steps(), next);
      ways.first_corridor[next] = index;
    }
  }
  return ways;
}

Tour CoinMetric::tour_of(std::span<const Pickup> pickups) const {
  Tour tour{0, std::vector<std::array<int, 2>>(network_.corridors.size())};
  const auto walk = [&](Vertex& vertex, const Ways& ways) {
    tour.steps += ways.steps[vertex];
    while (ways.steps[vertex] > 0) {
      const std::uint32_t index = ways.first_corridor[vertex];
      const std::size_t side = network_.corridors[index].ends[0] == vertex ? 0 : 1;
      ++tour.passes[index][side];
      vertex = network_.corridors[index].ends[1 - side];
    }
  };
  std::vector<Vertex> walkers(vertices_.end() - static_cast<std::ptrdiff_t>(walkers_),
                              vertices_.end());
  for (const Pickup pickup : pickups) {
    walk(walkers[pickup.turn % walkers_], ways_to({vertices_[pickup.coin]}));
  }
  const auto to_finish = [&](Vertex vertex) { return to_finish_.steps[vertex]; };
  if (has_finish_) walk(*std::ranges::min_element(walkers, {}, to_finish), to_finish_);
  return tour;
}

}  // namespace wend::tours
