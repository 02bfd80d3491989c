#include "render/terminal/cell_grid.hpp"

#include <array>

#include "core/compass.hpp"
#include "maze/tiles.hpp"

namespace wend::render {
namespace {

void paint_cell(Screen& screen, Place at, const CellGrid::Cell& cell, int columns,
                const MazeGlyphs& glyphs) {
  const Look look{cell.trace, cell.ground};
  const bool hatched = cell.ground == Ink::wall && !screen.colour();
  std::array<char32_t, 2> characters{U' ', U' '};
  if (hatched) characters = {glyphs.wall, glyphs.wall};
  if (cell.ground == Ink::reached && !screen.colour()) characters[0] = U'·';
  if (cell.trace) characters[0] = glyphs.trail[cell.sides];
  if ((cell.sides & side_of(Direction::east)) != 0) characters[1] = U'─';
  for (int column = 0; column < columns; ++column) {
    screen.put({at.x + column, at.y}, characters[column], look);
  }
  if (cell.label.empty()) return;
  Look letters = cell.look;
  if (letters.ground == Ink::floor) {
    letters.ground = cell.ground;
  } else if (columns == 2 && screen.colour()) {
    screen.put({at.x + 1, at.y}, U' ', letters);
  }
  for (const char32_t character : cell.label) {
    screen.put(at, character, letters);
    ++at.x;
  }
}

}  // namespace

Look look_of(const Badge& badge) {
  if (badge.form == Badge::Form::square || badge.fill == Ink::walker) {
    return {badge.letter, badge.fill, true};
  }
  return {badge.fill, Ink::floor, true};
}

std::string label_of(const Badge& badge) {
  return badge.label == Badges::exit().label ? ">" : badge.label;
}

CellGrid::CellGrid(const Maze& maze, Place corner, Place size)
    : corner_(corner), size_(size), cells_(static_cast<std::size_t>(size.x) * size.y) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Place place{corner.x + x, corner.y + y};
      const Tile tile = maze.tile(place);
      if (tile == Tile::wall) at(place).ground = Ink::wall;
      if (is_one_way(tile)) label(place, arrow(direction_of(tile)), {Ink::text, Ink::floor});
    }
  }
}

Screen close_up(const CellGrid& grid, int columns, bool colour, const MazeGlyphs& glyphs) {
  Screen screen(grid.size().x * columns, grid.size().y, colour);
  for (int y = 0; y < grid.size().y; ++y) {
    for (int x = 0; x < grid.size().x; ++x) {
      paint_cell(screen, {x * columns, y}, grid.seen(x, y), columns, glyphs);
    }
  }
  return screen;
}

Screen from_afar(const CellGrid& grid) {
  Screen screen(grid.size().x, (grid.size().y + 1) / 2, true);
  for (int y = 0; y < grid.size().y; y += 2) {
    for (int x = grid.size().x - 1; x >= 0; --x) {  // so that a wide letter stays whole
      const bool alone = y + 1 == grid.size().y;
      const CellGrid::Cell& upper = grid.seen(x, y);
      const CellGrid::Cell& lower = alone ? upper : grid.seen(x, y + 1);
      const CellGrid::Cell& named = upper.rank >= lower.rank ? upper : lower;
      Look look{upper.trace.value_or(upper.ground), lower.trace.value_or(lower.ground)};
      if (alone) look.ground.reset();
      screen.put({x, y / 2}, named.label.empty() ? U'▀' : named.label.front(),
                 named.label.empty() ? look : named.look);
    }
  }
  return screen;
}

}  // namespace wend::render
