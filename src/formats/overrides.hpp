#pragma once

#include <optional>
#include <string_view>

#include "wend/read.hpp"

namespace wend {

/// Puts the options' start, exit and goal in place of the file's. The goal is that of the options,
/// else the `stated` one, else an exit if there is one, else the keys. If an option was applied,
/// it validates the maze, and an error begins with the file's name.
void apply_overrides(Maze& maze, const ReadOptions& options, std::string_view file,
                     std::optional<Goal> stated = std::nullopt);

}  // namespace wend
