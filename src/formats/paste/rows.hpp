// Tells the rows of a map from what was pasted with them, in steps that have a file each.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/paste/paste.hpp"

namespace wend {

/// How a row falls into cells.
struct Parting {
  Separator separator = Separator::space;  ///< a space stands for any run of blanks
  std::size_t stride = 0;  ///< if not 0, a cell stands every so many characters and may be a space
  bool in_list = false;    ///< the rows are the inner lists of a list

  [[nodiscard]] char character() const { return "  \t,;"[static_cast<std::size_t>(separator)]; }
};

struct PastedRows {
  Lines rows;                      ///< at least one
  bool quoted = false;             ///< from a list, where blanks are no margin
  std::optional<Parting> parting;  ///< absent if each character is a cell
};

[[nodiscard]] PastedRows find_rows(const Paste& paste);

/// The lines from the first that is not blank to the last.
[[nodiscard]] Lines split_lines(const Text& text);

/// Removes the "> " that quotes each row of a walled map.
void drop_quote_marks(const Paste& paste, Lines& lines);

/// Keeps what is inside a Markdown fence or a string of several lines. Says whether there was one.
bool drop_fence(const Paste& paste, Lines& lines);

/// The rows of a list of strings, or of a list of lists, in any programming language.
[[nodiscard]] std::optional<PastedRows> find_list(const Paste& paste, LineSpan lines);

/// The rows, if separators part their cells. The lines of a list hold no title.
[[nodiscard]] std::optional<PastedRows> find_parted_rows(const Paste& paste, LineSpan lines,
                                                         bool from_list);

/// Pieces of the row, without their quotes. It stops at one more than a map may have.
[[nodiscard]] Lines split_cells(std::string_view row, const Parting& parting);

[[nodiscard]] bool is_rectangle(LineSpan rows, const Parting& parting);

/// Drops the title, the size line and the closing words of a map with one character a cell.
void drop_captions(const Paste& paste, Lines& lines);

}  // namespace wend
