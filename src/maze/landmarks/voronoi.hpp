// The Voronoi regions of some groups of cells: one flood spreads from all of them at once, and each
// cell goes to the group that gets there first. Where two regions touch, there is a way from one
// group to the other that stays inside the two. A least spanning tree of these ways is also one of
// all the shortest ways between the groups (Mehlhorn, 1988).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/board.hpp"

namespace wend::landmarks {

struct Seed {
  Cell cell = 0;
  std::uint32_t group = 0;
};

struct Border {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  Cost steps = 0;
};

/// The shortest way over each border, in the order of `from`. No two seeds may share a cell. Its
/// `steps` can be walked if every step inside a region can be walked back.
[[nodiscard]] std::vector<Border> voronoi_borders(const Board& board, std::span<const Seed> seeds,
                                                  Budget& budget);

}  // namespace wend::landmarks
