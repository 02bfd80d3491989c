#pragma once

#include <string>
#include <vector>

#include "wend/api.hpp"

namespace wend::cli {

/// "wend check [OPTIONS] [FILE] [ROUTE]"
[[nodiscard]] std::string synopsis(const api::Command& command);
/// "-o, --output OUT"
[[nodiscard]] std::string spelling(const api::Option& option);

/// The text of `wend COMMAND --help`.
[[nodiscard]] std::string help(const api::Command& command, const api::Display& display);
/// The text of `wend --help`.
[[nodiscard]] std::string overview(const std::vector<api::Command>& commands,
                                   const api::Display& display);

}  // namespace wend::cli
