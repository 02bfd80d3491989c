#pragma once

#include <functional>
#include <thread>

namespace wend {

/// Starts a thread on another core than the caller's. Left alone, Linux can keep a new thread
/// waiting behind its parent for longer than a short job lasts. Throws `std::system_error`.
[[nodiscard]] std::jthread start_beside(std::function<void()> work);

}  // namespace wend
