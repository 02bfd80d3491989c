// Where a walker stands and which streets are left, as bitboards, for up to 64 crossings.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "town/grid.hpp"

namespace wend::backtracking {

struct Position {
  std::uint64_t east = 0;   ///< the crossings whose street to the east is left
  std::uint64_t south = 0;  ///< likewise to the south
  std::size_t at = 0;

  /// A bitboard is shifted by the width, which must be less than its size.
  [[nodiscard]] static bool can_hold(const Grid& grid) {
    return grid.crossings() <= 64 && grid.width < 64;
  }

  [[nodiscard]] static Position first_in(const Grid& grid) {
    Position position{.at = grid.start};
    for (std::size_t crossing = 0; crossing < grid.crossings(); ++crossing) {
      position.east |= std::uint64_t{grid.open[crossing] >> 1U & 1U} << crossing;
      position.south |= std::uint64_t{grid.open[crossing] >> 2U & 1U} << crossing;
    }
    return position;
  }

  [[nodiscard]] int streets() const { return std::popcount(east) + std::popcount(south); }

  [[nodiscard]] Ways ways(const Grid& grid) const {
    const auto has = [&](std::uint64_t board) { return board >> at & 1U; };
    return static_cast<Ways>(has(south << grid.width) | has(east) << 1U | has(south) << 2U |
                             has(east << 1U) << 3U);
  }

  /// Walks a street and uses it up, or without revisits all streets of the crossing that it leaves.
  void move(const Grid& grid, unsigned way) {
    const std::size_t to = grid.next(at, way);
    if (grid.revisit) {
      const std::uint64_t street = std::uint64_t{1} << (to < at ? to : at);
      east ^= way % 2 == 1 ? street : 0;
      south ^= way % 2 == 0 ? street : 0;
    } else if (to == grid.exit) {
      east = south = 0;
    } else {
      const std::uint64_t here = std::uint64_t{1} << at;
      east &= ~(here | here >> 1U);
      south &= ~(here | here >> grid.width);
    }
    at = to;
  }

  /// Drops the streets that are cut off from the exit or lead to a dead end, so that positions
  /// with the same future become equal. False if the walker itself is cut off.
  [[nodiscard]] bool trim(const Grid& grid) {
    const std::size_t row = grid.width;
    const std::uint64_t exit = std::uint64_t{1} << grid.exit;
    std::uint64_t reached = exit;
    for (std::uint64_t before = 0; before != reached;) {
      before = reached;
      reached |= (reached & east) << 1U | (reached >> 1U & east);
      reached |= (reached & south) << row | (reached >> row & south);
    }
    if ((reached >> at & 1U) == 0) return false;
    east &= reached;
    south &= reached;
    const std::uint64_t ends = exit | std::uint64_t{1} << at;
    while (true) {
      const std::uint64_t west = east << 1U;
      const std::uint64_t north = south << row;
      const std::uint64_t odd = east ^ west ^ south ^ north;
      const std::uint64_t dead_ends = odd & ~((east & west) | (south & north) | ends);
      if (dead_ends == 0) return true;
      east &= ~(dead_ends | dead_ends >> 1U);
      south &= ~(dead_ends | dead_ends >> row);
    }
  }

  friend bool operator==(const Position&, const Position&) = default;
};

}  // namespace wend::backtracking
