#include "cli/host.hpp"

#include "cli/output.hpp"
#include "platform/files.hpp"
#include "platform/program/raw_terminal.hpp"
#include "platform/program/signals.hpp"
#include "platform/program/streams.hpp"
#include "platform/threads.hpp"
#include "wend/show.hpp"

namespace wend::cli {
namespace {

class ProgramTerminal final : public api::Terminal {
 public:
  Window window() override {
    const bool disturbed = terminal_.obey_signals();
    const auto [columns, rows] = window_size(Stream::output);
    return {columns, rows, disturbed};
  }
  std::optional<std::string> read_keys(int milliseconds) override {
    return terminal_.read_keys(milliseconds);
  }

 private:
  RawTerminal terminal_;
};

std::size_t columns_of(Stream stream) {
  const int columns = window_size(stream).columns;
  return columns > 0 ? static_cast<std::size_t>(columns) : api::Display().columns;
}

void show_progress(const Progress& progress) {
  try_flush();  // earlier results need not wait for a long search
  if (progress.seconds < 1 || !can_move_cursor(Stream::errors)) return;
  show_status(api::describe(progress).substr(0, columns_of(Stream::errors) - 1));
}

std::string read_file_or_input(const std::string& name) {
  return name == "-" ? read_stream(standard_input(), "stdin") : read_file(name);
}

}  // namespace

api::Host program_host() {
  api::Display display;
  if (is_terminal(Stream::output)) display = {columns_of(Stream::output), true, can_use_colour()};
  return {.read = read_file_or_input,
          .read_linked = read_regular_file,
          .identify = file_identity,
          .write = write_file,
          .print = print,
          .flush = flush,
          .note = note,
          .display = display,
          .input_is_terminal = is_terminal(Stream::input),
          .cancel = &interrupt_flag(),
          .on_progress = show_progress,
          .on_search = catch_interrupts,  // not sooner, so that Ctrl-C ends a wait for input
          .sketch = api::sketch,
          .has_terminal = RawTerminal::available,
          .open_terminal = [] { return std::make_unique<ProgramTerminal>(); },
          .find_projects = tiled_projects_round,
          .launch = launch,
          .list_folder = list_folder,
          .pause = pause_thread};
}

}  // namespace wend::cli
