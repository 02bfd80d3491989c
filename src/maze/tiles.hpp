#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "wend/maze.hpp"

namespace wend {

[[nodiscard]] constexpr Tile one_way_tile(Direction direction) {
  return static_cast<Tile>(static_cast<int>(Tile::only_north) + static_cast<int>(direction));
}

[[nodiscard]] constexpr bool is_one_way(Tile tile) { return tile >= Tile::only_north; }

/// The direction of a one-way tile.
[[nodiscard]] constexpr Direction direction_of(Tile tile) {
  return static_cast<Direction>(static_cast<int>(tile) - static_cast<int>(Tile::only_north));
}

/// Whether a step in this direction may enter or leave the tile.
[[nodiscard]] constexpr bool allows(Tile tile, Direction direction) {
  return tile == Tile::floor || tile == one_way_tile(direction);
}

/// Whether the step back undoes every step: there are no one-way cells, portals or warps.
[[nodiscard]] inline bool is_two_way(const Maze& maze) {
  return maze.portals.empty() && maze.warps.empty() && std::ranges::none_of(maze.tiles, is_one_way);
}

/// The inverse of `Maze::index`.
[[nodiscard]] inline Place place_of(const Maze& maze, std::size_t index) {
  const auto width = static_cast<std::size_t>(maze.width);
  return {maze.origin.x + static_cast<int>(index % width),
          maze.origin.y + static_cast<int>(index / width)};
}

/// Calls `visit(direction, next)` for each cell beside this one that is not a wall.
template <typename Visit>
void for_each_side(const Maze& maze, std::uint32_t cell, Visit visit) {
  const auto width = static_cast<std::uint32_t>(maze.width);
  const auto side = [&](bool inside, Direction direction, std::uint32_t next) {
    if (inside && maze.tiles[next] != Tile::wall) visit(direction, next);
  };
  side(cell >= width, Direction::north, cell - width);
  side(cell % width + 1 < width, Direction::east, cell + 1);
  side(cell + width < maze.tiles.size(), Direction::south, cell + width);
  side(cell % width > 0, Direction::west, cell - 1);
}

}  // namespace wend
