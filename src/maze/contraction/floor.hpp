// The floor of a maze without its dead ends, as one byte a cell: a link for each direction in which
// a walker can go, and a mark on each site.
//
// A dead end that holds no target or start is of no use to a shortest route, so it is filled in,
// cell by cell from its far end. Many are filled at once, from one queue, without branches: the
// processor overlaps their steps, which it cannot do along a single corridor. Most mazes have
// their corners on a lattice, so a cell that is passed straight through is taken with the one
// before.
#pragma once

#include <array>
#include <cstdint>

#include "core/budget.hpp"
#include "maze/contraction/buffer.hpp"
#include "maze/contraction/kernels.hpp"
#include "maze/contraction/task.hpp"

namespace wend::contraction {

class Floor {
 public:
  static constexpr std::uint8_t all_links = 15;
  static constexpr std::uint8_t site_mark = 16;

  /// One step along a link.
  struct Move {
    std::int32_t offset = 0;  ///< 0 if the byte is not exactly one link
    Direction direction = Direction::north;
    std::uint8_t back = 0;         ///< the link that leads back
    std::uint8_t straight = 0xff;  ///< the byte of a cell that this move can only pass through
    bool possible = false;
  };

  Floor(const Maze& maze, const Task& task, const Kernels& kernels, Budget& budget);

  [[nodiscard]] std::size_t size() const { return links_.size(); }
  [[nodiscard]] const std::uint8_t* cells() const { return links_.data(); }
  [[nodiscard]] const Move& move(unsigned link) const { return moves_[link]; }
  /// The site on a cell that has the mark.
  [[nodiscard]] int site_at(Cell cell) const;

  [[nodiscard]] static constexpr unsigned link(Direction direction) {
    return 1U << static_cast<unsigned>(direction);
  }

 private:
  struct Slot {
    Cell cell;
    std::int32_t site;
  };

  void link_cells(const Maze& maze, const Kernels& kernels);
  void pad_rows(const Maze& maze);
  void wall_up(Cell cell);
  void fill_dead_ends(const Kernels& kernels, const Budget& budget);
  void index_sites(const Task& task);
  [[nodiscard]] std::size_t slot_of(Cell cell) const;

  Buffer<std::uint8_t> links_;
  Buffer<Slot> slots_;
  std::array<Move, 2 * site_mark> moves_;
};

}  // namespace wend::contraction
