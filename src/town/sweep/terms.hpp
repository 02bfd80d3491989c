// A sweep's goal, restated stop by stop in the form that the ledger works with.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "town/additive.hpp"
#include "town/sweep/course.hpp"

namespace wend::sweep {

/// The final sums that a sweep is after.
struct Goal {
  SumRange range;
  bool apart = false;  ///< each needs a row of its own
};

template <typename Sum>
struct Terms {
  struct AtStop {
    std::array<Sum, flow_pairs> charges{};
    Sum spacing{1};
    /// In units of the spacing, ascending, and at least one. A sum outside them is hopeless, or, if
    /// sums gather, fares just as the top of the window below it does.
    std::vector<Interval<Sum>> windows;
  };
  std::vector<AtStop> stops;
  Sum low{};
  Sum high{};
  bool gathers = false;  ///< no sum is too high, and those from `low` up need not be told apart
  std::size_t heap_bytes = 0;  ///< that a sum may hold where the budget does not see them
};

/// With no goal, every sum is 0.
[[nodiscard]] Terms<Number> terms_for(const Course& course, const std::optional<Goal>& goal);

/// The same terms in machine words, if no sum can then overflow.
[[nodiscard]] std::optional<Terms<std::int64_t>> in_words(const Terms<Number>& terms);

}  // namespace wend::sweep
