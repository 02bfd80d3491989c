#include "api/commands/generate.hpp"

#include <random>

#include "api/commands/all.hpp"
#include "api/input.hpp"
#include "api/report.hpp"
#include "wend/generate.hpp"

namespace wend::api {
namespace {

Exit run_generate(const Call& call) {
  const Arguments& arguments = call.arguments;
  const std::string& kind = arguments.operands.front();
  const bool maze = kind == "maze";
  if (!maze && kind != "town") throw UsageError(concat("expected maze or town, not '", kind, "'"));
  const OptionGroup for_the_other = maze ? town_recipe_options() : maze_recipe_options();
  for (const Option& option : for_the_other.options) {
    if (arguments.has(option.name)) throw UsageError(concat(option.name, " is not for a ", kind));
  }
  const std::optional<std::uint64_t> given = arguments.whole("--seed");
  const std::uint64_t seed = given ? *given : std::random_device()();
  const Limits limits = limits_from(call);
  Report report(call, "");
  report.set_kind(kind);
  const auto line = [&](std::string_view status) {
    return report.object(status).add("seed", concat(seed));
  };
  call.host.on_search();
  try {
    const NewPuzzle made = (maze ? new_maze : new_town)(call, seed, limits);
    if (!given) call.note(concat("--seed ", seed, " repeats this ", kind));
    Json object = line("ok").add("text", made.text);
    for (const auto& [name, value] : made.fields) object.add(name, value);
    report.wants_json() ? report.print_json(object) : report.print(made.text);
  } catch (const Unfinished& stop) {
    call.note(stop.what());
    if (report.wants_json()) report.print_json(line("stopped").add("reason", stop.what()));
    return Exit::stopped;
  }
  return Exit::ok;
}

}  // namespace

Command generate_command() {
  return {.name = "generate",
          .summary = "make a new puzzle",
          .description =
              "Prints a new puzzle, ready to pipe into solve, show or play. The same options and "
              "seed give the same bytes on every machine.\n"
              "A maze can always be solved, and each of its doors stands between a walker and a "
              "key. A town has exactly the number of solutions asked for, and none of them is a "
              "shortest way to the exit.",
          .operands = {{"KIND", "what to make: maze or town", Operand::Count::one, "maze town"}},
          .groups = {{"Options",
                      {{"--size", "WxH",
                        "cells with the outer wall (41x21; a vault 81x81), or crossings (5x5)"},
                       {"--seed", "S", "the seed (default: chosen, and printed)"},
                       json_option()}},
                     maze_recipe_options(),
                     town_recipe_options(),
                     limit_options()},
          .examples = {{"wend generate maze --keys 10 --loops 0.1 | wend solve",
                        "make a maze and solve it"},
                       {"wend generate maze --style vault --seed 7 | wend solve --both",
                        "a puzzle in two parts"},
                       {"wend generate town --size 6x6 > riddle.toml",
                        "a town with just one solution"}},
          .run = run_generate};
}

}  // namespace wend::api
