// A lower bound on the steps from a state to the goal: the way to an exit, a tour of all that every
// route must visit, a tour of enough keys for each door that wants several and must be passed, and
// the crossings that the order of keys forces.
#pragma once

#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/crossings.hpp"
#include "maze/landmarks/tour.hpp"

namespace wend::level {

class Bound {
 public:
  Bound(const Rules& rules, Budget& budget);

  Bound(const Bound&) = delete;
  Bound& operator=(const Bound&) = delete;

  /// Those of all tours, tuned for the start.
  [[nodiscard]] const std::vector<Weight>& start_penalties() const { return start_penalties_; }
  [[nodiscard]] Cost at_start() const { return at_start_; }
  /// As those of `Tour`. The crossings are cheap and cannot be tightened, so they count in
  /// `after_move` alone.
  Cost tighten(StateView state, std::span<Weight> penalties, int rounds, Cost enough);
  Cost after_move(StateView state);

 private:
  void add_gate_tour(std::size_t kind, Budget& budget);
  void tune(Budget& budget);
  [[nodiscard]] Cost to_exit(StateView state) const;

  const Rules& rules_;
  std::pmr::vector<Cost> finish_;  // from each node to an exit, if the goal has one
  std::vector<Tour> tours_;
  std::optional<Crossings> crossings_;
  bool tours_lead_ = true;  // otherwise the crossings take the place of the first
  Cost at_start_ = 0;
  std::vector<Weight> start_penalties_;
};

}  // namespace wend::level
