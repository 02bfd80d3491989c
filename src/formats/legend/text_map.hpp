#pragma once

#include <vector>

#include "formats/legend/legend.hpp"
#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// A map of characters, in which only the symbols that the legend names exist. Several
/// floors are laid below one another. The options must have a dossier.
[[nodiscard]] Maze read_text_map(const std::vector<Source>& floors, Legend& legend,
                                 const ReadOptions& options);

}  // namespace wend::editors
