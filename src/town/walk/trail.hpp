// The steps that a walk has taken, and its running cost: always as floating-point bounds, and
// exactly only on demand, going back no further than the last cost that is still known.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "town/walk/course.hpp"

namespace wend::walk {

class Trail {
 public:
  explicit Trail(const Course& course)
      : course_(course), stops_(course.streets + 1), exact_(course.streets + 1) {
    stops_[0] = {Interval::around(course.initial), course.start};
    exact_[0] = course.initial;
  }

  [[nodiscard]] std::size_t steps() const { return steps_; }
  [[nodiscard]] std::size_t at() const { return stops_[steps_].at; }
  [[nodiscard]] unsigned last_way() const { return stops_[steps_].way; }
  [[nodiscard]] Interval bounds() const { return stops_[steps_].cost; }

  void step(unsigned way) {
    const Stop& from = stops_[steps_];
    stops_[++steps_] = {course_.bounds[4 * from.at + way].apply(from.cost),
                        course_.next(from.at, way), way};
  }

  void back_to(std::size_t steps) {
    steps_ = steps;
    exact_steps_ = std::min(exact_steps_, steps);
  }

  [[nodiscard]] const Number& cost() {
    for (; exact_steps_ < steps_; ++exact_steps_) {
      const Toll& toll = *course_.tolls[4 * stops_[exact_steps_].at + stops_[exact_steps_ + 1].way];
      exact_[exact_steps_ + 1] = toll.apply(exact_[exact_steps_]);
    }
    return exact_[steps_];
  }

  [[nodiscard]] Route route() const {
    Route route(steps_);
    for (std::size_t i = 0; i < steps_; ++i) route[i] = {directions[stops_[i + 1].way]};
    return route;
  }

 private:
  struct Stop {
    Interval cost;
    std::size_t at = 0;
    unsigned way = 0;  // of the step that led here
  };

  const Course& course_;
  std::vector<Stop> stops_;
  std::vector<Number> exact_;
  std::size_t steps_ = 0;
  std::size_t exact_steps_ = 0;
};

}  // namespace wend::walk
