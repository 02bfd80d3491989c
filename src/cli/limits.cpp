#include "cli/limits.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "cli/figures.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"

namespace wend::cli {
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

std::string progress_line(const Progress& progress) {
  std::vector<std::string> parts;
  if (progress.best) parts.push_back(concat("best ", *progress.best));
  if (progress.lower_bound) parts.push_back(concat("bound ", *progress.lower_bound));
  if (progress.states > 0) {
    parts.push_back(rounded(static_cast<double>(progress.states) / progress.seconds) + " states/s");
  }
  if (const double done = progress.fraction_done.value_or(0); done > 0 && done < 1) {
    parts.push_back(concat(static_cast<int>(done * 100), "% done"));
    parts.push_back(concat("about ", duration(progress.seconds * (1 - done) / done), " left"));
  }
  return concat(progress.phase.empty() ? "searching" : progress.phase, ", ",
                duration(progress.seconds), parts.empty() ? "" : ": ", join(parts, ", "));
}

void show_progress(const Progress& progress) {
  try_flush();  // earlier results need not wait for a long search
  if (progress.seconds < 1 || !can_show_status()) return;
  show_status(progress_line(progress).substr(0, columns(STDERR_FILENO) - 1));
}

}  // namespace

OptionGroup limit_options() {
  return {
      "Limits",
      {{"--time-limit", "SECONDS", "stop a search after this long, with the best that is known"},
       {"--memory-limit", "SIZE",
        "stop a search at this much memory, such as 512M (default: half of what the process "
        "may use)"},
       {"--threads", "N", "use this many threads (default: one for each core)"}}};
}

Limits limits_from(const Arguments& arguments) {
  return {.seconds = arguments.real("--time-limit", 0, 1e9),
          .memory_bytes = arguments.bytes("--memory-limit"),
          .threads = static_cast<unsigned>(arguments.whole("--threads", 1, 1024).value_or(0)),
          .cancel = &interrupt_seen,
          .on_progress = show_progress};
}

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

}  // namespace wend::cli
