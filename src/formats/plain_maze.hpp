#pragma once

#include "formats/decode.hpp"
#include "wend/read.hpp"

namespace wend {

/// A maze in the usual symbols, which need no legend.
[[nodiscard]] Maze read_plain_maze(const Text& text, const ReadOptions& options);

}  // namespace wend
