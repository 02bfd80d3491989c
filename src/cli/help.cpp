#include "cli/help.hpp"

#include <algorithm>

#include "api/layout.hpp"
#include "cli/commands.hpp"
#include "core/text.hpp"

namespace wend::cli {
namespace {

using api::Display;
using api::Style;
using api::wrapped;

std::size_t help_width(const Display& display) {
  return std::clamp<std::size_t>(display.columns - 1, 50, 99);
}

std::string heading(const Display& display, std::string_view title) {
  return concat('\n', styled(display, Style::bold, concat(title, ':')), '\n');
}

std::string entry(const Display& display, std::string_view term, std::string_view help,
                  std::size_t term_width) {
  return wrapped(concat("  ", api::padded(term, term_width), "  "), help, help_width(display));
}

std::string paragraphs(const Display& display, std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    lines += '\n' + wrapped("", paragraph, help_width(display));
    text.remove_prefix(std::min(text.size(), paragraph.size() + 1));
  }
  return lines;
}

std::string example_list(const Display& display, const std::vector<api::Usage>& examples) {
  std::string text = examples.empty() ? "" : heading(display, "Examples");
  for (const auto& [line, help] : examples) {
    text += concat("  ", line, '\n',
                   styled(display, Style::dim, wrapped("      ", help, help_width(display))));
  }
  return text;
}

}  // namespace

std::string synopsis(const Command& command) {
  std::string line = concat("wend ", command.name);
  if (runs_a_program(command)) return line + " [OPTIONS] -- COMMAND...";
  for (const Operand& operand : command.operands) {
    line += operand.count == Operand::Count::one
                ? concat(' ', operand.name)
                : concat(" [", operand.name, operand.count == Operand::Count::any ? "...]" : "]");
  }
  return command.groups.empty() ? line : line + " [OPTIONS]";
}

std::string spelling(const Option& option) {
  return concat(option.short_name, option.short_name.empty() ? "" : ", ", option.name,
                option.value.empty() ? "" : " ", option.value);
}

std::string help(const Command& command, const Display& display) {
  std::size_t widest = 0;
  for (const Operand& operand : command.operands) widest = std::max(widest, operand.name.size());
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) widest = std::max(widest, spelling(option).size());
  }
  std::string text = concat(styled(display, Style::bold, "Usage:"), ' ', synopsis(command), '\n',
                            paragraphs(display, command.description));
  if (!command.operands.empty()) text += heading(display, "Arguments");
  for (const Operand& operand : command.operands)
    text += entry(display, operand.name, operand.help, widest);
  for (const OptionGroup& group : command.groups) {
    text += heading(display, group.title);
    for (const Option& option : group.options)
      text += entry(display, spelling(option), option.help, widest);
  }
  return text + example_list(display, command.examples);
}

std::string overview(const std::vector<Command>& commands, const Display& display) {
  std::string text = concat(
      styled(display, Style::bold, "Usage:"), " wend COMMAND [FILE] [OPTIONS]\n",
      paragraphs(display,
                 "Solves, checks, explains and shows mazes with keys and doors, and toll towns."),
      heading(display, "Commands"));
  for (const Command& command : commands) text += entry(display, command.name, command.summary, 10);
  text += example_list(
      display, {{"wend solve --both input.txt", "both parts of Advent of Code 2019, day 18"},
                {"wend solve example:pilgrim", "the Penniless Pilgrim"}});
  return text +
         paragraphs(display,
                    "wend COMMAND --help lists a command's options; wend --version gives the "
                    "version. The exit code is 0 when done, 1 for a proven no, 2 for an error and "
                    "3 when a limit came first.");
}

}  // namespace wend::cli
