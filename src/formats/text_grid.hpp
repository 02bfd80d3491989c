// Finds the rows of a map in a text, however it was pasted, for any set of symbols.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/alphabet.hpp"
#include "formats/decode.hpp"
#include "formats/paste/rows.hpp"
#include "wend/read.hpp"

namespace wend {

/// The map without its fence, title, indent, separators and trailing blanks, or out of a list.
/// It is within the size limit and has no cut row. The caller looks at every character anyway,
/// so it is for the caller to `refuse_symbol` where one is unknown. The text must outlive the grid.
class TextGrid {
 public:
  /// Of the options it heeds `separator` and `on_note`.
  TextGrid(const Text& text, Alphabet alphabet, const ReadOptions& options);
  TextGrid(const TextGrid&) = delete;
  TextGrid& operator=(const TextGrid&) = delete;

  /// One character a cell. What a row lacks of `width()` is wall.
  [[nodiscard]] const std::vector<std::string_view>& rows() const { return rows_; }
  /// The cell that a character of `rows` stands for: itself, or a word such as "10".
  [[nodiscard]] std::string spell(char32_t character) const;
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] bool is_parted() const { return parting_.has_value(); }
  /// What parts the cells, unless they stand in a list.
  [[nodiscard]] Separator separator() const;

  /// Where a cell stands in the file. For messages, not for loops.
  [[nodiscard]] Location locate(Place place) const;
  [[noreturn]] void refuse_symbol(Place place) const;

 private:
  [[nodiscard]] Symbol meaning(char32_t character) const;
  [[nodiscard]] std::size_t length(std::string_view row) const;
  [[nodiscard]] std::string_view from_cell(Place place) const;
  [[nodiscard]] bool has_open_cell(std::string_view cells) const;
  [[nodiscard]] bool top_lost_its_indent() const;
  void join_cells();
  void drop_empty_columns();
  void drop_indent();
  void drop_trailing_blanks();
  void measure();
  [[nodiscard]] int find_cut_row() const;
  [[noreturn]] void refuse_cut_row(int y) const;

  const Text* text_;
  Alphabet alphabet_;
  std::vector<std::string_view> rows_;
  int width_ = 0;
  bool ascii_;
  bool from_list_ = false;

  // If the cells are parted, `rows_` are views of `joined_` and not of the text.
  std::optional<Parting> parting_;
  std::vector<std::string_view> parted_rows_;
  std::vector<std::string> joined_;
  std::vector<std::string_view> words_;
  std::size_t empty_columns_ = 0;  // on the left
};

/// `unknown symbol "?"`, and the hint.
[[nodiscard]] std::string unknown_symbol(std::string_view symbol, std::string_view hint);

}  // namespace wend
