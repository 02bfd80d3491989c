#include <algorithm>
#include <span>

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "cli/host.hpp"
#include "cli/output.hpp"
#include "cli/parse.hpp"
#include "core/text.hpp"
#include "platform/program/signals.hpp"
#include "platform/program/streams.hpp"
#include "wend/show.hpp"

namespace wend::cli {

std::vector<api::Command> program_commands() {
  std::vector<api::Command> commands = api::all_commands();
  commands.push_back(completions_command());
  commands.push_back(manual_command());
  return commands;
}

namespace {

using api::Exit;
using Words = std::span<const std::string>;

bool has_option(const api::Request& request, std::string_view name) {
  return std::ranges::count(request.options, name, &api::Setting::name) > 0;
}

/// Runs what was typed, and fills in `request` on the way.
Exit dispatch(Words words, api::Request& request) {
  const std::string_view first = words.empty() ? std::string_view() : words.front();
  if (first == "--version" || first == "-V") {
    print(concat("wend ", version(), '\n'));
    return Exit::ok;
  }
  const api::Host host = program_host();
  const std::vector<api::Command> commands = program_commands();
  const bool asks_help = first == "--help" || first == "-h" || first == "help";
  if (words.size() == (asks_help ? 1 : 0)) {
    print(overview(commands, host.display));
    return asks_help ? Exit::ok : Exit::error;
  }
  request.command = words[asks_help ? 1 : 0];
  const auto command = std::ranges::find(commands, request.command, &api::Command::name);
  if (command == commands.end()) {
    parse({}, words, request);  // for --json
  } else {
    parse(*command, words.subspan(1), request);
    const bool wanted = asks_help || has_option(request, "--help") || has_option(request, "-h");
    if (wanted || (command->takes_file() && request.operands.empty() && host.input_is_terminal)) {
      print(help(*command, host.display));
      return wanted ? Exit::ok : Exit::error;
    }
  }
  const api::Result result = api::run(request, host, commands);
  if (result.failure && result.failure->cause == api::Failure::Cause::usage) {
    note(concat("see wend ", command == commands.end() ? "" : request.command + ' ', "--help"));
  }
  return result.exit;
}

Exit run_program(Words words) {
  ignore_write_signals();
  api::Request request;
  try {
    const Exit exit = dispatch(words, request);
    hide_status();
    flush();
    return exit;
  } catch (const OutputError& error) {
    hide_status();
    if (!error.reader_left()) note(error.what());
    // A listing may be all but endless, so its reader is free to end it.
    const bool listing = has_option(request, "--all") || has_option(request, "--sample");
    return error.reader_left() && listing ? Exit::ok : Exit::error;
  }
}

}  // namespace
}  // namespace wend::cli

int main(int count, char** words) {
  return static_cast<int>(wend::cli::run_program(wend::program_arguments(count, words)));
}
