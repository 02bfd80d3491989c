#include "render/terminal/sights.hpp"

#include <array>

#include "core/compass.hpp"
#include "maze/tiles.hpp"

namespace wend::render {
namespace {

constexpr std::u32string_view traces = U"●╵╶╰╷│╭├╴╯─┴╮┤┬┼";  // by the sum of `side_of`

void paint_cell(Screen& screen, Place at, const Sights::Sight& sight, int columns) {
  const Look look{sight.trace, sight.ground};
  const bool hatched = sight.ground == Ink::wall && !screen.colour();
  std::array<char32_t, 2> characters{U' ', U' '};
  if (hatched) characters = {U'#', U'#'};
  if (sight.ground == Ink::reached && !screen.colour()) characters[0] = U'·';
  if (sight.trace) characters[0] = traces[sight.sides];
  if ((sight.sides & side_of(Direction::east)) != 0) characters[1] = U'─';
  for (int column = 0; column < columns; ++column) {
    screen.put({at.x + column, at.y}, characters[column], look);
  }
  if (sight.label.empty()) return;
  Look letters = sight.look;
  if (letters.ground == Ink::floor) {
    letters.ground = sight.ground;
  } else if (columns == 2 && screen.colour()) {
    screen.put({at.x + 1, at.y}, U' ', letters);
  }
  for (const char32_t character : sight.label) {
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

Sights::Sights(const Maze& maze, Place corner, Place size)
    : corner_(corner), size_(size), sights_(static_cast<std::size_t>(size.x) * size.y) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Place place{corner.x + x, corner.y + y};
      const Tile tile = maze.tile(place);
      if (tile == Tile::wall) at(place).ground = Ink::wall;
      if (is_one_way(tile)) label(place, arrow(direction_of(tile)), {Ink::text, Ink::floor});
    }
  }
}

Screen close_up(const Sights& sights, int columns, bool colour) {
  Screen screen(sights.size().x * columns, sights.size().y, colour);
  for (int y = 0; y < sights.size().y; ++y) {
    for (int x = 0; x < sights.size().x; ++x) {
      paint_cell(screen, {x * columns, y}, sights.seen(x, y), columns);
    }
  }
  return screen;
}

Screen from_afar(const Sights& sights) {
  Screen screen(sights.size().x, (sights.size().y + 1) / 2, true);
  for (int y = 0; y < sights.size().y; y += 2) {
    for (int x = sights.size().x - 1; x >= 0; --x) {  // so that a wide letter stays whole
      const bool alone = y + 1 == sights.size().y;
      const Sights::Sight& upper = sights.seen(x, y);
      const Sights::Sight& lower = alone ? upper : sights.seen(x, y + 1);
      const Sights::Sight& named = upper.rank >= lower.rank ? upper : lower;
      Look look{upper.trace.value_or(upper.ground), lower.trace.value_or(lower.ground)};
      if (alone) look.ground.reset();
      screen.put({x, y / 2}, named.label.empty() ? U'▀' : named.label.front(),
                 named.label.empty() ? look : named.look);
    }
  }
  return screen;
}

}  // namespace wend::render
