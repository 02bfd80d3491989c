#include "api/commands/generate.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "api/commands/all.hpp"
#include "api/input.hpp"
#include "api/report.hpp"
#include "wend/generate.hpp"

namespace wend::api {
namespace {

struct Maker {
  std::string_view kind;
  OptionGroup (*options)();
  NewPuzzle (*make)(const Call& call, std::uint64_t seed, const Limits& limits);
};

constexpr std::array<Maker, 3> makers{{{"maze", maze_recipe_options, new_maze},
                                       {"level", level_recipe_options, new_level},
                                       {"town", town_recipe_options, new_town}}};

const Maker& maker_for(const Arguments& arguments) {
  const std::string& kind = arguments.operands.front();
  const auto maker = std::ranges::find(makers, kind, &Maker::kind);
  if (maker == makers.end()) {
    throw UsageError(concat("expected maze, level or town, not '", kind, "'"));
  }
  for (const Maker& other : makers) {
    for (const Option& option : other.options().options) {
      if (other.kind == kind || !arguments.has(option.name)) continue;
      throw UsageError(concat(option.name, " is not for a ", kind, ", but for a ", other.kind));
    }
  }
  return *maker;
}

Exit run_generate(const Call& call) {
  const Arguments& arguments = call.arguments;
  const Maker& maker = maker_for(arguments);
  const std::string_view kind = maker.kind;
  const std::optional<std::uint64_t> given = arguments.whole("--seed");
  const std::uint64_t seed = given ? *given : std::random_device()();
  const Limits limits = limits_from(call);
  Report report(call, "");
  report.set_kind(kind == "level" ? "maze" : kind);
  const auto line = [&](std::string_view status) {
    return report.object(status).add("seed", concat(seed));
  };
  call.host.on_search();
  try {
    const NewPuzzle made = maker.make(call, seed, limits);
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
  return {
      .name = "generate",
      .summary = "make a new puzzle",
      .description =
          "Prints a new puzzle, ready to pipe into solve, show or play. The same options and "
          "seed give the same bytes on every machine.\n"
          "A maze can always be solved, and each of its doors stands between a walker and a "
          "key, unless it has a bypass. A level has spent keys, gates or crates, and is proved "
          "solvable. A town has exactly the number of solutions asked for, and none of them is a "
          "shortest way to the exit.",
      .operands = {{"KIND", "what to make: maze, level or town", Operand::Count::one,
                    "maze level town"}},
      .groups = {{"Options",
                  {{"--size", "WxH",
                    "cells with the outer wall (41x21; a vault 81x81), or crossings (5x5)"},
                   {"--seed", "S", "the seed (default: chosen, and printed)"},
                   json_option()}},
                 maze_recipe_options(),
                 level_recipe_options(),
                 town_recipe_options(),
                 limit_options()},
      .examples = {{"wend generate maze --keys 10 --loops 0.1 | wend solve",
                    "make a maze and solve it"},
                   {"wend generate maze --style vault --seed 7 | wend solve --both",
                    "a puzzle in two parts"},
                   {"wend generate level --crates 2 --no-softlock | wend play",
                    "a level in which no move is fatal"},
                   {"wend generate town --size 6x6 > riddle.toml",
                    "a town with just one solution"}},
      .run = run_generate};
}

}  // namespace wend::api
