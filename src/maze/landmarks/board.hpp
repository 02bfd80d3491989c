// The grid as the engine sees it: one byte a cell that says which steps lead out of it.
#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "core/budget.hpp"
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

  /// A `Flood` reports the marked cells.
  void mark(Cell cell) { cells_[cell] |= marked_bit; }
  [[nodiscard]] bool marked(Cell cell) const { return (cells_[cell] & marked_bit) != 0; }

 private:
  static constexpr std::uint8_t portal_bit = 16;
  static constexpr std::uint8_t marked_bit = 32;

  [[nodiscard]] Cell through_portal(Cell cell) const {
    return (cells_[cell] & portal_bit) != 0 ? other_end_.at(cell) : cell;
  }

  std::pmr::vector<std::uint8_t> cells_;
  std::array<Cell, 4> offsets_;  // north and west wrap round
  std::unordered_map<Cell, Cell> other_end_;
};

/// Breadth-first search over a board, in time that is linear in the cells it reaches.
class Flood {
 public:
  /// What to do after reaching a marked cell.
  enum class Next : std::uint8_t { pass, halt, finish };

  Flood(const Board& board, Budget& budget)
      : board_(board),
        budget_(budget),
        came_(board.size(), unseen, budget.memory()),
        queue_(budget.memory()) {}

  /// From now on the time limit does not apply: a route that was found is worth its tracing.
  void ignore_time() { timed_ = false; }
  /// Forgets all that was reached.
  void clear();
  /// Adds a cell to spread from. It may be one where the flood has halted before.
  void seed(Cell cell);
  [[nodiscard]] bool reached(Cell cell) const { return came_[cell] != unseen; }
  /// Appends the steps from a seed to a cell that was reached.
  void trace(Cell to, std::uint8_t walker, Route& route) const;

  /// Spreads from the new seeds, and calls `visit(cell, steps)` at each marked cell.
  template <typename Visit>
  void spread(Visit visit) {
    for (Cost steps = 1; next_ < queue_.size(); ++steps) {
      for (const std::size_t end = queue_.size(); next_ < end; ++next_) {
        if (++work_ % cells_between_checks == 0 && timed_) budget_.check({.phase = "survey"});
        if (!spread_from(queue_[next_], steps, visit)) return;
      }
    }
  }

 private:
  static constexpr std::uint8_t unseen = 4;  // below it: the direction of the step that came
  static constexpr std::uint8_t seeded = 5;
  static constexpr std::size_t cells_between_checks = 1U << 16U;

  template <typename Visit>
  bool spread_from(Cell from, Cost steps, Visit& visit) {
    for (const Direction direction : directions) {
      if (!board_.can_step(from, direction)) continue;
      const Cell to = board_.step(from, direction);
      if (reached(to)) continue;
      came_[to] = static_cast<std::uint8_t>(direction);
      const Next next = board_.marked(to) ? visit(to, steps) : Next::pass;
      if (next == Next::pass) {
        queue_.push_back(to);
        continue;
      }
      halted_.push_back(to);
      if (next == Next::finish) return false;
    }
    return true;
  }

  const Board& board_;
  Budget& budget_;
  std::pmr::vector<std::uint8_t> came_;
  std::pmr::vector<Cell> queue_;
  std::vector<Cell> halted_;
  std::size_t next_ = 0;
  std::size_t work_ = 0;
  bool timed_ = true;
};

}  // namespace wend::landmarks
