// The commands that are about the program itself.
#pragma once

#include <vector>

#include "wend/api.hpp"

namespace wend::cli {

using api::Command;
using api::Operand;
using api::Option;
using api::OptionGroup;

[[nodiscard]] inline bool runs_a_program(const Command& command) {
  return !command.operands.empty() && command.operands.front().name == "COMMAND";
}

[[nodiscard]] Command completions_command();
[[nodiscard]] Command manual_command();

/// The library's commands and these, in the order of --help.
[[nodiscard]] std::vector<Command> program_commands();

}  // namespace wend::cli
