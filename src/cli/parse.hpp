#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace wend::cli {

/// Reads the words after the command's name. Every command also takes --help.
[[nodiscard]] Arguments parse(const Command& command, std::span<const char* const> words);

/// "; did you mean solve?", or nothing if no name is close to what was typed.
[[nodiscard]] std::string suggestion(std::string_view typed,
                                     const std::vector<std::string_view>& names);

}  // namespace wend::cli
