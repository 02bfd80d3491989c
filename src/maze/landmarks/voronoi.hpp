// The Voronoi regions of some groups of cells: one flood spreads from all of them at once, and each
// cell goes to the group that gets there first. Where two regions touch, there is a way from one
// group to the other that stays inside the two. A least spanning tree of these ways is also one of
// all the shortest ways between the groups (Mehlhorn, 1988).
#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/board.hpp"

namespace wend::landmarks {

class Voronoi {
 public:
  struct Seed {
    Cell cell = 0;
    std::uint32_t group = 0;
  };

  /// The shortest way from one group to another that crosses their border.
  struct Border {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    Cost steps = 0;
    Cost steps_before = 0;  ///< the crossing
    Cell last_cell = 0;     ///< before it
    Direction crossing = Direction::north;
  };

  /// No two seeds may share a cell, and one-way cells, portals and warps must be seeds, with all
  /// the cells beside them.
  Voronoi(const Board& board, std::span<const Seed> seeds, Budget& budget);

  /// In the order of `from` and then `to`.
  [[nodiscard]] const std::pmr::vector<Border>& borders() const { return borders_; }
  /// Appends the steps over a border.
  void trace(std::uint32_t from, std::uint32_t to, std::uint8_t walker, Route& route) const;

 private:
  void descend(Cell cell, Cost steps, std::uint8_t walker, Route& route) const;

  const Board& board_;
  // For each cell that is reached: its group plus 1, times 4, plus its steps modulo 4.
  std::pmr::vector<std::uint32_t> labels_;
  std::pmr::vector<Border> borders_;
};

}  // namespace wend::landmarks
