#include "town/portfolio.hpp"

#include <algorithm>
#include <cmath>

#include "town/backtracking/backtracking.hpp"
#include "town/deepening/deepening.hpp"
#include "town/exhaustive_walk.hpp"
#include "town/extreme/extreme.hpp"
#include "town/grid.hpp"
#include "town/halves/halves.hpp"
#include "town/obstacles.hpp"
#include "town/streets.hpp"
#include "town/sweep/sweep.hpp"

namespace wend {

/// An engine that answers every question, whatever the tolls.
struct GeneralEngine {
  const char* name;
  decltype(&exhaustive_walk::extreme_cost) extreme_cost;
  decltype(&exhaustive_walk::shortest) shortest;
  decltype(&exhaustive_walk::count) count;
  decltype(&exhaustive_walk::count_by_cost) count_by_cost;
  decltype(&exhaustive_walk::list) list;
  decltype(&exhaustive_walk::sample) sample;
};

namespace {

constexpr GeneralEngine pruned_engine{
    "pruned walk",       backtracking::extreme_cost,  backtracking::shortest,
    backtracking::count, backtracking::count_by_cost, backtracking::list,
    backtracking::sample};
constexpr GeneralEngine exhaustive_engine{
    "exhaustive walk",      exhaustive_walk::extreme_cost,  exhaustive_walk::shortest,
    exhaustive_walk::count, exhaustive_walk::count_by_cost, exhaustive_walk::list,
    exhaustive_walk::sample};

// A sweep's effort is in cells.
constexpr double trivial_effort = 1e6;
constexpr double quick_effort = 3e8;  // about a second
constexpr double cells_per_deepening_state = 100;
constexpr std::uint64_t quick_deepening = 50'000;
constexpr double most_trails_to_walk = 1e11;

constexpr double cells_per_piece = 10;  // in time, as are the two below
constexpr double cells_per_trail = 0.1;
constexpr double cells_per_move = 30;

double estimate_trails(const Town& rest) {
  const Grid grid(rest);
  return std::pow(grid.growth_per_loop(), static_cast<double>(grid.loops()));
}

}  // namespace

TownPortfolio::TownPortfolio(const Town& town, TownRules rules, const Limits& limits, Stats& stats)
    : budget_(limits),
      stats_(stats),
      rules_(rules),
      opening_(supported(reduction_rules) ? town.opening : Route()),
      rest_(supported(reduction_rules) ? after_opening(town) : town),
      trails_(supported(reduction_rules) ? estimate_trails(rest_) : 0) {}

std::size_t TownPortfolio::distance() const {
  if (!supported(obstacle_rules) || !has_way_through(rest_)) return 0;
  const Grid grid(rest_);
  return grid.distance[grid.start];
}

std::optional<std::string> TownPortfolio::obstacle() {
  if (!supported(obstacle_rules)) return std::nullopt;
  stats_.engine = "arithmetic";
  if (supported(additive_rules)) form_ = as_additive(rest_, &budget_);
  return simple_obstacle(rest_, additive(), budget_);
}

// Deepening settles most targets at once, but is poor near the ends of the range and at proving
// that there is no route. So it gets about a third of the time that a sweep would take.
void TownPortfolio::find_shortest(Solution& solution) {
  solution.lower_bound = distance();
  const bool extreme = is_extreme(rest_.target);
  const bool deepens = can_deepen() && !extreme;
  if (deepens && try_deepening(quick_deepening, solution)) return;
  const std::optional<Sweep> sweep = plan_sweep();
  if (deepens && sweep && sweep->effort() > trivial_effort) {
    const double states = std::min(sweep->effort() / cells_per_deepening_state, 1e18);
    if (try_deepening(static_cast<std::uint64_t>(states), solution)) return;
  }
  if (extreme && approach_extreme(sweep, solution)) return;
  if (extreme && can_deepen() && (!sweep || sweep->effort() > quick_effort) && solution.route &&
      cost_of(rest_, *solution.route) == cost_bound_) {
    rest_.target = {Target::Kind::equal, *cost_bound_};  // only the steps are left to prove
    return find_shortest(solution);
  }
  if (try_sweep(sweep, deepens, [&] { solution.route = sweep->shortest(budget_, stats_); })) {
    return;
  }
  if (deepens && !walkable() && try_deepening(deepening::unlimited, solution)) return;
  shortest_by_walking(solution);
}

Number TownPortfolio::count() {
  Number total;
  const std::optional<Sweep> sweep = plan_sweep();
  if (try_sweep(sweep, false, [&] { total = sweep->count(budget_, stats_); })) return total;
  return count_by_walking();
}

std::vector<Count::AtCost> TownPortfolio::count_by_cost() {
  std::vector<Count::AtCost> costs;
  const std::optional<Sweep> sweep = plan_sweep(true);
  if (try_sweep(sweep, false, [&] { costs = sweep->count_by_cost(budget_, stats_); })) return costs;
  if (is_extreme(rest_.target)) prepare_walk();
  if (rest_.target.kind != Target::Kind::equal) {
    return prepare_walk().count_by_cost(rest_, budget_, stats_);
  }
  const Number total = count_by_walking();
  if (total != 0) costs.push_back({rest_.target.value, total});
  return costs;
}

// The first route should come at once, so only `min` and `max` are worth a long sweep.
bool TownPortfolio::list(const RouteSink& sink) {
  bool any = false;
  const bool extreme = is_extreme(rest_.target);
  std::optional<Sweep> sweep = plan_sweep();
  if (sweep && !extreme && sweep->effort() > quick_effort) sweep.reset();
  if (try_sweep(sweep, !extreme, [&] { any = sweep->list(sink, budget_, stats_); })) {
    return any;
  }
  if (can_deepen() && !extreme && !walkable()) {
    Solution first;
    find_shortest(first);
    stats_.engine = "deepening";
    return first.route && deepening::list(rest_, *additive(), sink, budget_, stats_);
  }
  return prepare_walk().list(rest_, sink, budget_, stats_);
}

bool TownPortfolio::sample(std::size_t how_many, std::uint64_t seed, const RouteSink& sink) {
  bool any = false;
  const std::optional<Sweep> sweep = plan_sweep();
  const auto by_sweep = [&] { any = sweep->sample(how_many, seed, sink, budget_, stats_); };
  if (try_sweep(sweep, false, by_sweep)) return any;
  return prepare_walk().sample(rest_, how_many, seed, sink, budget_, stats_);
}

/// Every engine that knows the rules needs a reduced town in which no obstacle was found.
bool TownPortfolio::supported(TownRules by_engine) const {
  return reduction_rules.contains(rules_) && obstacle_rules.contains(rules_) &&
         by_engine.contains(rules_);
}

bool TownPortfolio::can_deepen() const {
  return supported(deepening::supported_rules) && additive() != nullptr;
}

bool TownPortfolio::walkable() const { return trails_ <= most_trails_to_walk; }

std::optional<Sweep> TownPortfolio::plan_sweep(bool by_cost) const {
  if (!supported(Sweep::supported_rules)) return std::nullopt;
  std::optional<Sweep> sweep = Sweep::plan(rest_, additive(), by_cost);
  // Scattered sums can leave a sweep with more to do than a walk.
  if (sweep && walkable() && sweep->effort() > std::max(trails_, trivial_effort)) sweep.reset();
  return sweep;
}

/// False if there is no sweep, or if it ran out of memory and another engine has a chance.
bool TownPortfolio::try_sweep(const std::optional<Sweep>& sweep, bool has_fallback,
                              const std::function<void()>& ask) {
  if (!sweep) return false;
  stats_.engine = "frontier sweep";
  try {
    ask();
    return true;
  } catch (const Stopped&) {
    budget_.check();  // past this it was memory, of which the other engines need little
    if (!has_fallback && !walkable()) throw;
    return false;
  }
}

bool TownPortfolio::try_deepening(std::uint64_t most_states, Solution& solution) {
  stats_.engine = "deepening";
  return deepening::solve(rest_, *additive(), most_states, budget_, solution);
}

std::optional<Halves> TownPortfolio::plan_halves() const {
  if (!halves_fit_ || !supported(Halves::supported_rules)) return std::nullopt;
  return Halves::plan(rest_);
}

/// False if there are no halves, or if they ran out of memory.
bool TownPortfolio::try_halves(const std::optional<Halves>& halves,
                               const std::function<void()>& ask) {
  if (!halves) return false;
  stats_.engine = "halves";
  try {
    ask();
    return true;
  } catch (const Stopped&) {
    budget_.check();
    halves_fit_ = false;
    return false;
  }
}

/// Finds something to show if the proof is stopped, in about a twentieth of the time for that.
/// True if it comes with a proof of its own.
bool TownPortfolio::approach_extreme(const std::optional<Sweep>& sweep, Solution& solution) {
  if (!supported(extreme::supported_rules)) return false;
  double cells = sweep ? sweep->effort() : trails_ * cells_per_trail;
  if (const auto halves = sweep ? std::nullopt : plan_halves()) {
    cells = halves->effort() * cells_per_piece;
  }
  if (sweep && cells <= trivial_effort) return false;
  stats_.engine = additive() != nullptr ? "heaviest flow" : "annealing";
  return extreme::approach(rest_, additive(), cells / cells_per_move / 20, budget_, solution.route,
                           cost_bound_);
}

// The halves take as long for a short route as for a long one, so a short one is looked for first.
void TownPortfolio::shortest_by_walking(Solution& solution) {
  const std::optional<Halves> halves = plan_halves();
  if (halves && !is_extreme(rest_.target) && supported(backtracking::supported_rules)) {
    constexpr double pieces_per_state = 50;
    stats_.engine = pruned_engine.name;
    const auto states = static_cast<std::uint64_t>(halves->effort() / pieces_per_state);
    if (backtracking::shortest_within(rest_, states, budget_, solution)) return;
  }
  if (try_halves(halves, [&] { halves->shortest(budget_, stats_, solution.route); })) return;
  prepare_walk(solution.route).shortest(rest_, budget_, solution);
}

Number TownPortfolio::count_by_walking() {
  Number total;
  const std::optional<Halves> halves = plan_halves();
  if (try_halves(halves, [&] { total = halves->count(budget_, stats_); })) return total;
  return prepare_walk().count(rest_, budget_, stats_);
}

/// Chooses a walk, and gives it the cost itself as its target in place of `min` or `max`.
const GeneralEngine& TownPortfolio::prepare_walk(std::optional<Route>& best_so_far) {
  const GeneralEngine& engine =
      supported(backtracking::supported_rules) ? pruned_engine : exhaustive_engine;
  if (is_extreme(rest_.target)) {
    const std::optional<Halves> halves = plan_halves();
    if (try_halves(halves, [&] { halves->shortest(budget_, stats_, best_so_far); })) {
      cost_bound_ = cost_of(rest_, *best_so_far);
    } else {
      stats_.engine = engine.name;
      cost_bound_ = engine.extreme_cost(rest_, budget_, stats_, best_so_far);
    }
    rest_.target = {Target::Kind::equal, *cost_bound_};
  }
  stats_.engine = engine.name;
  return engine;
}

const GeneralEngine& TownPortfolio::prepare_walk() {
  std::optional<Route> unused;
  return prepare_walk(unused);
}

}  // namespace wend
