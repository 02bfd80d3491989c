// What the system lets this process use.
#pragma once

#include <cstddef>

namespace wend {

/// Half of what the machine, the control group and the process's own limits allow.
[[nodiscard]] std::size_t default_memory_limit();

/// The cores that this process may run on.
[[nodiscard]] unsigned available_cores();

}  // namespace wend
