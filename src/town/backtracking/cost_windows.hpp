// For each crossing and number of steps, the *window* of costs from which the target can still be
// met in that many steps or fewer. Windows are worked backwards from the exit over walks that may
// use a street twice. Every route is such a walk, so they are an admissible heuristic.
#pragma once

#include <cstddef>
#include <memory_resource>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "town/backtracking/toll_grid.hpp"

namespace wend::backtracking {

class CostWindows {
 public:
  CostWindows(const TollGrid& grid, const Target& target, Budget& budget);

  void extend(std::size_t steps);

  /// The windows must have been extended this far.
  [[nodiscard]] bool allows(std::size_t crossing, Interval cost, std::size_t steps) const {
    return steps >= grid_.distance[crossing] && cost.meets(layers_[layer_of_[steps]][crossing]);
  }

  /// No route has fewer steps; nothing if there is no route.
  [[nodiscard]] std::optional<std::size_t> fewest_steps();

 private:
  using Layer = std::pmr::vector<Interval>;

  const TollGrid& grid_;
  Budget& budget_;
  std::vector<Layer> layers_;
  std::vector<std::size_t> layer_of_;  // by steps
};

}  // namespace wend::backtracking
