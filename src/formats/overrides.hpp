#pragma once

#include <optional>
#include <string_view>

#include "wend/read.hpp"

namespace wend {

/// The exit and the targets, if there are any, and else the keys.
[[nodiscard]] Goal usual_goal(const Maze& maze);

/// Puts the options' start, exit and goal in place of the file's. The goal is that of the options,
/// else the `stated` one, else the usual one. If an option was applied,
/// it validates the maze, and an error begins with the file's name.
void apply_overrides(Maze& maze, const ReadOptions& options, std::string_view file,
                     std::optional<Goal> stated = std::nullopt);

}  // namespace wend
