// A text map and its legend in one file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wend/read.hpp"

namespace wend::editors {

inline constexpr std::string_view legend_divider = "--- legend ---";

struct LevelFile {
  std::string map;
  std::string legend;  ///< after blank lines, so that its lines keep their numbers
};

/// The legend follows the line "--- legend ---", or begins as one from `to_text_level` does.
/// Nothing if the file holds none.
[[nodiscard]] std::optional<LevelFile> split_level_file(Source source);

}  // namespace wend::editors
