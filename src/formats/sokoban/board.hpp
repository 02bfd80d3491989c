// Sokoban levels in XSB notation: a collection is cut into boards, and each board becomes a maze.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decode.hpp"
#include "wend/read.hpp"

namespace wend::sokoban_files {

/// The rows of one level as the file has them, which may be with run lengths.
struct Board {
  struct Line {
    std::string text;
    std::string_view source;  ///< a piece of the file's text, for messages
  };
  std::string title;
  std::vector<Line> lines;
  bool may_be_part = false;  ///< the file has walls that belong to no level
};

/// Whether a line has only the symbols of a board, run lengths and row ends.
[[nodiscard]] bool is_board_line(std::string_view line);

/// The 12 of "12", "Level 12" or "12 The cellar".
[[nodiscard]] std::optional<std::int64_t> number_of_title(std::string_view title);

/// The boards of a text collection, or of one in XML. None if the text is not Sokoban.
[[nodiscard]] std::vector<Board> boards_in_text(const Text& text);
[[nodiscard]] std::vector<Board> boards_in_xml(const Text& text);

/// `cells_left` is how many more cells the levels of the file may have.
[[nodiscard]] Maze read_board(const Text& text, const Board& board, const ReadOptions& options,
                              std::size_t& cells_left);

/// One level that was pasted as any map may be: in a list, in a quote, or with its cells parted.
/// Nothing if the text is no such map.
[[nodiscard]] std::optional<Maze> read_pasted_board(const Text& text, const ReadOptions& options);

}  // namespace wend::sokoban_files
