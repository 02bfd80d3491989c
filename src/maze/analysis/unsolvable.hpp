// Why a maze cannot be solved, or a thing in it reached, in a designer's words.
#pragma once

#include <cstddef>
#include <string>

#include "maze/analysis/access.hpp"
#include "maze/analysis/cause.hpp"
#include "wend/maze.hpp"

namespace wend::analysis {

/// For a maze that is known to be unsolvable. It searches no routes.
[[nodiscard]] std::string why_unsolvable(const Maze& maze, Moment moment = Moment::start);
[[nodiscard]] Cause why_unsolvable(const Maze& maze, const Access& access, Budget& budget,
                                   Moment moment = Moment::start);

/// "behind door B at 7,3, whose key ...", "beyond the one-way cell at ..." or "sealed off ...", for
/// a thing of `access` that is not reached.
[[nodiscard]] Cause what_keeps_out(const Maze& maze, const Access& access,
                                   const Access::Thing& thing);

}  // namespace wend::analysis
