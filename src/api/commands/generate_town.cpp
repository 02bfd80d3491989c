#include "api/commands/generate.hpp"
#include "api/input.hpp"
#include "wend/generate.hpp"
#include "wend/read.hpp"

namespace wend::api {

OptionGroup town_recipe_options() {
  return {"Towns",
          {{"--solutions", "N", "exactly this many routes meet the target (default: 1)"},
           {"--from", "FILE", "keep this town's tolls and target, and only close streets"}}};
}

NewPuzzle new_town(const Call& call, std::uint64_t seed, const Limits& limits) {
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
  return {.text = to_text(generate(recipe, limits))};
}

}  // namespace wend::api
