#include "formats/paste/spaces.hpp"

#include <algorithm>
#include <numeric>

#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

/// What the rows show, if blanks part their cells.
struct Spacing {
  std::size_t stride = 0;      ///< the greatest that suits the columns of all cells
  std::size_t solid_rows = 0;  ///< with characters side by side that are not one cell
  std::size_t widest = 0;
  bool words = false;  ///< cells of several characters, or in quotes
  bool dots = false;   ///< floor that is no space
  bool gaps = false;   ///< several spaces in a row
  bool row_of_walls = false;
};

Spacing measure_spacing(const Paste& paste, LineSpan rows) {
  Spacing spacing;
  const std::size_t indent = least_indent(rows);
  for (const std::string_view row : rows) {
    const Lines cells = split_cells(row, {});
    bool solid = false;
    bool dots = false;
    std::size_t column = 0;
    const char* counted_to = piece_start(row) + std::min(indent, row.size());
    for (const std::string_view cell : cells) {
      const std::string_view before(piece_start(row), piece_start(cell));
      if (count_characters(cell) != 1 || (!before.empty() && !is_blank(before.back())))
        (is_spaced_cell(paste, cell) ? spacing.words : solid) = true;
      dots |= paste.meaning_of(cell) == Symbol::floor;
      column += count_characters({counted_to, piece_start(cell)});
      counted_to = piece_start(cell);
      spacing.stride = std::gcd(spacing.stride, column);
    }
    spacing.solid_rows += solid ? 1 : 0;
    if (spacing.solid_rows > 1) break;
    spacing.widest = std::max(spacing.widest, cells.size());
    spacing.dots |= dots && !solid;
    spacing.gaps |= trim(row).find("  ") != std::string_view::npos;
    spacing.row_of_walls |= !solid && cells.size() > 2 && paste.is_all_wall(row);
  }
  return spacing;
}

/// No program prints uneven gaps, and a row or two with no wall show no grid.
bool is_haphazard(const Paste& paste, LineSpan rows, const Spacing& spacing) {
  return spacing.gaps && spacing.stride < 2 && rows.size() < 3 &&
         std::ranges::none_of(
             rows, [&](std::string_view row) { return paste.census_of(row)[Symbol::wall] > 0; });
}

/// For rows that neither walls nor dots prove to be parted.
Parted judge_by_look(const Paste& paste, LineSpan rows, const Spacing& spacing, bool rectangle) {
  if (spacing.stride < 2)
    return spacing.dots && spacing.row_of_walls ? Parted::unclear : Parted::no;
  const bool tight = rectangle && !spacing.gaps;
  if (tight && rows.size() > 1) return spacing.widest > 2 ? Parted::yes : Parted::unclear;
  const Lines cells = split_cells(rows[0], {});
  const bool between_walls = tight && cells.size() > 2 && paste.is_all_wall(cells.front()) &&
                             paste.is_all_wall(cells.back());
  if (spacing.dots || spacing.row_of_walls || between_walls) return Parted::unclear;
  return spacing.stride == 2 ? Parted::hardly : Parted::no;
}

}  // namespace

Parted judge_spaces(const Paste& paste, LineSpan rows, Parting& parting) {
  const bool stated = paste.options.separator.has_value();
  const Spacing spacing = measure_spacing(paste, rows);
  if (spacing.solid_rows > 0) {
    const bool damaged =
        spacing.solid_rows == 1 && rows.size() > 2 && spacing.row_of_walls && spacing.dots;
    return stated ? Parted::yes : damaged ? Parted::unclear : Parted::no;
  }
  const bool rectangle = is_rectangle(rows, parting);
  if (spacing.words) return rectangle || stated ? Parted::yes : Parted::no;
  const bool on_stride = spacing.stride > 1;
  // Without other floor, a gap of three spaces is one cell of it, as `print(*row)` writes it.
  if (on_stride && !rectangle) parting.stride = spacing.stride;
  if (stated && on_stride && spacing.stride % 2 == 0 && !spacing.dots) parting.stride = 2;
  const bool walled = spacing.row_of_walls && paste.is_walled(rows);
  if (stated || (walled && (on_stride || rectangle))) return Parted::yes;
  if (rectangle && spacing.dots)
    return is_haphazard(paste, rows, spacing) ? Parted::hardly : Parted::yes;
  return judge_by_look(paste, rows, spacing, rectangle);
}

// A draft takes any name for a cell, but a space between letters is more likely floor.
bool is_spaced_cell(const Paste& paste, std::string_view cell) {
  if (paste.meaning_of(cell) == Symbol::unknown) return false;
  if (!paste.alphabet.guessed || paste.options.separator || count_characters(cell) == 1)
    return true;
  return number_in(cell) ||
         (cell.size() == 2 && cell.find_first_not_of("0123456789abcdefABCDEF") == cell.npos);
}

}  // namespace wend
