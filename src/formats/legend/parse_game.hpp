// The parts of a legend that are about a game's several levels. docs/games.md describes them.
#pragma once

#include "formats/document.hpp"
#include "formats/legend/legend.hpp"

namespace wend::editors {

/// `goal`, `walkers` and `max_steps`, of the whole legend or of one of its `levels`.
[[nodiscard]] LevelRule settings_of_level(const Node& table);

/// `floors`, `worlds`, `separate`, `levels` and `accept`.
void parse_game(const Node& file, Legend& legend);

}  // namespace wend::editors
