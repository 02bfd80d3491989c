#include "render/terminal/cell_grid.hpp"

#include <algorithm>
#include <array>

#include "core/compass.hpp"
#include "core/text.hpp"
#include "maze/tiles.hpp"

namespace wend::render {
namespace {

/// Empty unless the badge is a kind of floor.
std::u32string_view texture_of(const Badge& badge) {
  constexpr std::array<std::u32string_view, 4> belts{U"⇑⇑", U"⇒⇒", U"⇓⇓", U"⇐⇐"};
  if (badge.form == Badge::Form::belt) return belts[static_cast<std::size_t>(badge.direction)];
  if (badge.form == Badge::Form::ice) return U"~~";
  if (badge.form == Badge::Form::filled_pit) return U"==";
  return badge.form == Badge::Form::fragile ? U"░░" : U"";
}

void paint_cell(Screen& screen, Place at, const CellGrid::Cell& cell, int columns,
                const MazeGlyphs& glyphs) {
  Look look{cell.texture.empty() ? cell.trace : cell.trace.value_or(Ink::faint), cell.ground};
  const bool hatched = cell.ground == Ink::wall && (!screen.colour() || glyphs.wall == U'█');
  if (hatched) look.ink = Ink::wall;
  std::array<char32_t, 2> characters{U' ', U' '};
  if (!cell.texture.empty()) characters = {cell.texture[0], cell.texture[1]};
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
  for (const char32_t character : std::u32string_view(cell.label).substr(0, columns)) {
    screen.put(at, character, letters);
    ++at.x;
  }
}

/// Without colour, an exclamation mark takes the cell's last column.
void paint_mark(Screen& screen, Place at, const CellGrid::Cell& cell, int columns) {
  const Look look{Ink::paper, Ink::bad, true};
  if (screen.colour()) screen.put(at, cell.label.empty() ? U' ' : cell.label[0], look);
  if (columns == 2 || !screen.colour()) screen.put({at.x + columns - 1, at.y}, U'!', look);
}

Ink ink_from_afar(const CellGrid::Cell& cell) {
  return cell.trace.value_or(cell.ground == Ink::floor && !cell.texture.empty() ? Ink::rule
                                                                                : cell.ground);
}

}  // namespace

Look look_of(const Badge& badge) {
  using enum Badge::Form;
  if (badge.form == pit) return {Ink::faint, badge.fill};
  const bool solid =
      badge.form == square || badge.form == crate || badge.form == shut_gate || badge.form == water;
  if (solid || badge.fill == Ink::walker) return {badge.letter, badge.fill, true};
  return {badge.fill, Ink::floor, true};
}

std::string label_of(const Badge& badge) {
  using enum Badge::Form;
  constexpr auto signs = std::to_array<std::pair<Badge::Form, std::string_view>>({{crate, "$"},
                                                                                  {target, "."},
                                                                                  {pit, "()"},
                                                                                  {water, "≈"},
                                                                                  {reset, "↺"},
                                                                                  {warp, "»"},
                                                                                  {shut_gate, "╬"},
                                                                                  {open_gate, "┊"},
                                                                                  {flip, "/"},
                                                                                  {set, "+"},
                                                                                  {clear, "-"},
                                                                                  {plate, "_"}});
  for (const auto& [form, sign] : signs) {
    if (form == badge.form) return concat(sign, badge.label);
  }
  if (!texture_of(badge).empty()) return encoded(texture_of(badge));
  return badge.label == Badges::exit().label ? ">" : badge.label;
}

void CellGrid::add(Place place, const Badge& badge) {
  if (texture_of(badge).empty()) {
    label(place, badge);
    return;
  }
  at(place).texture = texture_of(badge);
  if (badge.form == Badge::Form::ice) at(place).ground = Ink::ice;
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
      if (grid.seen(x, y).marked) paint_mark(screen, {x * columns, y}, grid.seen(x, y), columns);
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
      Look look{ink_from_afar(upper), ink_from_afar(lower)};
      if (alone) look.ground.reset();
      screen.put({x, y / 2}, named.label.empty() ? U'▀' : named.label.front(),
                 named.label.empty() ? look : named.look);
      if (upper.marked || lower.marked) paint_mark(screen, {x, y / 2}, named, 1);
    }
  }
  return screen;
}

Place axes_size(const Maze& maze) {
  const int last = maze.origin.y + maze.height - 1;
  return {1 + std::max(columns_of(concat(maze.origin.y)), columns_of(concat(last))), 1};
}

Screen with_axes(const Screen& map, const Maze& maze, Place first, int columns, int rows) {
  const Place corner = axes_size(maze);
  Screen screen(map.width() + corner.x, map.height() + corner.y, map.colour());
  screen.paste(corner, map);
  const int every = label_interval(maze, columns);
  for (int column = 0; column < map.width(); column += columns) {
    const int x = first.x + column / columns;
    const bool fits = column + columns_of(concat(x)) <= map.width();
    if (x % every == 0 && fits) screen.write({corner.x + column, 0}, concat(x), {Ink::faint});
  }
  for (int row = 0; row < map.height(); ++row) {
    const std::string y = concat(first.y + row * rows);
    screen.write({corner.x - 1 - columns_of(y), corner.y + row}, y, {Ink::faint});
  }
  return screen;
}

}  // namespace wend::render
