// The least and the most that the streets ahead of each pattern can add to a sum. They are worked
// back from the last stage over the patterns alone, ignoring how the strands pair up. That allows
// separate loops besides the route, so the true range is never wider.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "town/reservation.hpp"
#include "town/sweep/patterns.hpp"
#include "town/sweep/sum_limits.hpp"

namespace wend::sweep {

template <typename Sum>
class SumsAhead {
 public:
  struct Range {
    Sum least{1};
    Sum most{};

    /// No route can be finished from the pattern.
    [[nodiscard]] bool empty() const { return least > most; }
    void include(const Range& other) {
      *this = empty() ? other : Range{std::min(least, other.least), std::max(most, other.most)};
    }
  };

  SumsAhead(const Patterns& patterns, const SumLimits<Sum>& limits, Budget& budget)
      : digits_(budget, 2 * patterns.count() * limits.heap_bytes),
        ranges_(patterns.count(), budget.memory()) {
    const std::span<const Layer> layers = patterns.layers();
    for (const Layer& layer : layers) first_.push_back(first_.back() + layer.patterns.size());
    ranges_.back() = {Sum{}, Sum{}};
    for (std::size_t stage = layers.size() - 1; stage > 0; --stage) {
      budget.check();
      const Range* after = &ranges_[first_[stage]];
      Range* const before = &ranges_[first_[stage - 1]];
      for (const Pattern& pattern : layers[stage].patterns) {
        const Range& ahead = *after++;
        if (ahead.empty()) continue;
        layers[stage].for_each_source(pattern, [&](std::uint32_t source, unsigned in) {
          const Sum& increment = limits.stages[stage].increments[in];
          before[source].include({ahead.least + increment, ahead.most + increment});
        });
      }
    }
  }

  /// By pattern.
  [[nodiscard]] std::span<const Range> after(std::size_t stage) const {
    return {ranges_.data() + first_[stage], ranges_.data() + first_[stage + 1]};
  }

 private:
  Reservation digits_;
  std::pmr::vector<Range> ranges_;
  std::vector<std::size_t> first_{0};  // by stage
};

}  // namespace wend::sweep
