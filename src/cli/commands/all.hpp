#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace wend::cli {

[[nodiscard]] Command solve_command();
[[nodiscard]] Command count_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command distances_command();
[[nodiscard]] Command explain_command();
[[nodiscard]] Command legend_command();
[[nodiscard]] Command convert_command();
[[nodiscard]] Command show_command();
[[nodiscard]] Command play_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command examples_command();
[[nodiscard]] Command completions_command();
[[nodiscard]] Command manual_command();

/// In the order of --help.
[[nodiscard]] std::vector<Command> all_commands();
/// Builds the table of that command alone.
[[nodiscard]] std::optional<Command> find_command(std::string_view name);

}  // namespace wend::cli
