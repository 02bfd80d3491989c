// The dual bound of a minimum-cost flow. Give each crossing a *potential*, and call weight +
// potential(to) - potential(from) a street's *gain*. The potentials along a route cancel, so
// whatever they are, its sum is at most potential(start) - potential(exit) plus every street's
// positive gain. The best potentials come with the heaviest flow from start to exit, found here by
// successive shortest paths: take every street that gains, then augment from the crossings where
// more arrives than leaves. The bound holds wherever that work is broken off.
#include "town/flow_bound.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

namespace wend {

HeaviestFlow::HeaviestFlow(const Grid& grid, const std::vector<Number>& weights,
                           const Budget& budget)
    : grid_(&grid),
      weights_(&weights),
      budget_(&budget),
      potentials_(grid.crossings()),
      taken_(weights.size()),
      forced_(weights.size()),
      surplus_(grid.crossings()) {
  ++surplus_[grid.start];
  --surplus_[grid.exit];
  for (std::size_t street = 0; street < weights.size(); ++street) {
    if (weights[street].sign() > 0) flip(street);
  }
}

bool HeaviestFlow::augment() {
  std::vector<std::optional<Number>> loss(grid_->crossings());
  std::vector<std::optional<std::size_t>> reached_by(grid_->crossings());
  const std::optional<std::size_t> shortage = nearest_shortage(loss, reached_by);
  if (!shortage) return false;
  const Number& furthest = *loss[*shortage];
  for (std::size_t at = 0; at < potentials_.size(); ++at) {
    if (loss[at] && *loss[at] < furthest) potentials_[at] = potentials_[at] + *loss[at] - furthest;
  }
  for (std::size_t at = *shortage; reached_by[at];) {
    const std::size_t street = *reached_by[at];
    at = taken_[street] ? grid_->end_of(street) : street / 4;
    flip(street);
  }
  return true;
}

std::optional<Number> HeaviestFlow::force(std::size_t street) {
  const Number before = sum_;
  forced_[street] = forced_[grid_->reverse_of(street)] = true;
  flip(street);
  return augment() ? std::optional(before - sum_) : std::nullopt;
}

Number HeaviestFlow::bound() const {
  Number sum = potentials_[grid_->start] - potentials_[grid_->exit];
  for (std::size_t at = 0; at < grid_->crossings(); ++at) {
    budget_->check();
    for (Ways ways = grid_->open[at]; ways != 0;) {
      const std::size_t street = 4 * at + take_first(ways);
      if (grid_->end_of(street) < at) continue;
      sum = sum + std::max({Number(), gain(street), gain(grid_->reverse_of(street))});
    }
  }
  return sum;
}

Number HeaviestFlow::gain(std::size_t street) const {
  return (*weights_)[street] + potentials_[grid_->end_of(street)] - potentials_[street / 4];
}

void HeaviestFlow::flip(std::size_t street) {
  const int change = taken_[street] ? -1 : 1;
  taken_[street] = !taken_[street];
  surplus_[street / 4] -= change;
  surplus_[grid_->end_of(street)] += change;
  sum_ = taken_[street] ? sum_ + (*weights_)[street] : sum_ - (*weights_)[street];
}

/// Dijkstra's search from every surplus: a step takes a free street or gives a taken one back.
std::optional<std::size_t> HeaviestFlow::nearest_shortage(
    std::vector<std::optional<Number>>& loss,
    std::vector<std::optional<std::size_t>>& reached_by) const {
  using Entry = std::pair<Number, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto offer = [&](std::size_t at, const Number& total, std::optional<std::size_t> street) {
    if (loss[at] && *loss[at] <= total) return;
    loss[at] = total;
    reached_by[at] = street;
    queue.emplace(total, at);
  };
  for (std::size_t at = 0; at < surplus_.size(); ++at) {
    if (surplus_[at] > 0) offer(at, 0, std::nullopt);
  }
  while (!queue.empty()) {
    const auto [so_far, at] = queue.top();
    queue.pop();
    if (so_far != *loss[at]) continue;
    if (surplus_[at] < 0) return at;
    budget_->check();
    for (Ways ways = grid_->open[at]; ways != 0;) {
      const std::size_t street = 4 * at + take_first(ways);
      const std::size_t back = grid_->reverse_of(street);
      if (forced_[street]) continue;
      if (!taken_[street]) offer(grid_->end_of(street), so_far - gain(street), street);
      if (taken_[back]) offer(grid_->end_of(street), so_far + gain(back), back);
    }
  }
  return std::nullopt;
}

Number flow_bound(const Grid& grid, const std::vector<Number>& weights, Budget& budget) {
  // Tolls by direction leave a surplus only at the town's edge.
  constexpr int most_augmentations = 128;
  HeaviestFlow flow(grid, weights, budget);
  const Number initial = flow.bound();
  for (int augmentations = 0; augmentations < most_augmentations && flow.augment();)
    ++augmentations;
  return std::min(initial, flow.bound());
}

}  // namespace wend
