// The two questions that are asked both alone and in a report, each put to the analysis that
// supports the maze's rules.
#pragma once

#include <cstddef>
#include <optional>

#include "core/budget.hpp"
#include "maze/analysis/cause.hpp"
#include "maze/rules.hpp"
#include "wend/explain.hpp"

namespace wend::analysis {

/// The shortcuts in this folder take it that picking something up never hurts. Other mazes go to
/// those in `board/`.
inline constexpr MazeRules supported_rules =
    monotone_rules | MazeRules{MazeRule::chests, MazeRule::warps};

/// For a maze that is known to be unsolvable, and has no `max_steps`.
[[nodiscard]] Cause cause_of_no_route(const Maze& maze);

/// A player who has run out of steps is not stuck, so a limit on them only hides the soft-locks
/// that lie beyond it. `maze` is without that limit.
[[nodiscard]] SoftLock softlock_within(const Maze& maze, std::optional<std::size_t> max_steps,
                                       Budget& budget);

}  // namespace wend::analysis
