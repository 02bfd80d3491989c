#include "town/backtracking/cost_windows.hpp"

#include <utility>

namespace wend::backtracking {

CostWindows::CostWindows(const TollGrid& grid, const Target& target, Budget& budget)
    : grid_(grid), budget_(budget), layer_of_{0} {
  layers_.emplace_back(grid.crossings(), budget.memory());
  layers_[0][grid.exit] = TargetBounds(target).possible;
}

void CostWindows::extend(std::size_t steps) {
  while (layer_of_.size() <= steps) {
    budget_.check();
    Layer layer(layers_.back(), budget_.memory());
    for (std::size_t from = 0; from < grid_.crossings(); ++from) {
      for (Ways ways = grid_.open[from]; ways != 0;) {
        const unsigned way = take_first(ways);
        layer[from].include(grid_.before(4 * from + way, layers_.back()[grid_.next(from, way)]));
      }
    }
    // A later layer holds all of an earlier one, so far out a few can stand for many.
    constexpr std::size_t layers_kept_apart = 256;
    constexpr std::size_t steps_per_shared_layer = 32;
    if (layer_of_.size() > layers_kept_apart && layer_of_.size() % steps_per_shared_layer != 0) {
      layers_.pop_back();
    }
    layers_.push_back(std::move(layer));
    layer_of_.push_back(layers_.size() - 1);
  }
}

std::optional<std::size_t> CostWindows::fewest_steps() {
  const Interval initial = Interval::around(grid_.initial);
  for (std::size_t steps = grid_.distance[grid_.start]; steps <= grid_.most_steps; steps += 2) {
    extend(steps);
    if (allows(grid_.start, initial, steps)) return steps;
  }
  return std::nullopt;
}

}  // namespace wend::backtracking
