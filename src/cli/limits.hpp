// From --time-limit, --memory-limit and --threads to `Limits`, with Ctrl-C and the progress line.
#pragma once

#include "cli/command.hpp"
#include "wend/core.hpp"

namespace wend::cli {

/// --time-limit, --memory-limit and --threads
[[nodiscard]] OptionGroup limit_options();

/// The limits that the options ask for. A search that takes over a second shows its progress, if
/// standard error is a terminal; clear `on_progress` to prevent that.
[[nodiscard]] Limits limits_from(const Arguments& arguments);

/// From now on Ctrl-C cancels searches. If the program has not ended a second later, another
/// Ctrl-C ends it. `for_each_puzzle` calls this itself.
void catch_interrupts();

[[nodiscard]] bool interrupted();

}  // namespace wend::cli
