#include "formats/paste/paste.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/words.hpp"

namespace wend {

Symbol Paste::meaning_of(std::string_view cell) const {
  if (cell.empty()) return alphabet.meaning(' ');
  if (count_characters(cell) == 1) return alphabet.meaning(take_character(cell));
  const Symbol named = alphabet.word_meaning ? alphabet.word_meaning(cell) : Symbol::unknown;
  if (named != Symbol::unknown || !alphabet.guessed) return named;
  const bool is_name = std::ranges::all_of(
      cell, [](char byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; });
  return is_name || number_in(cell) ? Symbol::other : Symbol::unknown;
}

Census Paste::census_of(std::string_view line) const {
  Census census;
  // The beginning of a line says enough, and a line can be very long.
  while (!line.empty() && census.total <= Maze::max_side) {
    const char32_t character = take_character(line);
    if (character != ' ' && character != '\t') census.add(alphabet.meaning(character));
  }
  return census;
}

bool Paste::is_all_wall(std::string_view line) const {
  const Census census = census_of(line);
  return census[Symbol::wall] == census.total;
}

bool Paste::reads_as_words(std::string_view line) const {
  line = trim(line);
  const std::size_t hashes = std::min(line.find_first_not_of('#'), line.size());
  if (hashes > 6) return false;
  if (line.substr(hashes).starts_with(' ')) {  // a Markdown heading
    line.remove_prefix(hashes);
    if (hashes > 1 && line.ends_with(std::string(hashes, '#'))) line.remove_suffix(hashes);
  }
  const Census census = census_of(line);
  const bool sentence = census[Symbol::unknown] > 0 || std::ranges::count(trim(line), ' ') > 2;
  if (census[Symbol::start] > 0 && !sentence) return false;
  return 2 * census.ground() < census.total;
}

bool Paste::is_row(std::string_view line) const {
  return !is_blank_line(line) && !reads_as_words(line);
}

LineSpan Paste::between_words(LineSpan lines) const {
  while (!lines.empty() && !is_row(lines.front())) lines = lines.subspan(1);
  while (!lines.empty() && !is_row(lines.back())) lines = lines.first(lines.size() - 1);
  return lines;
}

bool Paste::is_walled(LineSpan rows) const {
  if (rows.size() < 3) return false;
  std::size_t gaps = 0;
  for (const std::string_view row : {rows.front(), rows.back()}) {
    const Census census = census_of(row);
    gaps += census.total - census[Symbol::wall];
  }
  for (std::string_view row : rows.subspan(1, rows.size() - 2)) {
    row = trim(row);
    if (row.empty()) continue;
    char32_t last = take_character(row);
    if (alphabet.meaning(last) != Symbol::wall) ++gaps;
    while (!row.empty()) last = take_character(row);
    if (alphabet.meaning(last) != Symbol::wall) ++gaps;
  }
  return gaps <= (rows.size() > 3 ? 2 : 1);
}

void Paste::note(std::string_view piece, std::string_view message) const {
  if (options.on_note) options.on_note(concat(text.locate(piece), ": ", message));
}

void Paste::note_skipped(std::string_view what, LineSpan lines) const {
  const auto line = std::ranges::find_if_not(lines, is_blank_line);
  if (line != lines.end()) note(trim(*line), concat("skipped ", what, ' ', in_quotes(trim(*line))));
}

void Paste::fail(std::string_view piece, std::string_view cause) const {
  text.locate(piece).fail(cause);
}

bool is_blank_line(std::string_view line) { return trim_front(line).empty(); }

void drop_outer_blank_lines(Lines& lines) {
  while (!lines.empty() && is_blank_line(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_blank_line));
}

void undo_double_spacing(Lines& lines) {
  if (lines.size() < 5) return;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].empty() != (i % 2 == 1)) return;
  }
  std::erase(lines, "");
}

std::size_t least_indent(LineSpan lines) {
  std::size_t indent = std::string_view::npos;
  for (const std::string_view line : lines)
    indent = std::min(indent, line.find_first_not_of(" \t"));
  return indent == std::string_view::npos ? 0 : indent;
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {piece_start(first), piece_end(last)};
}

Lines lines_before(LineSpan lines, const char* at) {
  Lines before;
  for (const std::string_view line : lines) {
    if (piece_start(line) < at)
      before.emplace_back(piece_start(line), std::min(piece_end(line), at));
  }
  return before;
}

Lines lines_after(LineSpan lines, const char* at) {
  Lines after;
  for (const std::string_view line : lines) {
    const char* end = piece_end(line);
    if (end > at || piece_start(line) >= at)
      after.emplace_back(std::max(piece_start(line), at), end);
  }
  return after;
}

void refuse_map_size(const Location& where, std::string_view rows_or_columns) {
  where.fail(concat("the map has too many ", rows_or_columns, "; the limit is ", Maze::max_side,
                    " x ", Maze::max_side, " cells"));
}

}  // namespace wend
