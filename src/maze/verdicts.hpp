// The referee's verdicts, in words.
#pragma once

#include <string>

#include "maze/referee.hpp"

namespace wend {

/// Which rule a step from this position breaks.
[[nodiscard]] std::string why_refused(const Referee& referee, PositionView position, Step step,
                                      const Refusal& refusal);

/// What the goal still lacks; empty once it is met.
[[nodiscard]] std::string what_is_missing(const Referee& referee, PositionView position);

/// What the doors of a kind ask for: "key a", "3 coin keys", "key h or the rope key".
[[nodiscard]] std::string keys_wanted(const Maze& maze, std::size_t kind);

}  // namespace wend
