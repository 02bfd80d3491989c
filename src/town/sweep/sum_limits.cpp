#include "town/sweep/sum_limits.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"

namespace wend::sweep {
namespace {

/// No sum, behind or ahead, is farther from 0 than this.
Number reach_of(const Schedule& schedule) {
  Number reach;
  for (const Stage& stage : schedule.stages) {
    for (const auto& street : stage.weights)
      reach = reach + std::max(abs(street[forward]), abs(street[backward]));
  }
  return reach;
}

/// `sign` is -1 if all weights are to be negated.
std::vector<Interval<Number>> windows_at(const Stage& stage, int sign,
                                         const SumLimits<Number>& limits) {
  std::vector<Interval<Number>> windows;
  for (std::size_t index = 0; index < stage.ahead.size(); ++index) {
    const auto& [low, high] = stage.ahead[sign > 0 ? stage.ahead.size() - 1 - index : index];
    const Number least = sign > 0 ? low : -high;
    const Number most = sign > 0 ? high : -low;
    const Interval<Number> window{ceil((limits.low - most) / stage.spacing),
                                  limits.gathers ? ceil((limits.low - least) / stage.spacing)
                                                 : floor((limits.high - least) / stage.spacing)};
    if (windows.empty() || window.low > windows.back().high + 1) windows.push_back(window);
    windows.back().high = window.high;
  }
  return windows;
}

}  // namespace

SumLimits<Number> sum_limits_for(const Schedule& schedule, const std::optional<Goal>& goal) {
  SumLimits<Number> limits;
  limits.stages.resize(schedule.stages.size(), {.windows = {{}}});
  if (!goal) return limits;

  const SumRange& range = goal->range;
  const Number reach = reach_of(schedule);
  limits.low = std::clamp(range.low.value_or(-reach), -reach - 1, reach + 1);
  limits.high = std::clamp(range.high.value_or(reach), -reach - 1, reach + 1);
  limits.gathers = !goal->apart && !(range.low && range.high);
  // A range that is open below is mirrored, so that sums only ever gather at the top.
  const int sign = limits.gathers && range.high ? -1 : 1;
  if (sign < 0) limits.low = -limits.high;
  for (std::size_t index = 0; index < schedule.stages.size(); ++index) {
    const Stage& stage = schedule.stages[index];
    limits.stages[index] = {stage.increments(), stage.spacing, windows_at(stage, sign, limits)};
    for (Number& increment : limits.stages[index].increments) increment = increment * sign;
  }
  constexpr std::size_t word_bits = 59;  // leaves room to add a few sums
  constexpr std::size_t heap_overhead = 128;
  if (bit_length(reach) > word_bits) limits.heap_bytes = heap_overhead + bit_length(reach) / 8;
  return limits;
}

std::optional<SumLimits<std::int64_t>> in_words(const SumLimits<Number>& limits) {
  if (limits.heap_bytes > 0) return std::nullopt;
  const auto word = [](const Number& sum) { return *sum.to_int64(); };
  SumLimits<std::int64_t> words{
      .low = word(limits.low), .high = word(limits.high), .gathers = limits.gathers};
  for (const auto& stage : limits.stages) {
    auto& [increments, spacing, windows] = words.stages.emplace_back();
    std::ranges::transform(stage.increments, increments.begin(), word);
    spacing = word(stage.spacing);
    for (const auto& [low, high] : stage.windows) windows.push_back({word(low), word(high)});
  }
  return words;
}

}  // namespace wend::sweep
