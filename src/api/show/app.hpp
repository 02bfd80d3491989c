// What the web app asks beyond the program's commands. These keep no state, and print JSON that
// web/app/types.js describes. They change with the app, and are no public interface.
#pragma once

#include <vector>

#include "wend/api.hpp"

namespace wend::api {

/// `all_commands`, with `levels`, `outline`, `scene`, `turn`, `tools` and `edit`.
[[nodiscard]] std::vector<Command> app_commands();

/// A command that reads a puzzle as all others do, and has these options too.
[[nodiscard]] Command app_command(std::string_view name, std::vector<Option> options,
                                  Exit (*run)(const Call&));

[[nodiscard]] Command tools_command();
[[nodiscard]] Command edit_command();

}  // namespace wend::api
