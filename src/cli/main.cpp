#include <algorithm>
#include <csignal>
#include <span>

#include "cli/commands/all.hpp"
#include "cli/help.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/parse.hpp"
#include "cli/report.hpp"

namespace wend::cli {
namespace {

using Words = std::span<const char* const>;

Command command_named(std::string_view name) {
  if (auto command = find_command(name)) return *std::move(command);
  if (name.find_first_of("./:") != std::string_view::npos) {
    throw UsageError(concat("a command must come before the file, as in: wend solve ", name));
  }
  if (name.starts_with('-')) throw UsageError(concat("a command must come before ", name));
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) names.push_back(command.name);
  throw UsageError(concat("there is no command '", name, '\'', suggestion(name, names)));
}

/// Runs what was typed, and fills in `arguments` as soon as they are known.
Exit dispatch(Words words, Arguments& arguments) {
  const std::string_view first = words.empty() ? "" : words.front();
  if (first == "--version" || first == "-V") {
    print(concat("wend ", version(), '\n'));
    return Exit::ok;
  }
  if (words.empty() || first == "--help" || first == "-h" || first == "help") {
    print(words.size() > 1 ? help(command_named(words[1])) : overview(all_commands()));
    return words.empty() ? Exit::error : Exit::ok;
  }
  const Command command = command_named(first);
  try {
    arguments = parse(command, words.subspan(1));
    if (!arguments.has("--help")) return command.run(arguments);
    print(help(command));
    return Exit::ok;
  } catch (const NothingToRead&) {
    print(help(command));
    return Exit::error;
  }
}

void report_failure(Words words, const Arguments& arguments, std::string_view message) {
  Arguments format;  // the real ones are empty if they could not be read
  if (std::ranges::count(words, std::string_view("--json")) > 0) format.options = {{"--json", ""}};
  const bool has_file =
      !arguments.operands.empty() && command_named(words.front()).operands.front().name == "FILE";
  Report(format, has_file ? arguments.operands.front() : "").error(message);
}

Exit run_and_report(Words words) {
  Arguments arguments;
  try {
    return dispatch(words, arguments);
  } catch (const UsageError& error) {
    report_failure(words, arguments, error.what());
    note(concat("see wend ", find_command(words[0]) ? concat(words[0], ' ') : "", "--help"));
  } catch (const OutputError&) {
    throw;
  } catch (const Error& error) {
    report_failure(words, arguments, error.what());
  } catch (const std::bad_alloc&) {
    note("stopped: the system ran out of memory");
    return Exit::stopped;
  } catch (const std::exception& error) {
    report_failure(words, arguments, concat("internal error: ", error.what()));
  }
  return Exit::error;
}

Exit run_program(Words words) {
  // A failed write is then an error like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const Exit exit = run_and_report(words);
    hide_status();
    flush();
    return exit;
  } catch (const OutputError& error) {
    hide_status();
    if (!error.reader_left()) note(error.what());
    return error.exit();
  }
}

}  // namespace
}  // namespace wend::cli

int main(int count, char** words) {
  return static_cast<int>(wend::cli::run_program({words + std::min(count, 1), words + count}));
}
