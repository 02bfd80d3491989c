// Checks the recipe of a level, and tries levels until one is proved to meet it.
#include <algorithm>
#include <optional>
#include <utility>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "maze/generate/barriers.hpp"
#include "wend/explain.hpp"
#include "wend/generate.hpp"

namespace wend {
namespace generation {
namespace {

struct Layout {
  int width = 0;
  int height = 0;
  int columns = 0;
  int rows = 0;
};

Layout layout_for(const LevelRecipe& recipe) {
  constexpr std::size_t most_of_each = 8;
  constexpr int longest_side = 64;
  constexpr int usual_pitch = 5;
  constexpr int widest_pitch = 7;
  if (std::max({recipe.spent_keys, recipe.gates, recipe.crates}) > most_of_each) {
    throw Error(concat("a level has at most ", most_of_each, " each of keys, gates and crates"));
  }
  const int zones = static_cast<int>(recipe.spent_keys + recipe.gates + recipe.crates) + 1;
  if (zones == 1) throw Error("a level needs a spent key, a gate or a crate");
  const int wanted = 2 * zones;
  int rows = 2;
  while (2 * rows * rows < wanted) ++rows;
  const int width = recipe.width.value_or((wanted + rows - 1) / rows * (usual_pitch + 1) + 1);
  const int height = recipe.height.value_or(rows * usual_pitch + 1);
  if (std::min(width, height) <= Chambers::least_pitch || std::max(width, height) > longest_side) {
    throw Error(concat("each side of a level must be from ", Chambers::least_pitch + 1, " to ",
                       longest_side, " cells, not ", width, 'x', height));
  }
  Layout layout{width, height};
  for (int pitch = widest_pitch;
       pitch >= Chambers::least_pitch && layout.columns * layout.rows < wanted; --pitch) {
    layout.columns = std::max(1, (width - 1) / pitch);
    layout.rows = std::max(1, (height - 1) / pitch);
  }
  if (layout.columns * layout.rows < zones) {
    throw Error(concat("a level of ", width, 'x', height, " has room for ",
                       layout.columns * layout.rows - 1,
                       " keys, gates and crates at most; make it larger"));
  }
  return layout;
}

bool is_proved_fit(const Maze& level, const LevelRecipe& recipe, Budget& budget) {
  const Solution solution = solve(level, budget.remaining());
  if (solution.status == Status::stopped) throw Stopped(solution.reason);
  if (solution.status == Status::unsolvable) return false;
  if (!recipe.no_softlock) return true;
  const SoftLock softlock = find_softlock(level, budget.remaining());
  if (softlock.outcome == SoftLock::Outcome::stopped) throw Stopped(softlock.reason);
  return softlock.outcome == SoftLock::Outcome::none;
}

Maze first_fit_level(const LevelRecipe& recipe, Budget& budget) {
  constexpr int tries = 5000;
  const auto [width, height, columns, rows] = layout_for(recipe);
  Random random(recipe.seed);
  for (int tried = 0; tried < tries; ++tried) {
    budget.check();
    Maze level{.width = width, .height = height, .goal = {.keys = false, .exit = true}};
    level.tiles.resize(static_cast<std::size_t>(width) * height, Tile::wall);
    Chambers chambers(level, columns, rows);
    if (place_barriers(level, chambers, recipe, random) && is_proved_fit(level, recipe, budget)) {
      return level;
    }
  }
  throw Error(concat("none of ", tries, " levels of ", width, 'x', height,
                     " came out as asked; make it larger"));
}

}  // namespace
}  // namespace generation

Maze generate_level(const LevelRecipe& recipe, const Limits& limits) {
  Budget budget(limits);
  try {
    return generation::first_fit_level(recipe, budget);
  } catch (const Stopped& stop) {
    throw Unfinished(concat("no level was finished: ", stop.what()));
  }
}

}  // namespace wend
