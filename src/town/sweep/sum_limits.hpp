// A sweep's goal, restated stage by stage as limits on the partial sums.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "town/additive.hpp"
#include "town/sweep/schedule.hpp"

namespace wend::sweep {

/// The final sums that a sweep is after.
struct Goal {
  SumRange range;
  bool apart = false;  ///< each needs a row of its own
};

template <typename Sum>
struct SumLimits {
  struct AtStage {
    std::array<Sum, flow_pairs> increments{};
    Sum spacing{1};
    /// In units of the spacing, ascending, and at least one. A sum outside them is hopeless, or, if
    /// sums gather, fares just as the top of the window below it does.
    std::vector<Interval<Sum>> windows;
  };
  std::vector<AtStage> stages;
  Sum low{};
  Sum high{};
  bool gathers = false;  ///< no sum is too high, and those from `low` up need not be told apart
  std::size_t heap_bytes = 0;  ///< that a sum may hold where the budget does not see them
};

/// With no goal, every sum is 0.
[[nodiscard]] SumLimits<Number> sum_limits_for(const Schedule& schedule,
                                               const std::optional<Goal>& goal);

/// The same limits in machine words, if no sum can then overflow.
[[nodiscard]] std::optional<SumLimits<std::int64_t>> in_words(const SumLimits<Number>& limits);

}  // namespace wend::sweep
