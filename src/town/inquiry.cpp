#include "town/inquiry.hpp"

#include <algorithm>

#include "town/deepening/shortest.hpp"
#include "town/grid.hpp"
#include "town/obstacles.hpp"
#include "town/sweep/sweep.hpp"
#include "town/walk/walk.hpp"

namespace wend {
namespace {

// A sweep's effort is in cells.
constexpr double trivial_effort = 1e6;
constexpr double quick_effort = 3e8;  // about a second
constexpr double cells_per_deepening_state = 100;
constexpr std::uint64_t quick_deepening = 50'000;
constexpr double most_trails_to_walk = 1e11;

/// Each independent loop of streets multiplies the trails by about 2.3.
double estimate_trails(const Town& rest) {
  double trails = 1;
  for (std::size_t loops = Grid(rest).loops(); loops > 0; --loops) trails *= 2.3;
  return trails;
}

}  // namespace

Inquiry::Inquiry(const Town& town, const Limits& limits, Stats& stats)
    : budget_(limits),
      stats_(stats),
      rest_(after_opening(town)),

      trails_(estimate_trails(rest_)) {}

std::optional<std::string> Inquiry::obstacle() {
  stats_.engine = "arithmetic";
  form_ = as_additive(rest_, &budget_);
  return simple_obstacle(rest_, additive(), budget_);
}

// Deepening settles most targets at once, but is poor near the ends of the range and at proving
// that there is no route. So it gets about a third of the time that a sweep would take.
void Inquiry::find_shortest(Solution& solution) {
  const Grid grid(rest_);
  solution.lower_bound = grid.distance[grid.start];
  const bool can_deepen = additive() != nullptr && !wants_extreme();
  if (can_deepen && try_deepening(quick_deepening, solution)) return;
  const std::optional<Sweep> sweep = plan_sweep();
  if (can_deepen && sweep && sweep->effort() > trivial_effort) {
    const double states = std::min(sweep->effort() / cells_per_deepening_state, 1e18);
    if (try_deepening(static_cast<std::uint64_t>(states), solution)) return;
  }
  if (additive() != nullptr && wants_extreme() && (!sweep || sweep->effort() > quick_effort)) {
    stats_.engine = "deepening";
    shortest::approach_extreme(rest_, *additive(), budget_, solution.route);
  }
  if (try_sweep(sweep, can_deepen, [&] { solution.route = sweep->shortest(budget_, stats_); })) {
    return;
  }
  if (can_deepen && !walkable() && try_deepening(shortest::unlimited, solution)) return;
  prepare_walk(solution.route);
  walk::shortest(rest_, budget_, solution);
}

Number Inquiry::count() {
  Number total;
  const std::optional<Sweep> sweep = plan_sweep();
  if (try_sweep(sweep, false, [&] { total = sweep->count(budget_, stats_); })) return total;
  prepare_walk();
  return walk::count(rest_, budget_, stats_);
}

std::vector<Count::AtCost> Inquiry::count_by_cost() {
  std::vector<Count::AtCost> costs;
  const std::optional<Sweep> sweep = plan_sweep(true);
  if (try_sweep(sweep, false, [&] { costs = sweep->count_by_cost(budget_, stats_); })) return costs;
  prepare_walk();
  if (rest_.target.kind != Target::Kind::equal) return walk::count_by_cost(rest_, budget_, stats_);
  const Number total = walk::count(rest_, budget_, stats_);
  if (total != 0) costs.push_back({rest_.target.value, total});
  return costs;
}

// The first route should come at once, so only `min` and `max` are worth a long sweep.
bool Inquiry::list(const RouteSink& sink) {
  bool any = false;
  std::optional<Sweep> sweep = plan_sweep();
  if (sweep && !wants_extreme() && sweep->effort() > quick_effort) sweep.reset();
  if (try_sweep(sweep, !wants_extreme(), [&] { any = sweep->list(sink, budget_, stats_); })) {
    return any;
  }
  if (additive() != nullptr && !wants_extreme() && !walkable()) {
    Solution first;
    find_shortest(first);
    stats_.engine = "deepening";
    return first.route && shortest::list(rest_, *additive(), sink, budget_, stats_);
  }
  prepare_walk();
  return walk::list(rest_, sink, budget_, stats_);
}

bool Inquiry::sample(std::size_t how_many, std::uint64_t seed, const RouteSink& sink) {
  bool any = false;
  const std::optional<Sweep> sweep = plan_sweep();
  const auto by_sweep = [&] { any = sweep->sample(how_many, seed, sink, budget_, stats_); };
  if (try_sweep(sweep, false, by_sweep)) return any;
  prepare_walk();
  return walk::sample(rest_, how_many, seed, sink, budget_, stats_);
}

bool Inquiry::wants_extreme() const {
  return rest_.target.kind == Target::Kind::min || rest_.target.kind == Target::Kind::max;
}

bool Inquiry::walkable() const { return trails_ <= most_trails_to_walk; }

std::optional<Sweep> Inquiry::plan_sweep(bool by_cost) const {
  std::optional<Sweep> sweep = Sweep::plan(rest_, additive(), by_cost);
  // Scattered sums can leave a sweep with more to do than a walk.
  if (sweep && walkable() && sweep->effort() > std::max(trails_, trivial_effort)) sweep.reset();
  return sweep;
}

/// False if there is no sweep, or if it ran out of memory and another engine has a chance.
bool Inquiry::try_sweep(const std::optional<Sweep>& sweep, bool has_fallback,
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

bool Inquiry::try_deepening(std::uint64_t most_states, Solution& solution) {
  stats_.engine = "deepening";
  return shortest::solve(rest_, *additive(), most_states, budget_, solution);
}

/// The walk wants the cost itself in place of `min` or `max`.
void Inquiry::prepare_walk(std::optional<Route>& best_so_far) {
  stats_.engine = "pruned walk";
  if (!wants_extreme()) return;
  rest_.target = {Target::Kind::equal, walk::extreme_cost(rest_, budget_, stats_, best_so_far)};
}

void Inquiry::prepare_walk() {
  std::optional<Route> unused;
  prepare_walk(unused);
}

}  // namespace wend
