#include "town/sweep/sweep.hpp"

#include <algorithm>
#include <bit>

#include "core/arithmetic.hpp"
#include "town/streets.hpp"
#include "town/sweep/passes.hpp"
#include "town/sweep/residues.hpp"
#include "town/sweep/semirings.hpp"
#include "town/sweep/table.hpp"
#include "town/sweep/trace.hpp"

namespace wend {
namespace {

using sweep::Goal;
using sweep::Keep;
using sweep::MinPlus;
using sweep::Schedule;
using sweep::Table;

/// The least sum of any route if `sign` is 1, and the greatest if it is -1.
Number extreme_sum(const Schedule& schedule, int sign, Budget& budget, Stats& stats) {
  // Every route pays once at each stage, so the prices there can all be raised until none is
  // negative.
  std::vector<MinPlus::Prices> prices;
  Number raised;
  for (const sweep::Stage& stage : schedule.stages) {
    MinPlus::Prices& here = prices.emplace_back(stage.increments());
    for (Number& price : here) price = price * sign;
    const Number lowest = std::ranges::min(here);
    for (Number& price : here) price = price - lowest;
    raised = raised - lowest;
  }
  const MinPlus semiring(std::move(prices));
  const Table table(schedule, std::nullopt, semiring, Keep::last_layer,
                    sign > 0 ? "lowest cost" : "highest cost", budget, stats);
  return (*semiring.least(table.result(), 0) - raised) * sign;
}

/// If the difference between each street's two ways adds up to nothing round every loop, it comes
/// to the same on all routes and can join the fixed part. The sweep can then ignore directions.
Additive without_directions_if_possible(const Town& rest, const Additive& additive) {
  Additive even{.weights = additive.weights};
  Number divisor;
  std::vector<std::optional<Number>> height(crossing_count(rest));
  height[crossing_index(rest, rest.start)] = 0;
  std::vector<Place> queue{rest.start};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Direction direction : directions) {
      const Street street{queue[next], direction};
      if (!rest.is_open(street)) continue;
      const Number& there = additive.weights[street_index(rest, street)];
      const Number& back = additive.weights[street_index(rest, street.reversed())];
      const Number implied = *height[crossing_index(rest, street.from)] + there - back;
      std::optional<Number>& known = height[crossing_index(rest, street.to())];
      if (known && *known != implied) return additive;
      if (!known) queue.push_back(street.to());
      known = implied;
      divisor = gcd(divisor, even.weights[street_index(rest, street)] = there + back);
    }
  }
  if (divisor.sign() == 0) divisor = 1;
  for (Number& weight : even.weights) weight = weight / divisor;
  even.fixed = additive.cost(*height[crossing_index(rest, rest.exit)] / 2);
  even.unit = additive.unit * divisor / 2;
  return even;
}

/// Unless sums are kept apart, all routes end in one cell.
Number total_in(const Table& counts) {
  return counts.result().rows == 0 ? Number() : read_cell(counts.result(), 0);
}

MinPlus step_counter(const Schedule& schedule) {
  MinPlus::Prices steps;
  for (unsigned in = 0; in < steps.size(); ++in) steps[in] = std::popcount(in);
  return MinPlus(std::vector(schedule.stages.size(), steps));
}

}  // namespace

struct Sweep::Plan {
  Town rest;
  bool by_cost = false;
  std::optional<Additive> additive;             ///< only if costs matter
  std::optional<Schedule> schedule_to_extreme;  ///< only for `min` and `max`
  sweep::Sums sums = sweep::Sums::none;
  Schedule schedule;

  [[nodiscard]] std::optional<Goal> goal(Budget& budget, Stats& stats) const {
    if (!additive) return std::nullopt;
    if (!schedule_to_extreme) return Goal{additive->sums(rest.target), by_cost};
    const int sign = rest.target.kind == Target::Kind::min ? 1 : -1;
    const Number sum = extreme_sum(*schedule_to_extreme, sign, budget, stats);
    return Goal{{sum, sum}, by_cost};
  }

  [[nodiscard]] std::span<const Number> weights() const {
    return additive ? additive->weights : std::span<const Number>();
  }

  bool deliver(const Route& route, const RouteSink& sink, const Budget& budget) const {
    budget.check();
    return sink(route, cost_of(rest, route));
  }
};

std::optional<Sweep> Sweep::plan(const Town& rest, const Additive* additive, bool by_cost) {
  auto plan = std::make_shared<Plan>(Plan{rest, by_cost});
  const Target::Kind kind = rest.target.kind;
  if (by_cost || kind != Target::Kind::any) {
    if (additive == nullptr) return std::nullopt;
    plan->additive = without_directions_if_possible(rest, *additive);
    const bool extreme = is_extreme(rest.target);
    if (extreme)
      plan->schedule_to_extreme = choose_schedule(rest, plan->weights(), sweep::Sums::none);
    const bool one_cost = extreme || kind == Target::Kind::equal;
    plan->sums = by_cost && !one_cost ? sweep::Sums::all : sweep::Sums::undecided;
  }
  std::optional<Schedule> schedule = choose_schedule(rest, plan->weights(), plan->sums);
  if (!schedule) return std::nullopt;
  plan->schedule = *std::move(schedule);
  return Sweep(std::move(plan));
}

double Sweep::effort() const {
  // Few partial routes can still reach an extreme, so the second sweep adds little to the first.
  if (plan_->schedule_to_extreme) return 2 * plan_->schedule_to_extreme->effort();
  return plan_->schedule.effort();
}

std::vector<Count::AtCost> Sweep::count_by_cost(Budget& budget, Stats& stats) const {
  const auto [sums, routes] = tally(plan_->schedule, plan_->goal(budget, stats), budget, stats);
  std::vector<Count::AtCost> costs;
  for (std::size_t row = 0; row < sums.size(); ++row) {
    if (row % 4096 == 4095) budget.check();
    if (routes[row].sign() != 0) costs.push_back({plan_->additive->cost(sums[row]), routes[row]});
  }
  return costs;
}

Number Sweep::count(Budget& budget, Stats& stats) const {
  const sweep::Tally found = tally(plan_->schedule, plan_->goal(budget, stats), budget, stats);
  return found.routes.empty() ? Number() : found.routes.front();
}

std::optional<Number> Sweep::recount(std::uint32_t modulus, Budget& budget, Stats& stats) const {
  const auto other = mirrored(plan_->schedule, plan_->rest, plan_->weights(), plan_->sums);
  if (!other) return std::nullopt;
  return total_in(Table(*other, plan_->goal(budget, stats),
                        sweep::Residues(modulus, sizeof modulus), Keep::last_layer,
                        "counting again", budget, stats));
}

std::optional<Route> Sweep::shortest(Budget& budget, Stats& stats) const {
  std::optional<Route> first;
  const auto keep_first = [&first](const Route& route, const Number& /*cost*/) {
    first = route;
    return false;
  };
  list(keep_first, budget, stats);
  return first;
}

bool Sweep::list(const RouteSink& sink, Budget& budget, Stats& stats) const {
  const MinPlus steps = step_counter(plan_->schedule);
  const Table table(plan_->schedule, plan_->goal(budget, stats), steps, Keep::history,
                    "fewest steps", budget, stats);
  if (table.result().rows == 0 || !steps.least(table.result(), 0)) return false;
  trace_all(table, steps, [&](const Route& route) { return plan_->deliver(route, sink, budget); });
  return true;
}

bool Sweep::sample(std::size_t how_many, std::uint64_t seed, const RouteSink& sink, Budget& budget,
                   Stats& stats) const {
  const Table table(plan_->schedule, plan_->goal(budget, stats), sweep::Counting(), Keep::history,
                    "counting", budget, stats);
  if (total_in(table).sign() == 0) return false;
  Random random(seed);
  for (std::size_t drawn = 0; drawn < how_many; ++drawn) {
    if (!plan_->deliver(trace_random(table, random), sink, budget)) break;
  }
  return true;
}

}  // namespace wend
