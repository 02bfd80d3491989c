#ifndef _WIN32
#include <csignal>
#include <cstdint>
#include <ctime>

#include "platform/program/signals.hpp"

namespace wend {
namespace {

std::atomic<bool> interrupt_seen = false;
std::atomic<std::int64_t> first_interrupt_ms = 0;

void on_interrupt(int signal) {
  timespec clock{};
  clock_gettime(CLOCK_MONOTONIC, &clock);
  const std::int64_t now_ms = clock.tv_sec * 1000 + clock.tv_nsec / 1'000'000;
  if (!interrupt_seen) {
    first_interrupt_ms = now_ms;
    interrupt_seen = true;
  } else if (now_ms - first_interrupt_ms > 1000) {  // `timeout` sends two signals at once
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
}

const std::atomic<bool>& interrupt_flag() { return interrupt_seen; }

}  // namespace wend
#endif
