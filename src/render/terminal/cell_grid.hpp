// The cells of a maze as characters.
//
// Up close, a cell is two columns wide, which is about square. From afar, a character is two cells,
// one above the other, drawn as a half block; a letter then takes the place of both.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/characters.hpp"
#include "render/labels.hpp"
#include "render/terminal/screen.hpp"

namespace wend::render {

[[nodiscard]] Look look_of(const Badge& badge);
/// One or two characters. An exit is written as on a text map, since not every terminal has a flag.
[[nodiscard]] std::string label_of(const Badge& badge);

/// What is to be seen in the cells of a rectangle.
class CellGrid {
 public:
  struct Cell {
    Ink ground = Ink::floor;
    std::optional<Ink> trace;  // of a bot or a walker
    unsigned sides = 0;        // by which walkers came and went
    int rank = 0;              // of the label: the later it was put, the more it matters
    std::u32string label;
    std::u32string_view texture;  // two characters, seen where there is no label or trace
    bool marked = false;          // a message names it
    Look look;
  };

  CellGrid(const Maze& maze, Place corner, Place size);

  [[nodiscard]] Place size() const { return size_; }
  [[nodiscard]] const Cell& seen(int x, int y) const {
    return cells_[static_cast<std::size_t>(y) * size_.x + x];
  }

  Cell& at(Place place) {
    const Place inside{place.x - corner_.x, place.y - corner_.y};
    if (inside.x < 0 || inside.x >= size_.x || inside.y < 0 || inside.y >= size_.y) return unseen_;
    return cells_[static_cast<std::size_t>(inside.y) * size_.x + inside.x];
  }

  void label(Place place, std::string_view text, Look look) {
    Cell& cell = at(place);
    cell.label = characters_of(text).substr(0, 2);
    cell.look = look;
    cell.rank = ++labels_;
  }
  void label(Place place, const Badge& badge) { label(place, label_of(badge), look_of(badge)); }
  /// As a label or, if it is a kind of floor, as a texture.
  void add(Place place, const Badge& badge);

 private:
  Place corner_;
  Place size_;
  std::vector<Cell> cells_;
  Cell unseen_;
  int labels_ = 0;
};

struct MazeGlyphs {
  char32_t wall = U'#';  ///< where there is no colour; a full block always
  std::u32string_view trail = U"●╵╶╰╷│╭├╴╯─┴╮┤┬┼";  ///< by the sum of `side_of`
};

[[nodiscard]] Screen close_up(const CellGrid& grid, int columns, bool colour,
                              const MazeGlyphs& glyphs = {});
[[nodiscard]] Screen from_afar(const CellGrid& grid);

/// The columns and rows that `with_axes` adds.
[[nodiscard]] Place axes_size(const Maze& maze);
/// Puts coordinates above and beside a map. `first` is its top left cell, and a cell takes
/// `columns` columns, and a row `rows` cells.
[[nodiscard]] Screen with_axes(const Screen& map, const Maze& maze, Place first, int columns,
                               int rows);

}  // namespace wend::render
