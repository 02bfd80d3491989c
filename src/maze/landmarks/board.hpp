// The grid as the engine sees it: one byte a cell that says which steps lead out of it.
#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "core/budget.hpp"
#include "search/grid_flood.hpp"
#include "wend/maze.hpp"

namespace wend::landmarks {

using Cell = std::uint32_t;  ///< an index into `Maze::tiles`
using Cost = std::uint32_t;  ///< a number of steps

/// Greater than any real cost, and safe to add to one.
inline constexpr Cost never = 0x7fffffff;

[[nodiscard]] inline Cell cell_of(const Maze& maze, Place place) {
  return static_cast<Cell>(maze.index(place));
}

/// The cells from which a key is picked up.
[[nodiscard]] std::vector<Cell> cells_of(const Maze& maze, const Key& key);
[[nodiscard]] std::vector<Cell> cells_of(const Maze& maze, const std::vector<Place>& places);

/// Knows walls, one-way cells and portals, but not doors.
class Board {
 public:
  Board(const Maze& maze, Budget& budget);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] bool can_step(Cell from, Direction direction) const {
    return ((cells_[from] >> static_cast<unsigned>(direction)) & 1U) != 0;
  }
  /// Where an allowed step lands.
  [[nodiscard]] Cell step(Cell from, Direction direction) const {
    return through_portal(from + offsets_[static_cast<std::size_t>(direction)]);
  }
  /// The inverse of `step`.
  [[nodiscard]] Cell step_back(Cell to, Direction direction) const {
    return through_portal(to) - offsets_[static_cast<std::size_t>(direction)];
  }

  [[nodiscard]] bool is_portal(Cell cell) const { return (cells_[cell] & portal_bit) != 0; }

  /// A `Flood` reports the marked cells.
  void mark(Cell cell) { cells_[cell] |= marked_bit; }
  [[nodiscard]] bool marked(Cell cell) const { return (cells_[cell] & marked_bit) != 0; }

 private:
  friend class Flood;
  static constexpr std::uint8_t portal_bit = 16;
  static constexpr std::uint8_t marked_bit = 32;

  [[nodiscard]] Cell through_portal(Cell cell) const {
    return is_portal(cell) ? other_end_.at(cell) : cell;
  }

  std::pmr::vector<std::uint8_t> cells_;
  std::array<Cell, 4> offsets_;  // north and west wrap round
  std::unordered_map<Cell, Cell> other_end_;
};

/// Breadth-first search over a board. The grid's own flood sees the cells that are entered, and a
/// walker stands on the far end of a portal.
class Flood : private search::GridFlood {
 public:
  using GridFlood::clear;
  using GridFlood::ignore_time;
  using GridFlood::Next;

  Flood(const Board& board, Budget& budget)
      : GridFlood(board.cells_, board.offsets_[static_cast<std::size_t>(Direction::south)], budget),
        board_(board) {}

  void seed(Cell cell) { GridFlood::seed(board_.through_portal(cell)); }
  [[nodiscard]] bool reached(Cell cell) const {
    return GridFlood::reached(board_.through_portal(cell));
  }
  /// Appends the steps from a seed to a cell that was reached in so many.
  void trace(Cell to, Cost steps, std::uint8_t walker, Route& route) const;

  /// Spreads from the new seeds, and calls `visit(cell, steps)` at each marked cell.
  template <typename Visit>
  void spread(Visit visit) {
    GridFlood::spread([&](Cell& cell, Cost steps) {
      cell = board_.through_portal(cell);
      return steps > 0 && board_.marked(cell) ? visit(cell, steps) : Next::pass;
    });
  }

 private:
  const Board& board_;
};

}  // namespace wend::landmarks
