// Where the walk meets in the middle. For a position with few ways to end, this lists the cost at
// which each of them breaks even, so one scan of the list counts those that meet the target from
// any given cost. The entries are floats with a known error, and a near miss is left undecided.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "town/backtracking/interval.hpp"

namespace wend::backtracking {

struct BreakEvens {
  static constexpr std::size_t most = 160;

  /// First the ways that meet the target on the same side as it is met at the exit, then those
  /// that negative factors have turned round. Null if there is no list.
  const float* costs = nullptr;
  float error = 0;
  std::uint8_t upright = 0;
  std::uint8_t turned = 0;

  /// The upright entries below the cost less the turned ones; nothing if it is too close to one.
  [[nodiscard]] std::optional<int> passed_by(Interval cost) const;
};

/// Gathers the lists of the positions that follow one into its own.
class BreakEvensBuilder {
 public:
  /// Adds `later`, whose entries are in `range` and become `back.apply(entry)`.
  void add(const BreakEvens& later, Interval range, const TollBounds& back);
  void add_exit(Interval target);

  /// Nothing if there are too many entries, or some are not known or past a float's range.
  [[nodiscard]] std::optional<std::size_t> size() const;
  [[nodiscard]] BreakEvens write_to(float* costs) const;

 private:
  struct Part {
    const BreakEvens* later;
    double times;
    double plus;
  };
  std::array<Part, 5> parts_;
  std::size_t part_count_ = 0;
  std::size_t size_ = 0;
  double error_ = 0;
  bool complete_ = true;
};

}  // namespace wend::backtracking
