#include "town/exhaustive_walk.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "core/random.hpp"
#include "town/reservation.hpp"

namespace wend::exhaustive_walk {
namespace {

/// Depth-first searches of the referee's positions, which make one phase between them.
class Search {
 public:
  Search(const Town& town, std::string_view phase, Budget& budget)
      : town_(town), progress_{phase}, budget_(budget) {}

  /// Shows `visit` the routes of up to `most_steps` that meet the target, in dictionary order,
  /// until it returns false. True if it did not, and some walk was cut short.
  bool run(const RouteSink& visit, std::size_t most_steps = SIZE_MAX) {
    struct Frame {
      TownWalk walk;
      std::size_t tried = 0;  // directions
    };
    std::vector<Frame> stack{{TownWalk(town_)}};
    Reservation copies(budget_);  // each walk on the stack holds all of its streets
    Route route;
    bool cut_short = false;
    if (stack[0].walk.goal_met() && !visit(route, stack[0].walk.cost())) return false;
    while (!stack.empty()) {
      if (stack.back().tried == directions.size()) {
        stack.pop_back();
        continue;
      }
      const Step step{directions[stack.back().tried++]};
      TownWalk next = stack.back().walk;
      if (next.take(step)) continue;
      if (progress_.states++ % 256 == 0) budget_.check(progress_);
      if (stack.size() > most_steps) {
        cut_short = true;
        continue;
      }
      route.resize(stack.size());
      route.back() = step;
      if (next.goal_met() && !visit(route, next.cost())) return false;
      copies.grow_to(route.size() * route.size() * sizeof(Street));
      stack.push_back({std::move(next)});
    }
    return cut_short;
  }

  /// Iterative deepening: the shortest routes first. `steps` follows the length that is reached.
  void run_by_length(const RouteSink& visit, std::size_t& steps) {
    const auto new_ones = [&](const Route& route, const Number& cost) {
      return route.size() < steps || visit(route, cost);
    };
    while (run(new_ones, steps)) progress_.lower_bound = ++steps;
  }

  void end_phase(Stats& stats) { budget_.end_phase(stats, progress_.phase, progress_.states); }

 private:
  const Town& town_;
  Progress progress_;
  Budget& budget_;
};

/// Calls `visit(route, cost)` for every route that meets the target.
void visit_all(const Town& town, std::string_view phase, Budget& budget, Stats& stats, auto visit) {
  Search search(town, phase, budget);
  search.run([&](const Route& route, const Number& cost) {
    visit(route, cost);
    return true;
  });
  search.end_phase(stats);
}

}  // namespace

Number extreme_cost(const Town& town, Budget& budget, Stats& stats, std::optional<Route>& best) {
  const bool least = town.target.kind == Target::Kind::min;
  Number best_cost = best ? cost_of(town, *best) : 0;
  visit_all(town, least ? "least cost" : "greatest cost", budget, stats,
            [&](const Route& route, const Number& cost) {
              if (best && (least ? cost >= best_cost : cost <= best_cost)) return;
              best = route;
              best_cost = cost;
            });
  return best_cost;
}

void shortest(const Town& town, Budget& budget, Solution& solution) {
  Search search(town, "deepening", budget);
  const auto keep = [&](const Route& route, const Number& /*cost*/) {
    solution.route = route;
    return false;
  };
  search.run_by_length(keep, solution.lower_bound);
  search.end_phase(solution.stats);
}

Number count(const Town& town, Budget& budget, Stats& stats) {
  std::int64_t routes = 0;
  visit_all(town, "counting", budget, stats, [&](const auto&... /*route*/) { ++routes; });
  return routes;
}

std::vector<Count::AtCost> count_by_cost(const Town& town, Budget& budget, Stats& stats) {
  std::pmr::map<Number, std::int64_t> counts(budget.memory());
  visit_all(town, "counting", budget, stats,
            [&](const Route& /*route*/, const Number& cost) { ++counts[cost]; });
  std::vector<Count::AtCost> costs;
  costs.reserve(counts.size());
  for (const auto& [cost, routes] : counts) costs.push_back({cost, routes});
  return costs;
}

bool list(const Town& town, const RouteSink& sink, Budget& budget, Stats& stats) {
  Search search(town, "listing", budget);
  bool any = false;
  std::size_t steps = 0;
  const auto pass_on = [&](const Route& route, const Number& cost) {
    any = true;
    return sink(route, cost);
  };
  search.run_by_length(pass_on, steps);
  search.end_phase(stats);
  return any;
}

// Keeps all routes: a town with too many for that would take too long to walk in any case.
bool sample(const Town& town, std::size_t how_many, std::uint64_t seed, const RouteSink& sink,
            Budget& budget, Stats& stats) {
  std::pmr::vector<std::pmr::vector<Step>> routes(budget.memory());
  visit_all(town, "counting", budget, stats, [&](const Route& route, const Number& /*cost*/) {
    routes.emplace_back(route.begin(), route.end());
  });
  Random random(seed);
  for (; how_many > 0 && !routes.empty(); --how_many) {
    budget.check();
    const auto& steps = routes[random.below(routes.size())];
    const Route route(steps.begin(), steps.end());
    if (!sink(route, cost_of(town, route))) break;
  }
  return !routes.empty();
}

}  // namespace wend::exhaustive_walk
