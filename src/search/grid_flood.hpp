// Breadth-first search over a grid of one byte a cell. The low four bits say in which directions a
// step leads out of the cell. A cell with any higher bit is special, and the caller is asked what
// happens there.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "wend/core.hpp"

namespace wend::search {

class GridFlood {
 public:
  using Cell = std::uint32_t;
  /// What to do at a special cell.
  enum class Next : std::uint8_t { pass, halt, finish };

  /// `stride` is the distance in `cells` from one row to the next.
  GridFlood(std::span<const std::uint8_t> cells, Cell stride, Budget& budget);

  /// From now on the time limit does not apply: a route that was found is worth its tracing.
  void ignore_time() { timed_ = false; }

  /// Forgets all that was reached.
  void clear();
  /// Adds a cell to spread from, at 0 steps. It may be one where the flood has halted before.
  void seed(Cell cell);
  /// The same for a special cell that the flood may still enter.
  void seed_unreached(Cell cell);

  [[nodiscard]] bool reached(Cell cell) const { return reached_[cell] >= mark_; }
  /// The direction of the step into a cell that was reached and is no seed.
  [[nodiscard]] Direction came_by(Cell cell) const {
    return static_cast<Direction>(reached_[cell] % 4);
  }

  /// Spreads from the new seeds, and calls `meet(cell, steps)` at each special cell, nearest first.
  /// It returns a `Next`, and may change `cell` to another from which the flood is to go on.
  template <typename Meet>
  void spread(Meet meet) {
    while (spread_to_special_cell()) {
      const std::uint64_t entry = queue_[head_++];
      auto cell = static_cast<Cell>(entry);
      const auto steps = static_cast<std::uint32_t>(entry >> 32U);
      const Next next = meet(cell, steps);
      if (next == Next::finish) return;
      if (next == Next::pass) spread_from(cell, steps);
    }
  }

 private:
  bool spread_to_special_cell();
  void spread_from(Cell cell, std::uint32_t steps);
  void make_room();

  std::span<const std::uint8_t> cells_;
  std::array<Cell, 9> offset_of_bit_;
  Budget& budget_;
  // For each cell, the number of the last flood to reach it, times 4, plus the way it came in.
  std::pmr::vector<std::uint8_t> reached_;
  std::uint8_t mark_ = 4;
  std::vector<std::uint64_t> queue_;  // steps in the high half
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
  bool queue_is_whole_ = true;  // it still holds every cell that was reached
  bool timed_ = true;
};

}  // namespace wend::search
