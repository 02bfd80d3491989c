// For each crossing and number of steps, bounds on the costs from which the target can still be
// met in that many steps or fewer. They are worked backwards from the exit over walks that may use
// a street twice, which every route is one of.
#pragma once

#include <cstddef>
#include <memory_resource>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "town/walk/course.hpp"

namespace wend::walk {

class Horizon {
 public:
  Horizon(const Course& course, const Target& target, Budget& budget);

  void extend(std::size_t steps);

  /// The horizon must have been extended this far.
  [[nodiscard]] bool allows(std::size_t crossing, Interval cost, std::size_t steps) const {
    return steps >= course_.distance[crossing] && cost.meets(layers_[layer_of_[steps]][crossing]);
  }

  /// No route has fewer steps; nothing if there is no route.
  [[nodiscard]] std::optional<std::size_t> fewest_steps();

 private:
  using Layer = std::pmr::vector<Interval>;

  const Course& course_;
  Budget& budget_;

  std::vector<Layer> layers_;
  std::vector<std::size_t> layer_of_;  // by steps
};

}  // namespace wend::walk
