// What src/cli asks of the operating system, answered by Node: `System` in ../src/types.js.
#include <emscripten/bind.h>

#include <memory>

#include "cli/host.hpp"
#include "cli/output.hpp"
#include "platform/program/signals.hpp"
#include "platform/program/streams.hpp"
#include "script_host.hpp"

namespace wend {
namespace {

emscripten::val node_system() { return emscripten::val::module_property("system"); }

class NodeTerminal final : public api::Terminal {
 public:
  NodeTerminal() {
    cli::flush();
    node_system().call<void>("takeTerminal", true);
  }
  ~NodeTerminal() override {
    cli::try_flush();
    node_system().call<void>("takeTerminal", false);
  }

  Window window() override {
    const auto size = node_system().call<emscripten::val>("window");
    return {size["columns"].as<int>(), size["rows"].as<int>()};
  }
  std::optional<std::string> read_keys(int milliseconds) override {
    const auto keys = node_system().call<emscripten::val>("readKeys", milliseconds);
    return keys.isNull() ? std::nullopt : std::optional(keys.as<std::string>());
  }
};

}  // namespace

std::vector<std::string> program_arguments(int count, char** words) {
  return {words + 1, words + count};
}

void ignore_write_signals() {}  // Node does

std::error_code write_to(Stream stream, std::string_view& bytes) {
  const auto fault =
      node_system().call<std::string>("writeTo", static_cast<int>(stream), wasm::bytes_of(bytes));
  if (fault.empty()) {
    bytes = {};
    return {};
  }
  return std::make_error_code(fault == "EPIPE"    ? std::errc::broken_pipe
                              : fault == "ENOSPC" ? std::errc::no_space_on_device
                                                  : std::errc::io_error);
}

api::Host cli::program_host() {
  const emscripten::val system = node_system();
  api::Host host = wasm::host_of(system);
  host.print = print;
  host.flush = flush;
  host.note = note;
  const auto columns = system["columns"].as<std::size_t>();
  if (columns > 0) host.display = {columns, true, system["colour"].isTrue()};
  host.input_is_terminal = system["inputIsTerminal"].isTrue();
  host.has_terminal = [has = system["hasTerminal"].isTrue()] { return has; };
  host.open_terminal = [] { return std::make_unique<NodeTerminal>(); };
  host.on_progress = [width = system["statusColumns"].as<std::size_t>()](const Progress& progress) {
    try_flush();
    if (progress.seconds >= 1 && width > 0)
      show_status(api::describe(progress).substr(0, width - 1));
  };
  return host;
}

}  // namespace wend
