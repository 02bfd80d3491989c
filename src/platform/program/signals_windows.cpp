#ifdef _WIN32
#include <cstdint>

#include "platform/program/signals.hpp"
#include "platform/windows.hpp"

namespace wend {
namespace {

std::atomic<bool> interrupt_seen = false;
std::atomic<std::uint64_t> first_interrupt_ms = 0;

/// Returning false lets the system end the program.
BOOL WINAPI on_interrupt(DWORD event) {
  if (event != CTRL_C_EVENT) return FALSE;
  if (!interrupt_seen) {
    first_interrupt_ms = GetTickCount64();
    interrupt_seen = true;
  }
  return GetTickCount64() - first_interrupt_ms <= 1000 ? TRUE : FALSE;
}

}  // namespace

void ignore_write_signals() {}  // a failed write is only ever an error here

void catch_interrupts() {
  [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(on_interrupt, TRUE);
}

const std::atomic<bool>& interrupt_flag() { return interrupt_seen; }

}  // namespace wend
#endif
