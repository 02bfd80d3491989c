#include "town/backtracking/break_evens.hpp"

#include <span>

namespace wend::backtracking {
namespace {

constexpr double largest_entry = 1e30;
constexpr double smallest_error = 1e-30;
constexpr double float_rounding = 0x1p-22;  // several times the true one

double magnitude(Interval range) { return std::max(std::abs(range.low), std::abs(range.high)); }

}  // namespace

std::optional<int> BreakEvens::passed_by(Interval cost) const {
  if (costs == nullptr || !(magnitude(cost) < largest_entry)) return std::nullopt;
  const double margin = error + magnitude(cost) * float_rounding;
  const auto low = static_cast<float>(cost.low - margin);
  const auto high = static_cast<float>(cost.high + margin);
  int in_doubt = 0;
  const auto count_below = [&](std::span<const float> entries) {
    int surely = 0;
    int possibly = 0;
    for (const float entry : entries) {
      surely += entry < low ? 1 : 0;
      possibly += entry <= high ? 1 : 0;
    }
    in_doubt += possibly - surely;
    return surely;
  };
  const int passed = count_below({costs, upright}) - count_below({costs + upright, turned});
  return in_doubt == 0 ? std::optional(passed) : std::nullopt;
}

void BreakEvensBuilder::add(const BreakEvens& later, Interval range, const TollBounds& back) {
  const double entry = magnitude(range) + later.error;
  const double result = entry * magnitude(back.times) + magnitude(back.plus);
  complete_ =
      complete_ && later.costs != nullptr && result < largest_entry && !back.times.meets({0, 0});
  if (!complete_) return;
  const double error = later.error * magnitude(back.times) +
                       entry * (back.times.high - back.times.low) +
                       (back.plus.high - back.plus.low) + result * float_rounding;
  error_ = std::max(error_, error);
  parts_[part_count_++] = {&later, back.times.low, back.plus.low};
  size_ += later.upright + later.turned;
}

void BreakEvensBuilder::add_exit(Interval target) {
  static constexpr float zero = 0;
  static constexpr BreakEvens at_zero{&zero, 0, 1, 0};
  add(at_zero, {0, 0}, {{1, 1}, target});
}

std::optional<std::size_t> BreakEvensBuilder::size() const {
  const bool fits = complete_ && size_ <= BreakEvens::most && error_ < largest_entry;
  return fits ? std::optional(size_) : std::nullopt;
}

BreakEvens BreakEvensBuilder::write_to(float* costs) const {
  float* end = costs;
  const auto write = [&](bool turned) {
    float* const begin = end;
    for (const auto& [later, times, plus] : std::span(parts_.data(), part_count_)) {
      const bool was_turned = turned != (times < 0);
      const std::span entries(later->costs + (was_turned ? later->upright : 0),
                              was_turned ? later->turned : later->upright);
      for (const float entry : entries) *end++ = static_cast<float>(entry * times + plus);
    }
    return static_cast<std::uint8_t>(end - begin);
  };
  const auto error = static_cast<float>(error_ * (1 + float_rounding) + smallest_error);
  return {costs, error, write(false), write(true)};
}

}  // namespace wend::backtracking
