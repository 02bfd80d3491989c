#pragma once

#include <optional>

#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend {

/// The maze, if `options` or the file has a legend, with the start, exit and goal of `options` in
/// place. An editor's file with no legend is an error. Otherwise nothing.
[[nodiscard]] std::optional<Maze> read_with_legend(Source source, const ReadOptions& options);

}  // namespace wend
