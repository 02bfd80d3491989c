#include "wend/generate.hpp"

#include <random>

#include "api/commands/all.hpp"
#include "api/input.hpp"
#include "api/report.hpp"
#include "wend/read.hpp"

namespace wend::api {
namespace {

OptionGroup maze_recipe_options() {
  return {"Mazes",
          {{"--keys", "N", "from 1 to 26, or 0 for an exit instead (default: to suit the size)"},
           {"--doors", "N", "at most one for each key (default: three for every four)"},
           {"--loops", "SHARE", "from 0, no loops (the default), to 1, as open as the doors allow"},
           {"--walkers", "N", "from 1 to 8, each with its own part of the maze"},
           {"--min-steps", "N", "the shortest route has at least this many steps"},
           {"--style", "STYLE", "plain, or vault: four quadrants, for --split", "plain vault"}}};
}

MazeRecipe maze_recipe_from(const Arguments& arguments) {
  constexpr std::size_t letters = 26;
  constexpr Size vault_size{81, 81};
  MazeRecipe recipe;
  const std::string style = arguments.text("--style").value_or("plain");
  if (style != "plain" && style != "vault") {
    throw UsageError(concat("--style: expected plain or vault, not '", style, "'"));
  }
  if (style == "vault") recipe.style = MazeRecipe::Style::vault;
  const Size size = arguments.size("--size").value_or(
      style == "vault" ? vault_size : Size{recipe.width, recipe.height});
  recipe.width = size.width;
  recipe.height = size.height;
  recipe.keys = arguments.whole("--keys", 0, letters);
  recipe.doors = arguments.whole("--doors", 0, letters);
  recipe.loops = arguments.real("--loops", 0, 1).value_or(0);
  recipe.walkers = arguments.whole("--walkers", 1, Maze::max_walkers).value_or(1);
  recipe.min_steps = arguments.whole("--min-steps", 0, SIZE_MAX).value_or(0);
  return recipe;
}

std::string new_maze(const Call& call, std::uint64_t seed, const Limits& limits) {
  MazeRecipe recipe = maze_recipe_from(call.arguments);
  recipe.seed = seed;
  return to_text(generate(recipe, limits));
}

OptionGroup town_recipe_options() {
  return {"Towns",
          {{"--solutions", "N", "exactly this many routes meet the target (default: 1)"},
           {"--from", "FILE", "keep this town's tolls and target, and only close streets"}}};
}

std::string new_town(const Call& call, std::uint64_t seed, const Limits& limits) {
  const Arguments& arguments = call.arguments;
  const std::uint64_t solutions = arguments.whole("--solutions", 0, SIZE_MAX).value_or(1);
  TownRecipe recipe{.solutions = static_cast<std::size_t>(solutions), .seed = seed};
  ReadOptions options{.on_note = [&](const std::string& text) { call.note(text); },
                      .read_linked = call.host.read_linked};
  if (const std::optional<Size> size = arguments.size("--size")) {
    options.width = recipe.width = size->width;
    options.height = recipe.height = size->height;
  }
  if (const std::optional<std::string> file = arguments.text("--from")) {
    const Puzzle puzzle = read_puzzle({call.read(*file), source_name(*file)}, options);
    const Town* town = std::get_if<Town>(&puzzle);
    if (town == nullptr)
      throw Error(concat(source_name(*file), ": --from is for towns, and this is a maze"));
    recipe.from = *town;
  }
  return to_text(generate(recipe, limits));
}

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
    const std::string text = (maze ? new_maze : new_town)(call, seed, limits);
    if (!given) call.note(concat("--seed ", seed, " repeats this ", kind));
    report.wants_json() ? report.print_json(line("ok").add("text", text)) : report.print(text);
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
