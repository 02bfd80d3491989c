// An upper bound on the sums of an additive town's routes, usually within reach of some route.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "town/grid.hpp"

namespace wend {

/// `weights` is by `street_index`; the town has a way through. All three must outlive the flow.
class HeaviestFlow {
 public:
  HeaviestFlow(const Grid& grid, const std::vector<Number>& weights, const Budget& budget);

  /// Sends one unit from a surplus to a shortage at the least loss. False if there is none.
  bool augment();
  /// Makes a finished flow take a street for good, and gives what that loses. If it cannot be done,
  /// the flow is of no more use.
  std::optional<Number> force(std::size_t street);

  /// No route's sum is greater.
  [[nodiscard]] Number bound() const;
  /// Forcing a street loses at least the opposite of this.
  [[nodiscard]] Number gain(std::size_t street) const;
  /// By `street_index`. A street may be taken both ways.
  [[nodiscard]] const std::vector<bool>& taken() const { return taken_; }

 private:
  void flip(std::size_t street);
  std::optional<std::size_t> nearest_shortage(
      std::vector<std::optional<Number>>& loss,
      std::vector<std::optional<std::size_t>>& reached_by) const;

  const Grid* grid_;
  const std::vector<Number>* weights_;
  const Budget* budget_;
  std::vector<Number> potentials_;
  std::vector<bool> taken_;
  std::vector<bool> forced_;  // both directions of such a street stay as they are
  std::vector<int> surplus_;
  Number sum_;  // of the streets taken
};

/// The bound of a flow that is broken off if it takes long.
[[nodiscard]] Number flow_bound(const Grid& grid, const std::vector<Number>& weights,
                                Budget& budget);

}  // namespace wend
