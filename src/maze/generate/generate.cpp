// Checks a recipe, and tries mazes until one meets it.
#include "wend/generate.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "maze/generate/bypasses.hpp"
#include "maze/generate/locks.hpp"

namespace wend {
namespace generation {
namespace {

constexpr std::size_t letters = 26;

/// An even size leaves a double wall on the right or at the bottom.
int rooms_along(int cells) { return (cells - 1) / 2; }

std::size_t room_count(const MazeRecipe& recipe) {
  return static_cast<std::size_t>(rooms_along(recipe.width)) * rooms_along(recipe.height);
}

bool is_vault(const MazeRecipe& recipe) { return recipe.style == MazeRecipe::Style::vault; }

std::string size_of(const MazeRecipe& recipe) { return concat(recipe.width, 'x', recipe.height); }

void check_shape(const MazeRecipe& recipe) {
  const int least = is_vault(recipe) ? 5 : 3;
  if (recipe.width < least || recipe.height < least) {
    throw Error(concat(is_vault(recipe) ? "a vault" : "a maze", " must be at least ", least, 'x',
                       least, " with its outer wall, not ", size_of(recipe)));
  }
  if (recipe.width > Maze::max_side || recipe.height > Maze::max_side) {
    throw Error(concat("a maze of ", size_of(recipe), " is too large; the limit is ",
                       Maze::max_side, " x ", Maze::max_side));
  }
  if (std::isnan(recipe.loops) || recipe.loops < 0 || recipe.loops > 1) {
    throw Error("loops must be from 0 to 1");
  }
  if (recipe.walkers < 1 || recipe.walkers > Maze::max_walkers) {
    throw Error(concat("a maze needs a walker, and the limit is ", Maze::max_walkers));
  }
  if (is_vault(recipe) && recipe.walkers != 1 && recipe.walkers != 4) {
    throw Error(concat("a vault has 1 walker, or 4 once it is split, not ", recipe.walkers));
  }
  if (!is_vault(recipe) &&
      std::cmp_greater(recipe.walkers, rooms_along(std::max(recipe.width, recipe.height)))) {
    throw Error(concat(counted(recipe.walkers, "walker"), " need a maze at least ",
                       2 * recipe.walkers + 1, " cells wide or high, not ", size_of(recipe)));
  }
}

/// A maze with no keys is planned with one, whose place the exit takes.
LockPlan plan_locks(const MazeRecipe& recipe) {
  constexpr std::size_t rooms_per_key = 24;
  const std::size_t space = room_count(recipe) - (is_vault(recipe) ? 4 : recipe.walkers);
  const std::size_t fewest = std::max(recipe.walkers, recipe.doors.value_or(recipe.bypasses) + 1);
  const std::size_t usual = std::min({std::max(space / rooms_per_key, fewest), letters, space});
  const std::size_t keys = recipe.keys.value_or(std::max(usual, recipe.doors.value_or(1)));
  const std::size_t doors =
      recipe.doors.value_or(std::max(keys * 3 / 4, std::min(recipe.bypasses, keys)));
  if (keys > most_generated_keys) {
    throw Error(concat(keys, " keys are too many; the limit is ", most_generated_keys));
  }
  if (std::max<std::size_t>(keys, 1) > space) {
    throw Error(concat("a maze of ", size_of(recipe), " has room for ",
                       space == 0 ? "nothing but its start" : counted(space, "key") + " at most",
                       "; make it larger"));
  }
  if (doors > keys) {
    throw Error(concat("there can be one door for each key at most, not ", counted(doors, "door"),
                       " for ", counted(keys, "key")));
  }
  if (recipe.bypasses > doors) {
    throw Error(concat("there can be one bypass for each door at most, not ", recipe.bypasses,
                       " for ", counted(doors, "door")));
  }
  if (doors == 1 && keys == 1) throw Error("a door needs two keys: one to open it, one to guard");
  return {std::max<std::size_t>(keys, 1), doors, 0.5};
}

std::vector<Plot> quadrants(Place last) {
  const Place centre{(last.x + 1) / 4 * 2, (last.y + 1) / 4 * 2};
  const int left = centre.x - 1;
  const int top = centre.y - 1;
  return {{{1, 1}, {left, top}, {left, top}},
          {{left + 2, 1}, {last.x, top}, {left + 2, top}},
          {{1, top + 2}, {left, last.y}, {left, top + 2}},
          {{left + 2, top + 2}, last, {left + 2, top + 2}}};
}

/// One for each walker, side by side along the longer side.
std::vector<Plot> strips(Place last, int count, Random& random) {
  const auto along = last.x >= last.y ? &Place::x : &Place::y;
  const int rooms = (last.*along + 1) / 2;
  std::vector<Plot> plots;
  for (int strip = 0; strip < count; ++strip) {
    Plot plot{{1, 1}, last};
    plot.first.*along = 2 * (rooms * strip / count) + 1;
    plot.last.*along = 2 * (rooms * (strip + 1) / count) - 1;
    plot.root.x = 2 * random.between(plot.first.x / 2, plot.last.x / 2) + 1;
    plot.root.y = 2 * random.between(plot.first.y / 2, plot.last.y / 2) + 1;
    plots.push_back(plot);
  }
  return plots;
}

void open_centre(Maze& maze, Place centre) {
  for (int y = centre.y - 1; y <= centre.y + 1; ++y) {
    for (int x = centre.x - 1; x <= centre.x + 1; ++x) maze.tiles[maze.index({x, y})] = Tile::floor;
  }
  maze.starts = {centre};
}

std::optional<Maze> build(const MazeRecipe& recipe, const LockPlan& plan, Random& random,
                          Budget& budget) {
  Maze maze{.width = recipe.width, .height = recipe.height};
  maze.tiles.resize(static_cast<std::size_t>(maze.width) * maze.height, Tile::wall);
  const Place last{2 * rooms_along(maze.width) - 1, 2 * rooms_along(maze.height) - 1};
  const std::vector<Plot> plots =
      is_vault(recipe) ? quadrants(last) : strips(last, static_cast<int>(recipe.walkers), random);
  Lattice lattice(maze, budget);
  for (const Plot& plot : plots) {
    lattice.dig(plot, random);
    maze.starts.push_back(plot.root);
  }
  std::ranges::sort(maze.starts);
  if (!place_locks(maze, lattice, plots, plan, random)) return std::nullopt;
  if (recipe.loops > 0) lattice.add_loops(plots, recipe.loops, random);
  if (recipe.bypasses > 0 && !add_bypasses(maze, lattice, plots, recipe.bypasses, random, budget)) {
    return std::nullopt;
  }
  if (is_vault(recipe) && recipe.walkers == 1) {
    open_centre(maze, {plots[0].root.x + 1, plots[0].root.y + 1});
  }
  if (recipe.keys == 0U) {
    maze.exits = {maze.keys.front().place};
    maze.keys.clear();
    maze.kinds.clear();
    maze.goal = {.keys = false, .exit = true};
  }
  return maze;
}

/// `wanted`, if no route is shorter; otherwise the steps of a route that is. The search ends as
/// soon as it is clear which, so the choice of maze does not depend on the machine's speed.
std::size_t steps_up_to(std::size_t wanted, const Maze& maze, Budget& budget) {
  Limits limits = budget.remaining();
  const std::atomic<bool>* const cancel = limits.cancel;
  std::atomic<bool> done = false;
  limits.cancel = &done;
  limits.on_progress = [&](const Progress& progress) {
    done = progress.lower_bound.value_or(0) >= wanted || progress.best.value_or(wanted) < wanted ||
           (cancel != nullptr && *cancel);
  };
  const Solution solution = solve(maze, limits);
  if (solution.route && solution.route->size() < wanted) return solution.route->size();
  if (solution.lower_bound < wanted) throw Stopped(solution.reason);
  return wanted;
}

/// What is tried when mazes come out too short: a chain of keys sends the walker to and fro, and
/// what the recipe leaves open is raised.
LockPlan longest_plan(const MazeRecipe& recipe, LockPlan plan) {
  plan.chain = 1;
  if (!recipe.keys) plan.keys = std::max(plan.keys, std::min(letters, room_count(recipe) / 4));
  if (!recipe.doors) plan.doors = std::max(plan.keys - 1, recipe.bypasses);
  return plan;
}

Maze first_that_fits(const MazeRecipe& recipe, Budget& budget) {
  LockPlan plan = plan_locks(recipe);
  const LockPlan last_resort = longest_plan(recipe, plan);
  const std::size_t most_open_cells = 3 * room_count(recipe);
  if (recipe.min_steps > last_resort.keys * most_open_cells) {
    throw Error(concat("no maze of ", size_of(recipe), " with ",
                       counted(recipe.keys.value_or(last_resort.keys), "key"), " takes ",
                       recipe.min_steps, " steps; make it larger"));
  }
  constexpr std::size_t rooms_in_all_tries = 4'000'000;
  const std::size_t tries =
      std::clamp<std::size_t>(rooms_in_all_tries / room_count(recipe), 2, 300);
  Random random(recipe.seed);
  std::size_t longest = 0;
  for (std::size_t tried = 0; tried < tries; ++tried) {
    budget.check();
    std::optional<Maze> maze = build(recipe, plan, random, budget);
    if (!maze) continue;
    if (recipe.min_steps > 0)
      longest = std::max(longest, steps_up_to(recipe.min_steps, *maze, budget));
    if (longest == recipe.min_steps) return std::move(*maze);
    if (tried >= tries / 20) plan = last_resort;
  }
  if (longest == 0) {
    throw Error(concat("a maze of ", size_of(recipe), " has no room for ",
                       counted(plan.keys, "key"), " and ", counted(plan.doors, "door"),
                       recipe.bypasses > 0 ? concat(" with a way round ", recipe.bypasses) : "",
                       "; make it larger"));
  }
  throw Error(concat("none of ", tries, " mazes takes ", recipe.min_steps,
                     " steps (the longest has a route of ", longest,
                     "); ask for fewer steps or loops, or for more room, keys or doors"));
}

}  // namespace
}  // namespace generation

Maze generate(const MazeRecipe& recipe, const Limits& limits) {
  generation::check_shape(recipe);
  Budget budget(limits);
  try {
    return generation::first_that_fits(recipe, budget);
  } catch (const Stopped& stop) {
    throw Unfinished(concat("no maze was finished: ", stop.what()));
  }
}

}  // namespace wend
