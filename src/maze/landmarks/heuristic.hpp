// The engine's admissible heuristic: the largest of the way to an exit, a Held-Karp bound on all
// that every route must visit, another on enough keys for each door that wants several and must be
// passed, and the crossings that the order of keys forces.
#pragma once

#include <list>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/crossing_bound.hpp"
#include "maze/landmarks/held_karp_bound.hpp"

namespace wend::landmarks {

/// The keys and doors that the goal names, and the keys without which it is out of reach.
[[nodiscard]] std::vector<Site> required_sites(const Rules& rules, Budget& budget);

class Heuristic {
 public:
  Heuristic(const Rules& rules, Budget& budget);
  /// For a goal of the caller's own, which every route meets only by visiting these sites.
  Heuristic(const Rules& rules, const std::vector<Site>& sites, Budget& budget);

  Heuristic(const Heuristic&) = delete;
  Heuristic& operator=(const Heuristic&) = delete;

  /// Those of all the Held-Karp bounds, tuned for the start.
  [[nodiscard]] const std::vector<Weight>& start_penalties() const { return start_penalties_; }
  [[nodiscard]] Cost at_start() const { return at_start_; }
  /// As those of `HeldKarpBound`. The crossings are cheap and have nothing to tune, so they count
  /// in `after_move` alone.
  Cost evaluate(StateView state, std::span<Weight> penalties, Tuning tuning, Cost enough);
  Cost after_move(StateView state);
  Cost crossings(StateView state) { return crossings_ ? crossings_->evaluate(state) : 0; }

 private:
  void add_quota_bound(std::size_t kind, Budget& budget);
  void choose_bounds(Budget& budget);
  [[nodiscard]] Cost to_exit(StateView state) const;

  const Rules& rules_;
  std::pmr::vector<Cost> finish_;  // from each node to an exit, if the goal has one
  std::list<Sites> sites_;         // the first are those that every route visits
  std::vector<HeldKarpBound> held_karp_;
  std::optional<CrossingBound> crossings_;
  bool crossings_lead_ = false;  // and so take the place of the first Held-Karp bound
  Cost at_start_ = 0;
  std::vector<Weight> start_penalties_;
};

}  // namespace wend::landmarks
