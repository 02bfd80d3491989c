// A level as the search sees it: the floor that the walker can reach, numbered so that the cells
// where a crate may stand come first.
//
//   contact   a crate's cell and the side of it on which the walker stands
//   move      a push, or a pull, which undoes one. The walker keeps its side of the crate.
//   live      a cell to which a lone crate can be pushed from a start, and from there to a target
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "wend/maze.hpp"

namespace wend::sokoban {

using Cell = std::uint16_t;
using Contact = std::uint16_t;

inline constexpr unsigned sides = 4;  ///< numbered as `Direction`

[[nodiscard]] constexpr unsigned across(unsigned side) { return side ^ 2U; }
[[nodiscard]] constexpr Contact contact_of(Cell crate, unsigned side) {
  return static_cast<Contact>(crate * sides + side);
}
[[nodiscard]] constexpr Cell crate_of(Contact contact) { return contact / sides; }
[[nodiscard]] constexpr unsigned side_of(Contact contact) { return contact % sides; }

/// A search goes forward from the start by pushes, or backward from the goal by pulls.
enum Way : std::uint8_t { forward, backward };

inline constexpr std::array<Way, 2> ways{forward, backward};

[[nodiscard]] constexpr Way reverse(Way way) { return way == forward ? backward : forward; }

/// What a push or pull does at a contact.
struct Move {
  Cell stand;   ///< the walker before; `Board::wall` if the move is never possible
  Cell crate;   ///< after
  Cell walker;  ///< after
  Cell ahead;   ///< whichever of those two leads, and so must hold no crate
};

struct Board {
  static constexpr std::size_t max_cells = 8190;
  /// In place of a cell: the walker at the goal, who may end wherever it likes.
  static constexpr Cell anywhere = max_cells;

  std::vector<Place> places;                  ///< of each cell
  std::vector<std::array<Cell, sides>> next;  ///< the neighbours of each cell, and of `wall`
  Cell wall = 0;                              ///< the number after the last cell
  Cell live_cells = 0;
  Cell crate_cells = 0;                    ///< the live ones, and those for spare crates
  std::array<std::vector<Move>, 2> moves;  ///< by way and contact

  Cell start = 0;
  std::vector<Cell> crates;   ///< in order
  std::vector<Cell> targets;  ///< in order
  bool hopeless = false;      ///< plainly unsolvable; then nothing else is filled in

  [[nodiscard]] std::size_t spare_crates() const { return crates.size() - targets.size(); }
  /// Where the crates and the walker stand before the first move of a way.
  [[nodiscard]] const std::vector<Cell>& first_crates(Way way) const {
    return way == forward ? crates : targets;
  }
  [[nodiscard]] Cell first_walker(Way way) const { return way == forward ? start : anywhere; }
};

/// Crates that can never move become walls. Nothing if the floor is too large.
[[nodiscard]] std::optional<Board> make_board(const Maze& maze);

}  // namespace wend::sokoban
