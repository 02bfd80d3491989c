// The steps that a walk has taken, and its running cost: always as floating-point bounds, and
// exactly only on demand, going back no further than the last cost that is still known.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/budget.hpp"
#include "town/backtracking/toll_grid.hpp"

namespace wend::backtracking {

class Trail {
 public:
  Trail(const TollGrid& grid, const Budget& budget)
      : grid_(grid), budget_(budget), visits_(grid.streets + 1), exact_(grid.streets + 1) {
    visits_[0] = {Interval::around(grid.initial), grid.start};
    exact_[0] = grid.initial;
  }

  [[nodiscard]] std::size_t steps() const { return steps_; }
  [[nodiscard]] std::size_t at() const { return visits_[steps_].at; }
  [[nodiscard]] Interval bounds() const { return visits_[steps_].cost; }

  void step(unsigned way) {
    const Visit& from = visits_[steps_];
    visits_[++steps_] = {grid_.bounds[4 * from.at + way].apply(from.cost), grid_.next(from.at, way),
                         way};
  }

  void back_to(std::size_t steps) {
    steps_ = steps;
    exact_steps_ = std::min(exact_steps_, steps);
  }

  /// Huge tolls make this slow, so it heeds the budget.
  [[nodiscard]] const Number& cost() {
    constexpr std::size_t tolls_per_check = 16;
    for (; exact_steps_ < steps_; ++exact_steps_) {
      if (++tolls_applied_ % tolls_per_check == 0) budget_.check();
      const Toll& toll = *grid_.tolls[4 * visits_[exact_steps_].at + visits_[exact_steps_ + 1].way];
      exact_[exact_steps_ + 1] = toll.apply(exact_[exact_steps_]);
    }
    return exact_[steps_];
  }

  [[nodiscard]] Route route() const {
    Route route(steps_);
    for (std::size_t i = 0; i < steps_; ++i) route[i] = {directions[visits_[i + 1].way]};
    return route;
  }

 private:
  struct Visit {
    Interval cost;
    std::size_t at = 0;
    unsigned way = 0;  // of the step that led here
  };

  const TollGrid& grid_;
  const Budget& budget_;
  std::vector<Visit> visits_;
  std::vector<Number> exact_;
  std::size_t steps_ = 0;
  std::size_t exact_steps_ = 0;
  std::size_t tolls_applied_ = 0;
};

}  // namespace wend::backtracking
