#pragma once

#include "wend/api.hpp"

namespace wend::cli {

/// The disk, the standard streams, the terminal and Ctrl-C, as the library wants them.
[[nodiscard]] api::Host program_host();

}  // namespace wend::cli
