// A town as flat tables, which all threads of a walk read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "town/backtracking/interval.hpp"
#include "town/grid.hpp"
#include "wend/town.hpp"

namespace wend::backtracking {

/// How many of some ways to end meet the target, by the cost with which they are begun. Each way
/// has a cost at which it breaks even, and outside the range of those the answer does not change.
struct Completions {
  Interval undecided;
  std::uint32_t below = 0;  ///< the ways that meet the target from any cost below that range
  std::uint32_t above = 0;

  /// Of the one way that takes no more steps.
  [[nodiscard]] static Completions at_exit(const Target& target);

  [[nodiscard]] std::optional<std::uint32_t> routes_from(Interval cost) const {
    if (cost.high < undecided.low) return below;
    if (cost.low > undecided.high) return above;
    return undecided.empty() ? std::optional(below) : std::nullopt;
  }

  void include(const Completions& other) {
    undecided.include(other.undecided);
    below += other.below;
    above += other.above;
  }
};

struct TollGrid : Grid {
  /// `rest` comes from `after_opening` and must outlive the grid.
  explicit TollGrid(const Town& rest);

  /// The costs that walking the street can turn into one of `after`.
  [[nodiscard]] Interval before(std::size_t street, Interval after) const;
  [[nodiscard]] Completions before(std::size_t street, const Completions& after) const;

  Number initial;
  bool wants_extreme;
  Completions at_exit;
  std::vector<const Toll*> tolls;  ///< by `street_index`; null where no street is open
  std::vector<TollBounds> bounds;  ///< likewise
  std::vector<Interval> inverses;  ///< likewise: 1 / times, or empty if that is zero
};

/// A target in floating point.
struct TargetBounds {
  explicit TargetBounds(const Target& target);

  Interval possible = Interval::everything();  ///< no cost outside is accepted
  Interval certain = Interval::everything();   ///< every cost inside is
};

}  // namespace wend::backtracking
