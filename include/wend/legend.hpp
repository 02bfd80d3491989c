// Writing legends. To read a map through one, see `ReadOptions` in read.hpp.
#pragma once

#include <string>
#include <vector>

#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend {

/// A commented legend for a Tiled, LDtk or text map, guessed from the usual names. Of the options
/// it heeds `level`, and `on_note` hears why, if the draft does not load as it stands.
[[nodiscard]] std::string draft_legend(Source source, const ReadOptions& options = {});

/// One legend for all of a game's maps, which must be of one format.
[[nodiscard]] std::string draft_game_legend(const std::vector<Source>& maps,
                                            const ReadOptions& options = {});

/// The contents of two files.
struct TextLevel {
  std::string map;
  std::string legend;
};

/// Any maze as a text map and a legend, which read back to the same puzzle at the same places.
[[nodiscard]] TextLevel to_text_level(const Maze& maze);

}  // namespace wend
