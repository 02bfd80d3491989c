// A lower bound on the steps from a state to the goal: the way to an exit, a tour of all that every
// route must visit, and a tour of enough keys for each door that wants several and must be passed.
#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/level/tour.hpp"

namespace wend::level {

class Bound {
 public:
  Bound(const Rules& rules, Budget& budget);

  [[nodiscard]] std::size_t penalty_count() const { return penalty_count_; }
  /// As those of `Tour`.
  Cost tighten(StateView state, std::span<Weight> penalties, int rounds, Cost enough);
  Cost after_move(StateView state);

 private:
  void add_gate_tour(std::size_t kind, Budget& budget);
  [[nodiscard]] Cost to_exit(StateView state) const;

  const Rules& rules_;
  std::pmr::vector<Cost> finish_;  // from each node to an exit, if the goal has one
  std::vector<Tour> tours_;
  std::size_t penalty_count_ = 0;
};

}  // namespace wend::level
