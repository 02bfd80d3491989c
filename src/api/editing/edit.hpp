// Changes to a puzzle, as an editor makes them. Each throws `Error` rather than return a puzzle
// that contradicts itself.
#pragma once

#include <cstdint>
#include <vector>

#include "api/arguments.hpp"
#include "wend/legend.hpp"
#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend::api {

enum class Tool : std::uint8_t {
  wall,
  floor,
  start,  ///< moves the first walker
  walker,
  exit,
  key,
  door,
  spent_key,
  spent_door,
  crate,
  target,
  pit,
  fragile,
  ice,
  belt,
  one_way,
  portal,
  warp,
  reset,
  shut_gate,
  open_gate,
  flip,
  plate,
};

struct Stroke {
  Tool tool = Tool::wall;
  std::vector<Place> cells;  ///< of a portal or a warp, its two ends
  char letter = 'a';         ///< of a key or a door, or of a group of gates
  Direction direction = Direction::east;
};

/// What lay on the cells is replaced, unless a crate or a walker can stand on it. The only walker
/// is never painted over. A goal that was the usual one stays the usual one.
[[nodiscard]] Maze painted(Maze maze, const Stroke& stroke);

/// The right and bottom edges move, and an outer wall moves with them.
[[nodiscard]] Maze resized(Maze maze, Size size);
/// A start or an exit on the last row or column stays there.
[[nodiscard]] Town resized(Town town, Size size);

/// Closes the street between two crossings, or opens it if it is closed.
[[nodiscard]] Town with_street_toggled(Town town, Place from, Place to);

/// A plain map with no legend, if that says it all.
[[nodiscard]] TextLevel simplest_text(const Maze& maze);

}  // namespace wend::api
