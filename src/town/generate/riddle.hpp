// Towns that can be worked out on paper.
#pragma once

#include "core/budget.hpp"
#include "wend/generate.hpp"

namespace wend {

constexpr int most_riddle_crossings = 144;

/// Whether the recipe asks for `whole`, or for anything that implies it.
[[nodiscard]] inline bool wants_riddle(const TownRecipe& recipe) {
  return recipe.whole || recipe.target || recipe.fewest_steps || recipe.most_steps ||
         recipe.difficulty;
}

/// `blank` is the setter's own town, or else one of the right size. Throws `Error` or `Stopped`.
[[nodiscard]] Town make_riddle(const TownRecipe& recipe, Town blank, Budget& budget);

}  // namespace wend
