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
  /// About how much each of them multiplies the routes.
  [[nodiscard]] double growth_per_loop() const { return revisit ? 2.3 : 1.76; }
  [[nodiscard]] std::size_t next(std::size_t crossing, unsigned way) const {
    return crossing + offsets[way];
  }
  /// Both take a `street_index`.
  [[nodiscard]] std::size_t end_of(std::size_t street) const {
    return next(street / 4, street % 4);
  }
  [[nodiscard]] std::size_t reverse_of(std::size_t street) const {
    return 4 * end_of(street) + (street % 4 ^ 2U);
  }
  /// The ways from a crossing that are used up by leaving it one way, of those that are `left`.
  [[nodiscard]] Ways spent(Ways left, unsigned way) const {
    return revisit ? static_cast<Ways>(1U << way) : left;
  }
  /// Closes open streets of a crossing in `ways`, which began as `open`, or opens them again.
  void toggle(std::vector<Ways>& ways, std::size_t crossing, Ways streets_here) const {
    ways[crossing] ^= streets_here;
    while (streets_here != 0) {
      const unsigned way = take_first(streets_here);
      ways[next(crossing, way)] ^= static_cast<Ways>(1U << (way ^ 2U));
    }
  }

  std::size_t width;
  std::size_t start;
  std::size_t exit;
  bool revisit;
  std::size_t streets = 0;             ///< open ones
  std::size_t most_steps = 0;          ///< no route has more
  std::array<std::size_t, 4> offsets;  ///< north and west wrap round
  std::vector<Ways> open;              ///< by crossing
  std::vector<std::size_t> distance;   ///< in steps to the exit, or `no_way`
};

}  // namespace wend
