#include "town/sweep/sweep.hpp"

#include <algorithm>
#include <bit>

#include "core/arithmetic.hpp"
#include "core/text.hpp"
#include "town/additive.hpp"
#include "town/streets.hpp"
#include "town/sweep/table.hpp"
#include "town/sweep/tallies.hpp"
#include "town/sweep/trace.hpp"

namespace wend {
namespace {

using sweep::Cheapest;
using sweep::Course;
using sweep::Goal;
using sweep::Keep;
using sweep::Table;

constexpr const char* sweep_engine = "frontier sweep";
// A line of a count by cost, with its big numbers and the slack of a growing vector.
constexpr std::size_t bytes_for_each_cost = 512;

/// The least sum of any route if `sign` is 1, and the greatest if it is -1.
Number extreme_sum(const Course& course, int sign, Budget& budget, Stats& stats) {
  // Every route pays once at each stop, so the prices there can all be raised until none is
  // negative.
  std::vector<Cheapest::Prices> prices;
  Number raised;
  for (const sweep::Stop& stop : course.stops) {
    Cheapest::Prices& here = prices.emplace_back(stop.charges());
    for (Number& price : here) price = price * sign;
    const Number lowest = std::ranges::min(here);
    for (Number& price : here) price = price - lowest;
    raised = raised - lowest;
  }
  const Cheapest tally(std::move(prices));
  const Table table(course, std::nullopt, tally, Keep::last_layer,
                    sign > 0 ? "lowest cost" : "highest cost", budget, stats);
  return (*tally.least(table.result(), 0) - raised) * sign;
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

Cheapest step_counter(const Course& course) {
  Cheapest::Prices steps;
  for (unsigned in = 0; in < steps.size(); ++in) steps[in] = std::popcount(in);
  return Cheapest(std::vector(course.stops.size(), steps));
}

}  // namespace

struct Sweep::Plan {
  Town town;
  bool by_cost = false;
  std::optional<Additive> additive;         ///< only if costs matter
  std::optional<Course> course;             ///< only if there is a way through
  std::optional<Course> course_to_extreme;  ///< only for `min` and `max`

  [[nodiscard]] std::optional<Goal> goal(Budget& budget, Stats& stats) const {
    if (!additive) return std::nullopt;
    if (!course_to_extreme) return Goal{additive->sums(town.target), by_cost};
    const int sign = town.target.kind == Target::Kind::min ? 1 : -1;
    const Number sum = extreme_sum(*course_to_extreme, sign, budget, stats);
    return Goal{{sum, sum}, by_cost};
  }

  [[nodiscard]] Route with_opening(const Route& rest) const {
    Route route = town.opening;
    route.insert(route.end(), rest.begin(), rest.end());
    return route;
  }

  bool deliver(const Route& rest, const RouteSink& sink, const Budget& budget) const {
    budget.check();
    const Route route = with_opening(rest);
    return sink(route, cost_of(town, route));
  }

  /// Runs a question that asks for routes; `find` returns whether there are any.
  template <typename Find>
  Listing find_routes(Find find) const {
    Listing listing{.status = Status::solved, .stats = {sweep_engine}};
    try {
      if (course && find(listing.stats)) return listing;
      listing.status = Status::unsolvable;
      listing.reason = course ? concat("no route meets the target ", town.target)
                              : "there is no way to the exit";
    } catch (const Stopped& stopped) {
      listing.status = Status::stopped;
      listing.reason = stopped.what();
    }
    return listing;
  }

  Listing trace_routes(Budget& budget, const std::function<bool(Route)>& take) const {
    return find_routes([&](Stats& stats) {
      const Cheapest steps = step_counter(*course);
      const Table table(*course, goal(budget, stats), steps, Keep::history, "fewest steps", budget,
                        stats);
      if (table.result().rows == 0 || !steps.least(table.result(), 0)) return false;
      trace_all(table, steps, take);
      return true;
    });
  }
};

std::optional<Sweep> Sweep::plan(const Town& town, bool by_cost) {
  const Town rest = after_opening(town);
  auto plan = std::make_shared<Plan>(Plan{town, by_cost});
  if (!has_way_through(rest)) return Sweep(std::move(plan));

  std::span<const Number> weights;
  sweep::Sums sums = sweep::Sums::none;
  const Target::Kind kind = town.target.kind;
  if (by_cost || kind != Target::Kind::any) {
    auto form = as_additive(rest);
    if (!std::holds_alternative<Additive>(form)) return std::nullopt;
    weights = plan->additive.emplace(without_directions_if_possible(rest, std::get<Additive>(form)))
                  .weights;
    const bool extreme = kind == Target::Kind::min || kind == Target::Kind::max;
    if (extreme) plan->course_to_extreme = choose_course(rest, weights, sweep::Sums::none);
    const bool one_cost = extreme || kind == Target::Kind::equal;
    sums = by_cost && !one_cost ? sweep::Sums::all : sweep::Sums::undecided;
  }
  plan->course = choose_course(rest, weights, sums);
  if (!plan->course) return std::nullopt;
  return Sweep(std::move(plan));
}

double Sweep::effort() const {
  // Few partial routes can still reach an extreme, so the second sweep adds little to the first.
  if (plan_->course_to_extreme) return 2 * plan_->course_to_extreme->effort();
  return plan_->course ? plan_->course->effort() : 0;
}

Count Sweep::count(Budget& budget) const {
  Count count{.status = Status::solved, .total = 0, .stats = {sweep_engine}};
  if (!plan_->course) return count;
  try {
    const Table table(*plan_->course, plan_->goal(budget, count.stats), sweep::Counting(),
                      Keep::last_layer, "counting", budget, count.stats);
    if (plan_->by_cost && table.result().rows > budget.memory_left() / bytes_for_each_cost) {
      throw Stopped("the memory limit was reached");
    }
    const std::vector<Number> sums = table.sums();
    for (std::size_t row = 0; row < sums.size(); ++row) {
      if (row % 4096 == 4095) budget.check();
      const Number routes = read_cell(table.result(), row);
      count.total = *count.total + routes;
      if (!plan_->by_cost || routes.sign() == 0) continue;
      count.costs.push_back({plan_->additive->cost(sums[row]), routes});
    }
  } catch (const Stopped& stopped) {
    return {.reason = stopped.what(), .stats = std::move(count.stats)};
  }
  return count;
}

Solution Sweep::solve(Budget& budget) const {
  std::optional<Route> shortest;
  Listing listing = plan_->trace_routes(budget, [&](const Route& rest) {
    shortest = plan_->with_opening(rest);
    return false;
  });
  const std::size_t steps = shortest.value_or(plan_->town.opening).size();
  return {listing.status, std::move(shortest), steps, std::move(listing.reason),
          std::move(listing.stats)};
}

Listing Sweep::list(const RouteSink& sink, Budget& budget) const {
  return plan_->trace_routes(budget,
                             [&](const Route& rest) { return plan_->deliver(rest, sink, budget); });
}

Listing Sweep::sample(std::size_t how_many, std::uint64_t seed, const RouteSink& sink,
                      Budget& budget) const {
  return plan_->find_routes([&](Stats& stats) {
    const Table table(*plan_->course, plan_->goal(budget, stats), sweep::Counting(), Keep::history,
                      "counting", budget, stats);
    if (table.result().rows == 0 || read_cell(table.result(), 0) == 0) return false;
    Random random(seed);
    for (std::size_t drawn = 0; drawn < how_many; ++drawn) {
      if (!plan_->deliver(trace_random(table, random), sink, budget)) break;
    }
    return true;
  });
}

}  // namespace wend
