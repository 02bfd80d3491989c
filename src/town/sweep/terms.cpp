#include "town/sweep/terms.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"

namespace wend::sweep {
namespace {

/// No sum, behind or ahead, is farther from 0 than this.
Number reach_of(const Course& course) {
  Number reach;
  for (const Stop& stop : course.stops) {
    for (const auto& street : stop.weights)
      reach = reach + std::max(abs(street[forward]), abs(street[backward]));
  }
  return reach;
}

/// `sign` is -1 if all weights are to be negated.
std::vector<Interval<Number>> windows_at(const Stop& stop, int sign, const Terms<Number>& terms) {
  std::vector<Interval<Number>> windows;
  for (std::size_t index = 0; index < stop.ahead.size(); ++index) {
    const auto& [low, high] = stop.ahead[sign > 0 ? stop.ahead.size() - 1 - index : index];
    const Number least = sign > 0 ? low : -high;
    const Number most = sign > 0 ? high : -low;
    const Interval<Number> window{ceil((terms.low - most) / stop.spacing),
                                  terms.gathers ? ceil((terms.low - least) / stop.spacing)
                                                : floor((terms.high - least) / stop.spacing)};
    if (windows.empty() || window.low > windows.back().high + 1) windows.push_back(window);
    windows.back().high = window.high;
  }
  return windows;
}

}  // namespace

Terms<Number> terms_for(const Course& course, const std::optional<Goal>& goal) {
  Terms<Number> terms;
  terms.stops.resize(course.stops.size(), {.windows = {{}}});
  if (!goal) return terms;

  const SumRange& range = goal->range;
  const Number reach = reach_of(course);
  terms.low = std::clamp(range.low.value_or(-reach), -reach - 1, reach + 1);
  terms.high = std::clamp(range.high.value_or(reach), -reach - 1, reach + 1);
  terms.gathers = !goal->apart && !(range.low && range.high);
  // A range that is open below is mirrored, so that sums only ever gather at the top.
  const int sign = terms.gathers && range.high ? -1 : 1;
  if (sign < 0) terms.low = -terms.high;
  for (std::size_t index = 0; index < course.stops.size(); ++index) {
    const Stop& stop = course.stops[index];
    terms.stops[index] = {stop.charges(), stop.spacing, windows_at(stop, sign, terms)};
    for (Number& charge : terms.stops[index].charges) charge = charge * sign;
  }
  constexpr std::size_t word_bits = 59;  // leaves room to add a few sums
  constexpr std::size_t heap_overhead = 128;
  if (bit_length(reach) > word_bits) terms.heap_bytes = heap_overhead + bit_length(reach) / 8;
  return terms;
}

std::optional<Terms<std::int64_t>> in_words(const Terms<Number>& terms) {
  if (terms.heap_bytes > 0) return std::nullopt;
  const auto word = [](const Number& sum) { return *sum.to_int64(); };
  Terms<std::int64_t> words{
      .low = word(terms.low), .high = word(terms.high), .gathers = terms.gathers};
  for (const auto& stop : terms.stops) {
    auto& [charges, spacing, windows] = words.stops.emplace_back();
    std::ranges::transform(stop.charges, charges.begin(), word);
    spacing = word(stop.spacing);
    for (const auto& [low, high] : stop.windows) windows.push_back({word(low), word(high)});
  }
  return words;
}

}  // namespace wend::sweep
