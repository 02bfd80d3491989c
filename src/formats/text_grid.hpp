// Finds the rows of a map in a text, however it was pasted, for any set of symbols.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decode.hpp"
#include "wend/core.hpp"

namespace wend {

/// What a character means, as far as it takes to tell rows from titles and to spot a cut row.
enum class Symbol : std::uint8_t { unknown, wall, floor, start, other };

struct Alphabet {
  std::function<Symbol(char32_t)> meaning;
  std::string_view hint;  ///< ends the message about an unknown symbol
  /// For a cell of several characters, such as "10". Unset, all such cells are unknown.
  std::function<Symbol(std::string_view)> word_meaning;
  /// A legend itself names the space, so that it never parts cells unless the options say so.
  bool names_space = false;
  /// The meanings are a draft's guesses: `Symbol::other` is any symbol that may be a cell.
  bool guessed = false;
};

/// The map without its fence, title, indent and trailing blanks, or out of a list of strings.
/// It is within the size limit and has no cut row. The caller looks at every character anyway,
/// so it is for the caller to `refuse_symbol` where one is unknown. The text must outlive the grid.
class TextGrid {
 public:
  TextGrid(const Text& text, Alphabet alphabet,
           const std::function<void(const std::string&)>& on_note);

  /// Pieces of the text, one character a cell. What a row lacks of `width()` is wall.
  [[nodiscard]] const std::vector<std::string_view>& rows() const { return rows_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }

  /// Where a cell stands in the file. For messages, not for loops.
  [[nodiscard]] Location locate(Place place) const;
  [[noreturn]] void refuse_symbol(Place place) const;

 private:
  [[nodiscard]] std::size_t length(std::string_view row) const;
  [[nodiscard]] std::string_view from_cell(Place place) const;
  [[nodiscard]] bool has_open_cell(std::string_view cells) const;
  [[nodiscard]] bool top_lost_its_indent() const;
  void drop_indent();
  void drop_trailing_blanks();
  void measure();
  [[nodiscard]] int find_cut_row() const;
  [[noreturn]] void refuse_cut_row(int y) const;

  const Text* text_;
  Alphabet alphabet_;
  std::vector<std::string_view> rows_;
  int width_ = 0;
};

}  // namespace wend
