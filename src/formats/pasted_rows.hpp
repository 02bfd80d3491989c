// Tells the lines of a map from what was pasted with them.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text_grid.hpp"

namespace wend {

struct PastedRows {
  std::vector<std::string_view> rows;  ///< at least one
  bool quoted = false;                 ///< from a list of strings, where blanks are no margin
};

[[nodiscard]] PastedRows find_rows(const Text& text, const Alphabet& alphabet,
                                   const std::function<void(const std::string&)>& on_note);

/// Whether the text begins as a list of strings does: `["`, `grid = ["` or `Input: grid = ["`.
[[nodiscard]] bool begins_string_list(std::string_view text);

/// `where` is the first cell that is too far south, or east.
[[noreturn]] void refuse_map_size(const Location& where, std::string_view rows_or_columns);

}  // namespace wend
