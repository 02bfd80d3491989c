#pragma once

#include "formats/legend/legend.hpp"
#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// A map of characters, in which only the symbols that the legend names exist.
[[nodiscard]] Maze read_text_map(Source source, Legend& legend, const ReadOptions& options);

}  // namespace wend::editors
