#include "formats/route_counts.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace wend {
namespace {

constexpr std::size_t max_counted_steps = 10'000'000;

}  // namespace

void CountedRoute::add_step(Step step) {
  last_ = {steps_.size(), steps_.size() + 1};
  steps_.push_back(step);
  if (std::exchange(waiting_, false)) {
    counts_.back().after = last_;
    counts_.back().gap_after = gap_;
  }
  gap_ = Gap::none;
}

void CountedRoute::add_count(int count, std::string_view where) {
  if (count < 1) text_.locate(where).fail("a count of steps must be at least 1");
  if (counts_.size() == max_counted_steps / 10)
    text_.locate(where).fail(concat("too many counts; the limit is ", counts_.size()));
  counts_.push_back({.times = static_cast<std::size_t>(count),
                     .where = where,
                     .before = last_,
                     .gap_before = waiting_ ? Gap::end : gap_});
  waiting_ = true;
  gap_ = Gap::none;
}

void CountedRoute::add_gap(Gap gap) { gap_ = std::max(gap_, gap); }

void CountedRoute::open_group() {
  const bool counted = waiting_ && gap_ <= Gap::blank;
  constexpr std::size_t deepest = 64;
  if (groups_.size() < deepest)
    groups_.push_back({steps_.size(), counted ? std::optional(counts_.size() - 1) : std::nullopt});
  if (counted) {
    counts_.back().gap_after = gap_;
    waiting_ = false;
  }
  add_gap(Gap::stop);
}

void CountedRoute::close_group() {
  if (groups_.empty()) return add_gap(Gap::stop);
  const Group group = groups_.back();
  groups_.pop_back();
  last_ = {group.begin, steps_.size()};
  if (group.count) counts_[*group.count].after = last_;
  waiting_ = false;
  gap_ = Gap::none;
}

bool CountedRoute::stands_first(const Count& count, bool lurd) const {
  if (count.gap_after != count.gap_before) return count.gap_after < count.gap_before;
  if (count.gap_after == Gap::end) text_.locate(count.where).fail("this count has no direction");
  if (some_first_ != some_last_) return some_first_;
  if (lurd && !some_last_) return true;
  text_.locate(count.where)
      .fail("this count may belong to the step before it or the one after: write 2E S or E 2S");
}

Route CountedRoute::expand(bool lurd) && {
  if (counts_.empty()) return std::move(steps_);
  for (const Count& count : counts_) {
    some_first_ |= count.gap_after < count.gap_before;
    some_last_ |= count.gap_before < count.gap_after;
  }
  // The spans nest, so each is repeated once all that lie within it have been.
  std::vector<std::pair<Span, const Count*>> repeats;
  repeats.reserve(counts_.size());
  for (const Count& count : counts_)
    repeats.emplace_back(stands_first(count, lurd) ? count.after : count.before, &count);
  std::ranges::sort(repeats, [](const auto& a, const auto& b) {
    return a.first.end != b.first.end ? a.first.end < b.first.end : a.first.begin > b.first.begin;
  });
  Route route;
  std::vector<std::size_t> begins;  // where each of `steps_` came to stand
  Span previous;
  bool previous_first = false;
  for (const auto& [span, count] : repeats) {
    const auto refuse = [&, where = count->where](std::string_view cause) {
      text_.locate(where).fail(cause);
    };
    if (span.begin == span.end) refuse("this count has no direction, or its bracket is not closed");
    const bool first = stands_first(*count, lurd);
    if (span.begin == previous.begin && span.end == previous.end && first != previous_first)
      refuse("this step has two counts");
    previous = span;
    previous_first = first;
    while (begins.size() < span.end) {
      begins.push_back(route.size());
      route.push_back(steps_[begins.size() - 1]);
    }
    const std::size_t begin = begins[span.begin];
    const std::size_t size = route.size() - begin;
    if (route.size() > max_counted_steps ||
        count->times - 1 > (max_counted_steps - route.size()) / size)
      refuse(
          concat("the route is too long; with counts the limit is ", max_counted_steps, " steps"));
    for (std::size_t i = 0; i < size * (count->times - 1); ++i) route.push_back(route[begin + i]);
  }
  route.insert(route.end(), steps_.begin() + std::ssize(begins), steps_.end());
  return route;
}

}  // namespace wend
