// The questions about a town, and which engine answers each.
#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <stdexcept>
#include <utility>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "town/additive.hpp"
#include "town/obstacles.hpp"
#include "town/streets.hpp"
#include "town/sweep/sweep.hpp"
#include "town/walk/walk.hpp"
#include "wend/town.hpp"

namespace wend {
namespace {

constexpr double any_effort = std::numeric_limits<double>::infinity();
constexpr double quick_effort = 3e8;  // a sweep of about a second
constexpr double trivial_effort = 1e6;
constexpr double most_trails_to_walk = 1e11;

/// Each independent loop of streets multiplies the trails by about 2.3.
double estimate_trails(const Town& rest) {
  const std::vector<Street> streets = open_streets(rest);
  std::set<Place> crossings{rest.start};
  for (const Street street : streets) crossings.insert({street.from, street.to()});
  return std::pow(2.3, static_cast<double>(streets.size() + 1 - crossings.size()));
}

/// A town made ready for the engines, which see only what follows the opening.
struct Inquiry {
  Inquiry(const Town& whole, const Limits& limits, Stats& answer_stats)
      : budget(limits),
        stats(answer_stats),
        town(whole),
        rest(after_opening(whole)),
        form(as_additive(rest)) {}

  [[nodiscard]] const Additive* additive() const { return std::get_if<Additive>(&form); }

  [[nodiscard]] std::optional<std::string> obstacle() {
    stats.engine = "arithmetic";
    return simple_obstacle(rest, additive(), budget);
  }

  [[nodiscard]] std::string no_route() const {
    return concat("no route to the exit meets the target ", town.target);
  }

  [[nodiscard]] Route with_opening(const Route& route) const {
    Route whole = town.opening;
    whole.insert(whole.end(), route.begin(), route.end());
    return whole;
  }

  [[nodiscard]] bool wants_extreme() const {
    return rest.target.kind == Target::Kind::min || rest.target.kind == Target::Kind::max;
  }

  /// Calls `ask` with a sweep if that is the engine for the town, and says if it gave the answer.
  /// A question that another engine may well answer sooner allows less than `any_effort`.
  bool try_sweep(bool by_cost, double most_effort, auto ask) {
    const std::optional<Sweep> sweep = Sweep::plan(rest, additive(), by_cost);
    if (!sweep || sweep->effort() > most_effort) return false;
    const double trails = estimate_trails(rest);
    const bool walkable = trails <= most_trails_to_walk;
    // Scattered sums can leave a sweep with more to do than a walk.
    if (walkable && sweep->effort() > std::max(trails, trivial_effort)) return false;
    stats.engine = "frontier sweep";
    try {
      ask(*sweep);
      return true;
    } catch (const Stopped&) {
      budget.check();  // past this it was memory, of which the other engines need little
      if (!walkable && most_effort == any_effort) throw;
      return false;
    }
  }

  /// For a first route, only `min` and `max` are worth a long sweep.
  [[nodiscard]] double effort_for_a_route() const {
    return wants_extreme() ? any_effort : quick_effort;
  }

  /// Chooses the walk, which wants the cost itself in place of `min` or `max`.
  void prepare_walk(std::optional<Route>& best_so_far) {
    stats.engine = "pruned walk";
    if (!wants_extreme()) return;
    rest.target = {Target::Kind::equal, walk::extreme_cost(rest, budget, stats, best_so_far)};
  }
  void prepare_walk() {
    std::optional<Route> unused;
    prepare_walk(unused);
  }

  Budget budget;
  Stats& stats;
  const Town& town;
  Town rest;
  std::variant<Additive, NotAdditive> form;
};

Count count_routes(const Town& town, bool by_cost, const Limits& limits) {
  Count result;
  Inquiry inquiry(town, limits, result.stats);
  try {
    Number total;
    const auto by_sweep = [&](const Sweep& sweep) {
      if (by_cost) {
        result.costs = sweep.count_by_cost(inquiry.budget, result.stats);
      } else {
        total = sweep.count(inquiry.budget, result.stats);
      }
    };
    if (auto reason = inquiry.obstacle()) {
      result.reason = std::move(*reason);
    } else if (!inquiry.try_sweep(by_cost, any_effort, by_sweep)) {
      inquiry.prepare_walk();
      if (by_cost && inquiry.rest.target.kind != Target::Kind::equal) {
        result.costs = walk::count_by_cost(inquiry.rest, inquiry.budget, result.stats);
      } else {
        total = walk::count(inquiry.rest, inquiry.budget, result.stats);
        if (by_cost && total != 0)
          result.costs = {{inquiry.rest.target.value, std::exchange(total, 0)}};
      }
    }
    for (const Count::AtCost& at_cost : result.costs) total = total + at_cost.count;
    result.total = total;
    result.status = Status::solved;
  } catch (const Stopped& stop) {
    result.reason = stop.what();
  }
  return result;
}

/// `produce(inquiry, sink)` gives routes without their opening, and says if there are any at all.
Listing hand_out(const Town& town, const RouteSink& sink, const Limits& limits, auto produce) {
  Listing result;
  Inquiry inquiry(town, limits, result.stats);
  const RouteSink whole_sink = [&](const Route& route, const Number& cost) {
    return sink(inquiry.with_opening(route), cost);
  };
  try {
    const std::optional<std::string> obstacle = inquiry.obstacle();
    const bool any = !obstacle && produce(inquiry, whole_sink);
    result.status = any ? Status::solved : Status::unsolvable;
    if (!any) result.reason = obstacle.value_or(inquiry.no_route());
  } catch (const Stopped& stop) {
    result.reason = stop.what();
  }
  return result;
}

}  // namespace

Solution solve(const Town& town, const Limits& limits) {
  Solution solution;
  Inquiry inquiry(town, limits, solution.stats);
  try {
    const std::optional<std::string> obstacle = inquiry.obstacle();
    const auto by_sweep = [&](const Sweep& sweep) {
      solution.route = sweep.shortest(inquiry.budget, solution.stats);
    };
    if (!obstacle && !inquiry.try_sweep(false, inquiry.effort_for_a_route(), by_sweep)) {
      inquiry.prepare_walk(solution.route);
      walk::shortest(inquiry.rest, inquiry.budget, solution);
    }
    solution.status = solution.route ? Status::solved : Status::unsolvable;
    solution.lower_bound = solution.route ? solution.route->size() : 0;
    if (!solution.route) solution.reason = obstacle.value_or(inquiry.no_route());
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  solution.lower_bound += town.opening.size();
  if (solution.route) {
    solution.route = inquiry.with_opening(*solution.route);
    if (!check(town, *solution.route).valid) throw std::logic_error("the referee refused a route");
  }
  return solution;
}

Count count(const Town& town, const Limits& limits) { return count_routes(town, false, limits); }

Count count_by_cost(const Town& town, const Limits& limits) {
  return count_routes(town, true, limits);
}

Listing list_routes(const Town& town, const RouteSink& sink, const Limits& limits) {
  return hand_out(town, sink, limits, [](Inquiry& inquiry, const RouteSink& whole_sink) {
    bool any = false;
    const auto by_sweep = [&](const Sweep& sweep) {
      any = sweep.list(whole_sink, inquiry.budget, inquiry.stats);
    };
    if (inquiry.try_sweep(false, inquiry.effort_for_a_route(), by_sweep)) return any;
    inquiry.prepare_walk();
    return walk::list(inquiry.rest, whole_sink, inquiry.budget, inquiry.stats);
  });
}

Listing sample_routes(const Town& town, std::size_t how_many, std::uint64_t seed,
                      const RouteSink& sink, const Limits& limits) {
  return hand_out(town, sink, limits, [&](Inquiry& inquiry, const RouteSink& whole_sink) {
    bool any = false;
    const auto by_sweep = [&](const Sweep& sweep) {
      any = sweep.sample(how_many, seed, whole_sink, inquiry.budget, inquiry.stats);
    };
    if (inquiry.try_sweep(false, any_effort, by_sweep)) return any;
    inquiry.prepare_walk();
    return walk::sample(inquiry.rest, how_many, seed, whole_sink, inquiry.budget, inquiry.stats);
  });
}

}  // namespace wend
