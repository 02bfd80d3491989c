#include <algorithm>

#include "api/call.hpp"
#include "cli/commands.hpp"
#include "cli/help.hpp"

namespace wend::cli {
namespace {

/// Text as roff input, ending its line.
std::string roff(std::string_view text) {
  std::string line = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        line += "\\e";
        break;
      case '-':
        line += "\\-";
        break;
      case '\'':
        line += "\\(aq";
        break;
      case '\n':
        line += "\n.PP\n";
        break;
      default:
        line += letter;
    }
  }
  return line + '\n';
}

std::string roff_entry(std::string_view term, std::string_view help) {
  return concat(".TP\n.B\n", roff(term), roff(help));
}

std::string roff_options(const OptionGroup& group) {
  std::string text;
  for (const Option& option : group.options) text += roff_entry(spelling(option), option.help);
  return text;
}

bool same_group(const OptionGroup& a, const OptionGroup& b) {
  return a.title == b.title && roff_options(a) == roff_options(b);
}

/// The groups that several commands take, which the page describes once.
std::vector<OptionGroup> shared_groups(const std::vector<Command>& commands) {
  std::vector<OptionGroup> seen;
  std::vector<OptionGroup> shared;
  for (const Command& command : commands) {
    for (const OptionGroup& group : command.groups) {
      const auto same = [&](const OptionGroup& other) { return same_group(group, other); };
      const bool second_use = std::ranges::count_if(seen, same) == 1;
      if (second_use && group.options.size() > 1) shared.push_back(group);
      seen.push_back(group);
    }
  }
  return shared;
}

std::string roff_command(const Command& command, const std::vector<OptionGroup>& shared) {
  std::string text = concat(".SS\n", roff(synopsis(command)), roff(command.description));
  for (const Operand& operand : command.operands) text += roff_entry(operand.name, operand.help);
  std::vector<std::string> references;
  for (const OptionGroup& group : command.groups) {
    if (std::ranges::any_of(shared, [&](const auto& other) { return same_group(group, other); })) {
      references.push_back(concat('"', group.title, '"'));
    } else {
      text += roff_options(group);
    }
  }
  if (!references.empty()) {
    text += ".PP\n" + roff(concat("It takes the shared options ", listed(references), '.'));
  }
  for (const auto& [line, help] : command.examples) {
    text += roff_entry(concat("$ ", line), help);
  }
  return text;
}

api::Exit print_manual(const api::Call& call) {
  const std::vector<Command> commands = program_commands();
  const std::vector<OptionGroup> shared = shared_groups(commands);
  call.host.print(concat(".TH WEND 1 \"\" \"wend ", version(), R"(" "User Commands"
.nh
.ad l
.SH NAME
wend \- solve, check, explain and show grid puzzles
.SH SYNOPSIS
.B wend
.I COMMAND
.RI [ FILE "] [" OPTIONS ]
.br
.B wend
.RI [ COMMAND ]
.B \-\-help
.br
.B wend \-\-version
.SH DESCRIPTION
wend takes mazes with keys and doors, as text or as Tiled or LDtk files, and toll towns, as TOML.
It tells the kind of puzzle from the content.
.PP
A place is X,Y, from 0,0 at the top left. A route is a string of n, e, s and w; with several
walkers it is a list of legs, such as 1:ee 3:nn 1:s.
Results go to standard output; notes, progress and errors go to standard error.
.SH COMMANDS
)"));
  for (const Command& command : commands) call.host.print(roff_command(command, shared));
  call.host.print(".SH SHARED OPTIONS\n");
  for (const OptionGroup& group : shared)
    call.host.print(concat(".SS\n", roff(group.title), roff_options(group)));
  call.host.print(concat(
      ".SH EXIT STATUS\n", roff_entry("0", "done"),
      roff_entry("1", "a proven no: no route exists, the route is wrong, or the level has a flaw"),
      roff_entry("2", "bad usage or input, or output that could not be written"),
      roff_entry("3", "a limit or Ctrl-C came first"), ".PP\n",
      roff("With several files, 2 outranks 1, which outranks 3."), ".SH ENVIRONMENT\n",
      roff_entry("NO_COLOR", "if set, the output has no colour")));
  return api::Exit::ok;
}

}  // namespace

Command manual_command() {
  return {.name = "manual",
          .summary = "print the man page",
          .description = "Prints the man page, as roff. The packages install it.",
          .examples = {{"wend manual | man -l -", "read it without installing it"}},
          .run = print_manual};
}

}  // namespace wend::cli
