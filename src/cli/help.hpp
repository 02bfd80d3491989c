#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace wend::cli {

/// "wend check [OPTIONS] [FILE] [ROUTE]"
[[nodiscard]] std::string synopsis(const Command& command);
/// "-o, --output OUT"
[[nodiscard]] std::string spelling(const Option& option);

/// The text of `wend COMMAND --help`.
[[nodiscard]] std::string help(const Command& command);
/// The text of `wend --help`.
[[nodiscard]] std::string overview(const std::vector<Command>& commands);

}  // namespace wend::cli
