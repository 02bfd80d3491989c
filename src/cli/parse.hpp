#pragma once

#include <span>

#include "wend/api.hpp"

namespace wend::cli {

/// Sorts the words after the command's name into options and operands; the library judges them.
/// It reads `--name VALUE`, `--name=VALUE`, `-o VALUE` and `-oVALUE`, and only operands after `--`.
void parse(const api::Command& command, std::span<const std::string> words, api::Request& request);

}  // namespace wend::cli
