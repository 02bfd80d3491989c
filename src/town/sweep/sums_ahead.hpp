// The least and the most that the streets ahead of each pattern can add to a sum. They are worked
// back from the last stage over the patterns alone, ignoring how the strands pair up. That allows
// separate loops besides the route, so the true range is never wider. Where memory is short only
// some stages are kept, and those between are worked out again when the sweep comes to them.
#pragma once

#include <algorithm>
#include <cmath>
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
      : layers_(patterns.layers()),
        limits_(limits),
        budget_(budget),
        digits_(budget, 2 * patterns.count() * limits.heap_bytes),
        ranges_(layers_.size(), budget.memory()) {
    constexpr std::uint64_t trifle = 64 << 10;
    const std::uint64_t bytes = patterns.count() * sizeof(Range);
    const bool keep_all = bytes < trifle || bytes < budget.memory_left() / 32;
    const auto interval = keep_all ? 1 : static_cast<std::size_t>(std::sqrt(layers_.size()));
    ranges_.back().resize(layers_.back().patterns.size(), {Sum{}, Sum{}});
    for (std::size_t stage = layers_.size() - 1; stage > 0; --stage) {
      work_back_from(stage);
      if ((layers_.size() - 1 - stage) % interval != 0) forget(stage);
    }
  }

  /// By pattern.
  [[nodiscard]] std::span<const Range> after(std::size_t stage) {
    std::size_t known = stage;
    while (ranges_[known].size() < layers_[known].patterns.size()) ++known;
    for (; known > stage; --known) work_back_from(known);
    return ranges_[stage];
  }

  void forget_before(std::size_t stage) {
    while (forgotten_ < stage) forget(forgotten_++);
  }

 private:
  void work_back_from(std::size_t stage) {
    budget_.check();
    ranges_[stage - 1].resize(layers_[stage - 1].patterns.size());
    const Range* after = ranges_[stage].data();
    Range* const before = ranges_[stage - 1].data();
    for (const Pattern& pattern : layers_[stage].patterns) {
      const Range& ahead = *after++;
      if (ahead.empty()) continue;
      layers_[stage].for_each_source(pattern, [&](std::uint32_t source, unsigned in) {
        const Sum& increment = limits_.stages[stage].increments[in];
        before[source].include({ahead.least + increment, ahead.most + increment});
      });
    }
  }

  void forget(std::size_t stage) {
    ranges_[stage].clear();
    ranges_[stage].shrink_to_fit();
  }

  std::span<const Layer> layers_;
  const SumLimits<Sum>& limits_;
  const Budget& budget_;
  Reservation digits_;
  std::pmr::vector<std::pmr::vector<Range>> ranges_;  // by stage and pattern
  std::size_t forgotten_ = 0;
};

}  // namespace wend::sweep
