// New towns. Unless the recipe asks for a riddle in whole numbers: draw tolls and a target that
// some winding route meets, then narrow the town down.
#include "wend/generate.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "town/deepening/deepening.hpp"
#include "town/generate/carve.hpp"
#include "town/generate/common.hpp"
#include "town/generate/narrow.hpp"
#include "town/generate/riddle.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

constexpr std::size_t most_solutions = 100'000;
constexpr int tries = 300;
constexpr int tries_before_doubt = 5;
constexpr int tries_per_stage = 30;
constexpr double default_seconds = 120;

/// The cost of a random trail that drifts towards the exit, if it gets there.
std::optional<Number> cost_of_random_trail(const Town& town, Random& random) {
  TownWalk walk(town);
  while (walk.place() != town.exit) {
    std::array<Direction, 6> choices{Direction::north, Direction::west,  Direction::east,
                                     Direction::east,  Direction::south, Direction::south};
    random.shuffle(choices);
    const auto taken = [&](Direction direction) { return !walk.take({direction}); };
    if (std::ranges::none_of(choices, taken)) return std::nullopt;
  }
  return walk.cost();
}

/// Of a few costs that routes have, the one whose shortest route is longest. If `any_will_do`, it
/// is the first that no direct way meets and may be a bound, which leaves more solutions.
std::optional<Town> draw_town(const TownRecipe& recipe, bool any_will_do, Random& random,
                              Budget& budget) {
  Town town{.width = recipe.width,
            .height = recipe.height,
            .exit = {recipe.width - 1, recipe.height - 1}};
  draw_tolls(town, random);
  constexpr std::uint64_t most_states = 20'000;  // a cost that takes more is passed over
  const Additive additive = std::get<Additive>(as_additive(town));
  constexpr std::array kinds{Target::Kind::equal, Target::Kind::at_most, Target::Kind::at_least};
  if (any_will_do) town.target.kind = kinds[random.below(kinds.size())];
  std::optional<Town> best;
  std::size_t most_steps = direct_steps(town);
  for (int left = random.between(10, 40); left > 0; --left) {
    const std::optional<Number> cost = cost_of_random_trail(town, random);
    if (!cost) continue;
    town.target.value = *cost;
    Solution solution;
    if (!deepening::solve(town, additive, most_states, budget, solution)) continue;
    if (solution.lower_bound <= most_steps) continue;
    most_steps = solution.lower_bound;
    best = town;
    if (any_will_do) break;
  }
  return best;
}

/// The town with up to so many streets closed at random. That gives it another shortest solution,
/// and under `min` and `max` other solutions altogether.
Town with_random_closures(Town town, int most, Random& random) {
  std::vector<Street> streets = open_streets(after_opening(town));
  random.shuffle(streets);
  const int closures = std::min(random.between(0, most), closures_left(town));
  streets.resize(std::min(streets.size(), static_cast<std::size_t>(closures)));
  town.closed.insert(streets.begin(), streets.end());
  return town;
}

/// Refuses a setter's town that no choice of streets can make a riddle of.
void require_feasible(const Town& town, Budget& budget) {
  if (!narrowing_rules.contains(rules_used(town))) {
    throw Error("the town uses a rule that the generator does not support");
  }
  if (closures_left(town) < 0) {
    throw Error("more than a quarter of the town's streets are closed already");
  }
  if (town.target.kind == Target::Kind::any) {
    throw Error("with the target any, the direct way always works: give the town another target");
  }
  const Solution solution = finished(solve(town, budget.remaining()));
  if (!solution.route) throw Error("closing streets cannot help this town: " + solution.reason);
}

/// Refuses a town with too few solutions to begin with, if they are quick to count.
void require_enough(const Town& town, const TownRecipe& recipe, Budget& budget) {
  constexpr int most_loops_to_count = 25;
  // Under `min` and `max`, closing streets changes the cost that is wanted.
  if (loops(town) > most_loops_to_count || is_extreme(town.target)) return;
  const Number routes = *finished(count(town, budget.remaining())).total;
  if (routes >= static_cast<std::int64_t>(recipe.solutions)) return;
  throw Error(concat("the town has only ", routes, recipe.from ? " solution" : " route",
                     routes == 1 ? "" : "s", ", so closing streets cannot leave ",
                     recipe.solutions));
}

/// Whether narrowing would wall off a district, though a planted route can do without: about 10
/// x 10.
bool is_better_planted(const Town& blank, const TownRecipe& recipe) {
  return !recipe.from && recipe.solutions == 1 && needs_walling_in(blank) &&
         can_carve_with_a_quarter(blank) && std::min(blank.width, blank.height) >= 8;
}

}  // namespace

Town generate(const TownRecipe& recipe, const Limits& limits) {
  if (recipe.solutions < 1 || recipe.solutions > most_solutions) {
    throw Error(concat("the number of solutions must be from 1 to ", most_solutions));
  }
  Town blank{.width = recipe.width, .height = recipe.height, .target = {Target::Kind::any}};
  validate(recipe.from.value_or(blank));
  if (!recipe.from) blank.exit = {recipe.width - 1, recipe.height - 1};
  Limits bounded = limits;
  bounded.seconds = limits.seconds.value_or(default_seconds);
  Budget budget(bounded);
  Random random(recipe.seed);
  const std::string wanted = "town with exactly " + counted(recipe.solutions, "solution");
  try {
    if (recipe.from) blank = *recipe.from;
    if (recipe.from && recipe.target) blank.target = {Target::Kind::equal, *recipe.target};
    if (recipe.from) require_feasible(blank, budget);
    if (wants_riddle(recipe) || is_better_planted(blank, recipe)) {
      return make_riddle(recipe, blank, budget);
    }
    for (int tried = 0; tried < tries; ++tried) {
      if (tried == tries_before_doubt) require_enough(blank, recipe, budget);
      const std::optional<Town> town =
          recipe.from ? with_random_closures(*recipe.from, tried / tries_per_stage, random)
                      : draw_town(recipe, tried >= tries_per_stage, random, budget);
      if (!town) continue;
      if (auto riddle = narrow_down(*town, recipe.solutions, random, budget)) return *riddle;
    }
  } catch (const Stopped& stop) {
    throw Unfinished(concat("found no ", wanted, " before ", stop.what()));
  }
  throw Error(concat("found no ", wanted, " in ", tries,
                     " tries, with no direct way, at most a "
                     "quarter of the streets closed and, from 5 x 5 up, 1,000 other routes: try ",
                     recipe.from ? "another target" : "another size", " or number of solutions"));
}

}  // namespace wend
