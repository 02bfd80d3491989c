#include "town/walk/horizon.hpp"

#include <utility>

namespace wend::walk {

Horizon::Horizon(const Course& course, const Target& target, Budget& budget)
    : course_(course), budget_(budget), layer_of_{0} {
  layers_.emplace_back(course.crossings(), budget.memory());
  layers_[0][course.exit] = TargetBounds(target).possible;
}

void Horizon::extend(std::size_t steps) {
  while (layer_of_.size() <= steps) {
    budget_.check();
    Layer layer(layers_.back(), budget_.memory());
    for (std::size_t from = 0; from < course_.crossings(); ++from) {
      for (Ways ways = course_.open[from]; ways != 0;) {
        const unsigned way = take_first(ways);
        layer[from].include(
            course_.before(4 * from + way, layers_.back()[course_.next(from, way)]));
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

std::optional<std::size_t> Horizon::fewest_steps() {
  const Interval initial = Interval::around(course_.initial);
  for (std::size_t steps = course_.distance[course_.start]; steps <= course_.streets; steps += 2) {
    extend(steps);
    if (allows(course_.start, initial, steps)) return steps;
  }
  return std::nullopt;
}

}  // namespace wend::walk
