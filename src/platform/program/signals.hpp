#pragma once

#include <atomic>

namespace wend {

/// A closed pipe or a file that grows too large is then an error like any other.
void ignore_write_signals();

/// From now on Ctrl-C sets `interrupt_flag`. If the program has not ended a second later, another
/// Ctrl-C ends it.
void catch_interrupts();

[[nodiscard]] const std::atomic<bool>& interrupt_flag();

}  // namespace wend
