#include "api/commands/generate.hpp"
#include "formats/legend/level_file.hpp"
#include "wend/generate.hpp"
#include "wend/legend.hpp"

namespace wend::api {

OptionGroup level_recipe_options() {
  return {
      "Levels",
      {{"--spent-keys", "N", "keys that fit any door, and stay in it"},
       {"--gates", "N", "gates, each with its switch"},
       {"--crates", "N", "crates, each with a pit to fill (with none of the three: 2, 1 and 1)"},
       {"--no-softlock", "", "prove that a player can never get stuck"}}};
}

NewPuzzle new_level(const Call& call, std::uint64_t seed, const Limits& limits) {
  const Arguments& arguments = call.arguments;
  const bool chosen =
      arguments.has("--spent-keys") || arguments.has("--gates") || arguments.has("--crates");
  const auto number = [&](std::string_view name, std::size_t usual) {
    return arguments.amount(name).value_or(chosen ? 0 : usual);
  };
  LevelRecipe recipe{.spent_keys = number("--spent-keys", 2),
                     .gates = number("--gates", 1),
                     .crates = number("--crates", 1),
                     .no_softlock = arguments.has("--no-softlock"),
                     .seed = seed};
  if (const std::optional<Size> size = arguments.size("--size")) {
    recipe.width = size->width;
    recipe.height = size->height;
  }
  const auto [map, legend] = to_text_level(generate_level(recipe, limits));
  // The divider takes the place of the legend's first line, which credits `convert`.
  return {.text = concat(map, '\n', editors::legend_divider, legend.substr(legend.find('\n')))};
}

}  // namespace wend::api
