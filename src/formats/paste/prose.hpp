// What a line beside a map is, by its own spelling.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/paste/paste.hpp"

namespace wend {

struct Spelling {
  std::size_t letters = 0;
  std::size_t words = 0;
  bool has_title_word = false;  ///< such as "level" or "input"
  bool pronounceable = false;   ///< as "Cave" is, and "aAbB" and "abc" are not
  bool capital_first = false;
  bool mixed_case = false;  ///< words run together, as in "aBc", and not as in "BigCave"
};

[[nodiscard]] Spelling spelling_of(std::string_view line);

/// Words in any script, and perhaps a number: "Ex1", "No. 1", "Café", "地下室".
[[nodiscard]] bool is_label(std::string_view line);

/// The numbers of a line such as "3 5", "3,5" or "3x5"; none if it holds anything else.
[[nodiscard]] std::vector<std::size_t> sizes_in(std::string_view line);

/// Whether the numbers are those of the rows and columns, in either order, or a square's side.
[[nodiscard]] bool gives_size(const std::vector<std::size_t>& sizes, std::size_t width,
                              std::size_t height);

/// Notes what is skipped above and below a map, and refuses a size line that the map belies.
void skip_captions(const Paste& paste, LineSpan above, LineSpan below, std::size_t width,
                   std::size_t height);

}  // namespace wend
