// A pasted text with the alphabet of its map, and the questions that all steps ask of its lines.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "formats/alphabet.hpp"
#include "formats/decode.hpp"
#include "wend/read.hpp"

namespace wend {

using Lines = std::vector<std::string_view>;
using LineSpan = std::span<const std::string_view>;

/// How many symbols of each meaning there are, blanks aside.
struct Census {
  std::array<std::size_t, 5> counts{};
  std::size_t total = 0;

  std::size_t operator[](Symbol symbol) const { return counts[static_cast<std::size_t>(symbol)]; }
  void add(Symbol symbol) {
    ++counts[static_cast<std::size_t>(symbol)];
    ++total;
  }
  [[nodiscard]] std::size_t ground() const {
    return (*this)[Symbol::wall] + (*this)[Symbol::floor];
  }
  [[nodiscard]] bool mostly_known() const { return 2 * (*this)[Symbol::unknown] < total; }
};

struct Paste {
  const Text& text;
  const Alphabet& alphabet;
  const ReadOptions& options;

  [[nodiscard]] bool knows(char32_t character) const {
    return alphabet.meaning(character) != Symbol::unknown;
  }
  /// Of a cell with any number of characters. An empty one is a space.
  [[nodiscard]] Symbol meaning_of(std::string_view cell) const;
  [[nodiscard]] Census census_of(std::string_view line) const;
  [[nodiscard]] bool is_all_symbols(std::string_view line) const {
    return census_of(line)[Symbol::unknown] == 0;
  }
  [[nodiscard]] bool is_all_wall(std::string_view line) const;
  /// Letters are keys and doors too, but a row is mostly wall and floor.
  [[nodiscard]] bool reads_as_words(std::string_view line) const;
  /// Neither blank nor words.
  [[nodiscard]] bool is_row(std::string_view line) const;
  /// From the first row to the last.
  [[nodiscard]] LineSpan between_words(LineSpan lines) const;
  /// A gap or two is let pass: an exit may lie in the wall, and a damaged row is to be reported
  /// as such, and not its title.
  [[nodiscard]] bool is_walled(LineSpan rows) const;

  /// `piece` is part of the text, and gives the message its place.
  void note(std::string_view piece, std::string_view message) const;
  /// Quotes the first line that is not blank, if there is one.
  void note_skipped(std::string_view what, LineSpan lines) const;
  [[noreturn]] void fail(std::string_view piece, std::string_view cause) const;
};

[[nodiscard]] bool is_blank_line(std::string_view line);
void drop_outer_blank_lines(Lines& lines);
/// Some ways of copying put an empty line after every line.
void undo_double_spacing(Lines& lines);
/// The fewest blanks that a line begins with, blank lines aside.
[[nodiscard]] std::size_t least_indent(LineSpan lines);
/// From the start of one piece of a text to the end of another.
[[nodiscard]] std::string_view spanning(std::string_view first, std::string_view last);
/// The lines, with the one that holds `at` cut short before it, or begun after it.
[[nodiscard]] Lines lines_before(LineSpan lines, const char* at);
[[nodiscard]] Lines lines_after(LineSpan lines, const char* at);

/// `where` is the first cell that is too far south, or east.
[[noreturn]] void refuse_map_size(const Location& where, std::string_view rows_or_columns);

}  // namespace wend
