#include <algorithm>

#include "api/commands/all.hpp"
#include "api/layout.hpp"
#include "api/report.hpp"
#include "wend/read.hpp"

namespace wend::api {
namespace {

Json json_of(const Example& example, const Call& call) {
  Report report(call, concat("example:", example.name));
  report.set_kind(std::holds_alternative<Maze>(load_puzzle(report.file())) ? "maze" : "town");
  return report.object("ok").add("name", example.name).add("summary", example.summary);
}

void list_examples(const Call& call) {
  std::size_t widest = 0;
  for (const Example& example : examples()) widest = std::max(widest, example.name.size());
  for (const Example& example : examples()) {
    call.host.print(
        call.arguments.has("--json")
            ? json_of(example, call).text() + '\n'
            : concat("example:", padded(example.name, widest + 2), example.summary, '\n'));
  }
}

void print_example(std::string_view name, const Call& call) {
  if (name.starts_with("example:")) name.remove_prefix(name.find(':') + 1);
  std::vector<std::string_view> names;
  for (const Example& example : examples()) {
    names.push_back(example.name);
    if (example.name != name) continue;
    call.host.print(call.arguments.has("--json")
                        ? json_of(example, call).add("text", example.text).text() + '\n'
                        : std::string(example.text));
    return;
  }
  throw UsageError(concat("there is no example '", name, '\'', suggestion(name, names)));
}

Exit run_examples(const Call& call) {
  const std::vector<std::string>& names = call.arguments.operands;
  names.empty() ? list_examples(call) : print_example(names.front(), call);
  return Exit::ok;
}

std::string_view example_names() {
  static const std::string names = [] {
    std::vector<std::string> all;
    for (const Example& example : examples()) all.emplace_back(example.name);
    return join(all, " ");
  }();
  return names;
}

}  // namespace

Command examples_command() {
  return {
      .name = "examples",
      .summary = "list the built-in puzzles, or print one",
      .description =
          "Lists the built-in puzzles, or prints one. Every command takes example:NAME in place "
          "of a file.",
      .operands = {{"NAME", "the puzzle to print", Operand::Count::optional, example_names()}},
      .groups = {{"Options", {json_option()}}},
      .examples = {{"wend examples", "list them"},
                   {"wend examples pilgrim > town.toml", "begin a town of your own"}},
      .run = run_examples};
}

}  // namespace wend::api
