// The questions about a town, and which engine answers each.
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "town/additive.hpp"
#include "town/obstacles.hpp"
#include "town/walk/walk.hpp"
#include "wend/town.hpp"

namespace wend {
namespace {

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

  /// Chooses the walk, which wants the cost itself in place of `min` or `max`.
  void prepare_walk(std::optional<Route>& best_so_far) {
    stats.engine = "pruned walk";
    if (rest.target.kind != Target::Kind::min && rest.target.kind != Target::Kind::max) return;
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
    if (auto reason = inquiry.obstacle()) {
      result.reason = std::move(*reason);
    } else {
      inquiry.prepare_walk();
      if (by_cost && inquiry.rest.target.kind != Target::Kind::equal) {
        result.costs = walk::count_by_cost(inquiry.rest, inquiry.budget, result.stats);
        for (const Count::AtCost& at_cost : result.costs) total = total + at_cost.count;
      } else {
        total = walk::count(inquiry.rest, inquiry.budget, result.stats);
        if (by_cost && total != 0) result.costs = {{inquiry.rest.target.value, total}};
      }
    }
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
    if (!obstacle) {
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
    inquiry.prepare_walk();
    return walk::list(inquiry.rest, whole_sink, inquiry.budget, inquiry.stats);
  });
}

Listing sample_routes(const Town& town, std::size_t how_many, std::uint64_t seed,
                      const RouteSink& sink, const Limits& limits) {
  return hand_out(town, sink, limits, [&](Inquiry& inquiry, const RouteSink& whole_sink) {
    inquiry.prepare_walk();
    return walk::sample(inquiry.rest, how_many, seed, whole_sink, inquiry.budget, inquiry.stats);
  });
}

}  // namespace wend
