// The grid as the engine sees it: one byte a cell that says which steps lead out of it.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "core/budget.hpp"
#include "platform/compiler.hpp"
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

/// Knows walls, one-way cells, portals and warps, but not doors.
class Board {
 public:
  Board(const Maze& maze, Budget& budget);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] bool can_step(Cell from, Direction direction) const {
    return ((cells_[from] >> static_cast<unsigned>(direction)) & 1U) != 0;
  }
  [[nodiscard]] Cell offset(Direction direction) const {
    return offsets_[static_cast<std::size_t>(direction)];
  }
  void prefetch_cell(Cell cell) const { prefetch(cells_.data() + cell); }
  /// Where an allowed step lands.
  [[nodiscard]] Cell step(Cell from, Direction direction) const {
    return landing(from + offset(direction));
  }
  /// Whether it is either end of a portal or warp.
  [[nodiscard]] bool is_teleport(Cell cell) const { return (cells_[cell] & teleport_bit) != 0; }

  /// A `Flood` reports the marked cells.
  void mark(Cell cell) { cells_[cell] |= marked_bit; }
  [[nodiscard]] bool marked(Cell cell) const { return (cells_[cell] & marked_bit) != 0; }

 private:
  friend class Flood;
  static constexpr std::uint8_t teleport_bit = 16;
  static constexpr std::uint8_t marked_bit = 32;

  [[nodiscard]] Cell landing(Cell entered) const {
    return is_teleport(entered) ? landings_.at(entered) : entered;
  }

  std::pmr::vector<std::uint8_t> cells_;
  std::array<Cell, 4> offsets_;  // north and west wrap round
  std::unordered_map<Cell, Cell> landings_;
};

/// Breadth-first search over a board. The grid's own flood deals in the cells that are entered;
/// this one in those that are stood on, which differ at portals and warps.
class Flood {
 public:
  using Next = search::GridFlood::Next;

  Flood(const Board& board, Budget& budget)
      : board_(board), grid_(board.cells_, board.offset(Direction::south), budget) {}

  void ignore_time() { grid_.ignore_time(); }
  void clear();
  void seed(Cell cell);
  [[nodiscard]] bool reached(Cell cell) const {
    return board_.is_teleport(cell) ? entered_.contains(cell) : grid_.reached(cell);
  }
  /// Appends the steps to a cell that was reached in so many. Returns the seed they start from.
  Cell trace(Cell to, Cost steps, std::uint8_t walker, Route& route) const;

  /// Spreads from the new seeds, and calls `visit(cell, steps)` at each marked cell.
  template <typename Visit>
  void spread(Visit visit) {
    grid_.spread([&](Cell& cell, Cost steps) {
      if (steps == 0) return Next::pass;
      if (board_.is_teleport(cell)) {
        if (!entered_.try_emplace(board_.landing(cell), cell).second) return Next::halt;
        cell = board_.landing(cell);
      }
      return board_.marked(cell) ? visit(cell, steps) : Next::pass;
    });
  }

 private:
  const Board& board_;
  search::GridFlood grid_;
  std::map<Cell, Cell>
      entered_;  // for each end that was stood on, the cell by which it was reached
};

}  // namespace wend::landmarks
