// Floating-point bounds on an exact number. Every result is rounded outwards, so a bound may be
// loose but is never wrong; where it cannot decide, the walk asks the exact number.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "wend/number.hpp"

namespace wend::backtracking {

struct Interval {
  static constexpr double infinity = std::numeric_limits<double>::infinity();

  double low = infinity;  ///< empty by default
  double high = -infinity;

  [[nodiscard]] static Interval everything() { return {-infinity, infinity}; }
  [[nodiscard]] static Interval around(const Number& number) {
    const double value = number.to_double();
    return widened(value, value);
  }

  /// Allows for a few roundings, for underflow and for overflow.
  [[nodiscard]] static Interval widened(double low, double high) {
    constexpr double slack = 0x1p-50;
    constexpr double tiny = 0x1p-500;
    constexpr double huge = 0x1p1000;
    low = std::min(low, huge);
    high = std::max(high, -huge);
    return {low - (std::abs(low) * slack + tiny), high + (std::abs(high) * slack + tiny)};
  }

  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] bool meets(Interval other) const { return low <= other.high && other.low <= high; }
  [[nodiscard]] bool within(Interval other) const { return other.low <= low && high <= other.high; }

  void include(Interval other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
  }

  friend Interval operator-(Interval a) { return {-a.high, -a.low}; }
  friend Interval operator+(Interval a, Interval b) {
    return widened(a.low + b.low, a.high + b.high);
  }
  friend Interval operator*(Interval a, Interval b) {
    Interval product;
    // Zero times infinity is NaN, which `include` passes over; another corner stands in for it.
    for (const double corner : {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high}) {
      product.include({corner, corner});
    }
    return widened(product.low, product.high);
  }
};

/// Bounds on one toll, or on what any of several sequences of tolls come to.
struct TollBounds {
  Interval times;
  Interval plus;

  [[nodiscard]] Interval apply(Interval cost) const { return cost * times + plus; }
  /// This toll, taken after `first`.
  [[nodiscard]] TollBounds after(const TollBounds& first) const {
    return {times * first.times, apply(first.plus)};
  }
};

}  // namespace wend::backtracking
