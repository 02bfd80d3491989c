#include <algorithm>

#include "core/utf8.hpp"
#include "formats/paste/rows.hpp"
#include "formats/words.hpp"

namespace wend {
namespace {

bool ends_cell(char byte, char separator) {
  return byte == separator || (separator == ' ' && is_blank(byte));
}

std::string_view skip_padding(std::string_view text, char separator) {
  while (!text.empty() && is_blank(text.front()) && (separator != '\t' || text.front() != '\t'))
    text.remove_prefix(1);
  return text;
}

/// Takes a cell in quotes, if the row goes on with one. A quote may be a symbol too.
std::optional<std::string_view> take_quoted_cell(std::string_view& row, char separator) {
  const char quote = quote_at(row);
  if (quote == 0) return std::nullopt;
  std::string_view rest = row;
  take_character(rest);
  const std::string_view inside = rest;
  for (std::size_t length = 0; !rest.empty(); ++length) {
    const std::string_view cell(piece_start(inside), piece_start(rest));
    const bool closes = straight_quote(take_character(rest)) == quote;
    if (closes && (rest.empty() || ends_cell(rest.front(), separator) || is_blank(rest.front()))) {
      row = rest;
      return cell == "\"\"" ? cell.substr(1) : cell;  // as CSV writes a quote
    }
    if (length > 0 && !rest.empty() && ends_cell(rest.front(), separator)) break;
  }
  return std::nullopt;
}

Lines split_by_stride(std::string_view row, std::size_t stride) {
  Lines cells;
  for (std::size_t column = 0; !row.empty() && cells.size() <= Maze::max_side; ++column) {
    const char* start = piece_start(row);
    take_character(row);
    if (column % stride == 0) cells.emplace_back(start, piece_start(row));
  }
  return cells;
}

}  // namespace

Lines split_cells(std::string_view row, const Parting& parting) {
  if (parting.stride > 0) return split_by_stride(row, parting.stride);
  const char separator = parting.character();
  Lines cells;
  while (cells.size() <= Maze::max_side) {
    row = skip_padding(row, separator);
    if (separator == ' ' && row.empty()) break;
    const std::string_view start = row;
    const std::optional<std::string_view> quoted = take_quoted_cell(row, separator);
    std::size_t size = 0;
    while (size < row.size() && !ends_cell(row[size], separator)) ++size;
    const bool is_whole = quoted && trim(row.substr(0, size)).empty();
    cells.push_back(is_whole ? *quoted : trim_back(spanning(start, row.substr(0, size))));
    if (size == row.size()) break;
    row.remove_prefix(size + 1);
  }
  return cells;
}

bool is_rectangle(LineSpan rows, const Parting& parting) {
  const std::size_t width = split_cells(rows.front(), parting).size();
  return std::ranges::all_of(
      rows, [&](std::string_view row) { return split_cells(row, parting).size() == width; });
}

}  // namespace wend
