// A town's streets without their tolls, in the form in which searches step through them.
// A crossing is its `crossing_index`, and a way is a `Direction` as a number.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "wend/town.hpp"

namespace wend {

/// A set of ways: one bit for each.
using Ways = std::uint8_t;

/// Removes the first way from a set that is not empty.
[[nodiscard]] inline unsigned take_first(Ways& ways) {
  const auto way = static_cast<unsigned>(std::countr_zero(ways));
  ways &= static_cast<Ways>(ways - 1);
  return way;
}

struct Grid {
  static constexpr std::size_t no_way = std::size_t{1} << 20U;

  explicit Grid(const Town& town);

  [[nodiscard]] std::size_t crossings() const { return open.size(); }
  /// The independent loops of a town from `after_opening`.
  [[nodiscard]] std::size_t loops() const;
  [[nodiscard]] std::size_t next(std::size_t crossing, unsigned way) const {
    return crossing + offsets[way];
  }
  /// Closes an open street in `ways`, which began as a copy of `open`, or opens it again.
  void toggle(std::vector<Ways>& ways, std::size_t crossing, unsigned way) const {
    ways[crossing] ^= static_cast<Ways>(1U << way);
    ways[next(crossing, way)] ^= static_cast<Ways>(1U << (way ^ 2U));
  }

  std::size_t width;
  std::size_t start;
  std::size_t exit;
  std::size_t streets = 0;             ///< open ones, so no route has more steps
  std::array<std::size_t, 4> offsets;  ///< north and west wrap round
  std::vector<Ways> open;              ///< by crossing
  std::vector<std::size_t> distance;   ///< in steps to the exit, or `no_way`
};

}  // namespace wend
