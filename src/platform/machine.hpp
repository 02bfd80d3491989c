// What the system lets this process use.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace wend {

/// Half of what the machine, the control group and the process's own limits allow.
[[nodiscard]] std::size_t default_memory_limit();

/// The cores' worth of time that the control group allows, rounded up. `root` is the folder that
/// holds proc/ and sys/.
[[nodiscard]] std::optional<unsigned> cpu_quota(const std::string& root = "");

/// The cores that this process may run on, and has the quota to keep busy.
[[nodiscard]] unsigned available_cores();

}  // namespace wend
