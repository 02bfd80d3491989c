// Takes over the terminal for `show` and `play`, and gives it back as it was: at the end, on an
// error, on Ctrl-C, for the length of a Ctrl-Z, and when the program is told to terminate.
#pragma once

#include "render/terminal/interactive.hpp"

namespace wend::cli {

/// Standard output is a terminal that can move its cursor, and there is a keyboard to read.
[[nodiscard]] bool can_interact();

/// Runs until it is over, or until Q, Escape or Ctrl-C is pressed. Needs `catch_interrupts`.
void interact(render::Interactive& interactive);

}  // namespace wend::cli
