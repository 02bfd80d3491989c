// Pictures, pages and the terminal's animation and game. Link with wend::render.
#pragma once

#include <string>
#include <vector>

#include "wend/api.hpp"

namespace wend::api {

/// `commands`, with `show` and `play`.
[[nodiscard]] std::vector<Command> all_commands();

/// A route on its puzzle in a few lines of text, as far as the rules allow it; for `Host::sketch`.
/// Empty if the puzzle is too large to read.
[[nodiscard]] std::string sketch(const Puzzle& puzzle, const Route& route, const Display& display);

}  // namespace wend::api
