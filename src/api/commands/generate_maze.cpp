#include "api/commands/generate.hpp"
#include "wend/generate.hpp"
#include "wend/read.hpp"

namespace wend::api {
namespace {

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
  recipe.keys = arguments.amount("--keys", 0, letters);
  recipe.doors = arguments.amount("--doors", 0, letters);
  recipe.loops = arguments.real("--loops", 0, 1).value_or(0);
  recipe.bypasses = arguments.amount("--bypasses", 0, letters).value_or(0);
  recipe.walkers = arguments.amount("--walkers", 1, Maze::max_walkers).value_or(1);
  recipe.min_steps = arguments.amount("--min-steps").value_or(0);
  return recipe;
}

}  // namespace

OptionGroup maze_recipe_options() {
  return {"Mazes",
          {{"--keys", "N", "from 1 to 26, or 0 for an exit instead (default: to suit the size)"},
           {"--doors", "N", "at most one for each key (default: three for every four)"},
           {"--loops", "SHARE", "from 0, no loops (the default), to 1, as open as the doors allow"},
           {"--bypasses", "N", "this many of the doors can be walked round (default: 0)"},
           {"--walkers", "N", "from 1 to 8, each with its own part of the maze"},
           {"--min-steps", "N", "the shortest route has at least this many steps"},
           {"--style", "STYLE", "plain, or vault: four quadrants, for --split", "plain vault"}}};
}

NewPuzzle new_maze(const Call& call, std::uint64_t seed, const Limits& limits) {
  MazeRecipe recipe = maze_recipe_from(call.arguments);
  recipe.seed = seed;
  return {.text = to_text(generate(recipe, limits))};
}

}  // namespace wend::api
