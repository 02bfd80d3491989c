// The commands that are about the program itself.
#pragma once

#include <vector>

#include "wend/api.hpp"

namespace wend::cli {

[[nodiscard]] api::Command completions_command();
[[nodiscard]] api::Command manual_command();

/// The library's commands and these, in the order of --help.
[[nodiscard]] std::vector<api::Command> program_commands();

}  // namespace wend::cli
