// The answer comes first. Each try draws tolls, plants a route of whole numbers that ends on the
// target, and closes streets until its rivals are gone. A town that comes out too easy makes the
// next routes longer, and one that is too hard makes them shorter.
#include "town/generate/riddle.hpp"

#include <algorithm>

#include "core/arithmetic.hpp"
#include "core/text.hpp"
#include "town/generate/carve.hpp"
#include "town/generate/common.hpp"
#include "town/generate/plant.hpp"
#include "town/generate/rating.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

constexpr int most_cost = 10'000;
constexpr int most_planted_steps = 200;
constexpr int riddle_tries = 600;
constexpr int most_initial = 20;

bool is_small_and_whole(const Number& cost) { return is_whole(cost) && abs(cost) <= most_cost; }

class Setter {
 public:
  Setter(const TownRecipe& recipe, Town blank, Budget& budget)
      : recipe_(recipe),
        blank_(std::move(blank)),
        budget_(budget),
        random_(recipe.seed),
        direct_(static_cast<int>(direct_steps(blank_))) {
    const std::size_t longest = std::min<std::size_t>(
        blank_.opening.size() + Grid(after_opening(blank_)).most_steps, most_planted_steps);
    // The lengths of any two routes differ by an even number.
    for (auto steps = static_cast<std::size_t>(direct_) + 2; steps <= longest; steps += 2) {
      if (has_wanted_length(steps)) lengths_.push_back(static_cast<int>(steps));
    }
  }

  Town run() {
    require_possible();
    for (int tried = 0; tried < riddle_tries; ++tried) {
      if (std::optional<Town> town = try_once(tried)) return *town;
    }
    throw Error(concat("found no such town in ", riddle_tries, " tries: ", advice()));
  }

 private:
  [[nodiscard]] bool has_wanted_length(std::size_t steps) const {
    return steps >= recipe_.fewest_steps.value_or(0) && steps <= recipe_.most_steps.value_or(steps);
  }

  void require_possible() {
    if (lengths_.empty()) {
      throw Error(concat("no solution can have that many steps: it needs an ",
                         direct_ % 2 == 0 ? "even" : "odd", " number, more than the ", direct_,
                         " of the direct way, and no more than the town has streets"));
    }
    constexpr int most_loops_to_count = 25;
    if (!recipe_.difficulty || loops(blank_) > most_loops_to_count) return;
    const TownRating most = rating_of(blank_, static_cast<std::size_t>(lengths_.back()), budget_);
    if (most.difficulty >= *recipe_.difficulty) return;
    throw Error(concat(*recipe_.difficulty, " needs an effort of ",
                       least_effort[static_cast<std::size_t>(*recipe_.difficulty)],
                       ", and this town has only ", most.effort, " routes of up to ", most.steps,
                       " steps: try a larger size", recipe_.most_steps ? " or more steps" : ""));
  }

  /// From how far the best try came.
  [[nodiscard]] std::string advice() const {
    if (missed_) {
      return concat(
          "they came out too ", *missed_ < *recipe_.difficulty ? "easy" : "hard", "; try a ",
          *missed_ < *recipe_.difficulty ? "larger size or more" : "smaller size or fewer",
          " steps");
    }
    if (planted_any_) {
      return concat("closing streets never left exactly ", counted(recipe_.solutions, "solution"),
                    " of that kind; try fewer solutions or steps, or another size");
    }
    if (!recipe_.target && !recipe_.from) {
      return "no route of that length kept to small whole numbers; try a larger size or fewer "
             "steps";
    }
    return "no winding route met the target in small whole numbers; try another target, size or "
           "number of steps";
  }

  /// Near a length that suits the difficulty, and ever further from it as the tries go by.
  int draw_length(int tried) {
    constexpr std::array<int, 3> tenths_of_direct{14, 19, 24};
    const auto level = static_cast<std::size_t>(recipe_.difficulty.value_or(Difficulty::medium));
    const int aim = std::clamp(direct_ * tenths_of_direct[level] / 10 + drift_, lengths_.front(),
                               lengths_.back());
    const int spread = (recipe_.difficulty ? 2 : direct_ / 2) + 2 * (tried / 40);
    std::vector<int> near = lengths_;
    std::erase_if(near, [&](int steps) { return std::abs(steps - aim) > std::max(spread, 1); });
    return near[random_.below(near.size())];
  }

  Town draw_town() {
    Town town = blank_;
    if (recipe_.from) return town;
    draw_tolls(town, random_);
    town.initial = 0;
    town.target = {Target::Kind::equal,
                   recipe_.target.value_or(random_.chance(0.4) ? 0 : random_.between(1, 50))};
    return town;
  }

  [[nodiscard]] CostRange cost_range(const Town& rest) const {
    const int margin = recipe_.from ? 500 : 100;
    const auto [low, high] = std::minmax({Number(0), rest.initial, rest.target.value});
    return {static_cast<int>(*floor(low).to_int64()) - margin,
            static_cast<int>(*ceil(high).to_int64()) + margin};
  }

  /// Sets the initial cost of a new town, too.
  std::optional<Route> plant(Town& town, int length, bool roaming) {
    const Town rest = after_opening(town);
    const std::size_t steps = static_cast<std::size_t>(length) - town.opening.size();
    Planter planter(rest, cost_range(rest), roaming, budget_);
    std::vector<int> initials{static_cast<int>(*rest.initial.to_int64())};
    while (!recipe_.from && initials.back() < most_initial) initials.push_back(initials.back() + 1);
    std::erase_if(initials, [&](int initial) { return !planter.may_succeed(initial, steps); });
    random_.shuffle(initials);
    initials.resize(std::min<std::size_t>(initials.size(), 4));
    for (const int initial : initials) {
      std::optional<Route> route = planter.plant(initial, steps, random_);
      if (!route) continue;
      if (!recipe_.from) town.initial = initial;
      route->insert(route->begin(), town.opening.begin(), town.opening.end());
      return route;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool fits(const Town& town, const Route& route, CostRange costs) const {
    if (!has_wanted_length(route.size()) || std::ssize(route) <= direct_) return false;
    TownWalk walk(town);
    return std::ranges::all_of(route, [&](Step step) {
      const auto cost = walk.take(step) ? std::nullopt : walk.cost().to_int64();
      return cost && (walk.steps() < town.opening.size() || costs.contains(*cost));
    });
  }

  std::optional<Town> try_once(int tried) {
    Town town = draw_town();
    const int length = draw_length(tried);
    const int side = std::min(town.width, town.height);
    // A setter's own tolls may allow no route that passes the far corners.
    const bool roaming = side >= 6 && length >= direct_ + side && (!recipe_.from || tried % 2 == 0);
    const std::optional<Route> planted = plant(town, length, roaming);
    if (!planted) return std::nullopt;
    planted_any_ = true;
    const CostRange costs = cost_range(after_opening(town));
    Carver carver(town, *planted, random_, budget_);
    if (!carver.thin_out() || is_far_off(carver, planted->size())) return std::nullopt;
    const auto fit = [&](const Route& route) { return fits(town, route, costs); };
    if (!carver.leave(recipe_.solutions, fit)) return std::nullopt;
    const std::size_t steps = finished(solve(carver.town(), budget_.remaining())).lower_bound;
    if (!reach_difficulty(carver, steps) || steps <= direct_steps(carver.town())) {
      return std::nullopt;
    }
    return carver.town();
  }

  bool reach_difficulty(Carver& carver, std::size_t steps) {
    if (!recipe_.difficulty) return true;
    const auto level = [&] { return rating_of(carver.town(), steps, budget_).difficulty; };
    Difficulty found = level();
    while (found > *recipe_.difficulty && carver.make_easier(steps)) found = level();
    if (found == *recipe_.difficulty) return true;
    note_miss(found);
    return false;
  }

  /// Spares the slow stage for a town that the closures to come are unlikely to bring in range.
  bool is_far_off(const Carver& carver, std::size_t steps) {
    if (!recipe_.difficulty || recipe_.difficulty == Difficulty::hard) return false;
    const TownRating rating = rating_of(carver.town(), steps, budget_);
    // Two closures about halve the effort.
    const std::int64_t likely_fall = 4 << std::clamp(carver.closures_to_come() / 2, 0, 20);
    const std::int64_t too_much = least_effort[static_cast<std::size_t>(*recipe_.difficulty) + 1];
    if (rating.effort < likely_fall * too_much) return false;
    note_miss(rating.difficulty);
    return true;
  }

  void note_miss(Difficulty found) {
    missed_ = found;
    drift_ = std::clamp(drift_ + (found < *recipe_.difficulty ? 1 : -2), -direct_, direct_);
  }

  const TownRecipe& recipe_;
  Town blank_;
  Budget& budget_;
  Random random_;
  int direct_;
  std::vector<int> lengths_;  // that a solution may have
  int drift_ = 0;
  bool planted_any_ = false;
  std::optional<Difficulty> missed_;
};

void require_whole_start(const Town& town) {
  if (is_extreme(town.target)) {
    throw Error("whole numbers need a target that is a number or a bound, not min or max");
  }
  TownWalk walk(town);
  bool whole = is_small_and_whole(walk.cost()) && abs(town.target.value) <= most_cost;
  for (const Step step : town.opening) {
    whole = whole && !walk.take(step) && is_small_and_whole(walk.cost());
  }
  if (whole) return;
  throw Error(
      concat("the initial cost and the opening's costs must be whole, and like the target "
             "lie between -",
             most_cost, " and ", most_cost));
}

}  // namespace

Town make_riddle(const TownRecipe& recipe, Town blank, Budget& budget) {
  if (blank.width * blank.height > most_riddle_crossings) {
    throw Error(concat("a town of whole numbers has at most ", most_riddle_crossings,
                       " crossings, such as 12 x 12"));
  }
  if (recipe.target && !is_small_and_whole(*recipe.target)) {
    throw Error(concat("the target must be a whole number from -", most_cost, " to ", most_cost));
  }
  if (recipe.fewest_steps > recipe.most_steps && recipe.most_steps) {
    throw Error("the range of steps is empty: give the smaller number first");
  }
  if (recipe.from) require_whole_start(blank);
  return Setter(recipe, std::move(blank), budget).run();
}

}  // namespace wend
