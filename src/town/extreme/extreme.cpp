#include "town/extreme/extreme.hpp"

#include <algorithm>
#include <utility>

#include "town/extreme/annealing.hpp"
#include "town/extreme/flow_route.hpp"
#include "town/extreme/walk_bound.hpp"
#include "town/flow_bound.hpp"
#include "town/winding_bound.hpp"

namespace wend::extreme {
namespace {

Route direct_route(const Grid& grid) {
  Route route;
  for (std::size_t at = grid.start; at != grid.exit;) {
    Ways ways = grid.open[at];
    unsigned way = take_first(ways);
    while (grid.distance[grid.next(at, way)] >= grid.distance[at]) way = take_first(ways);
    route.push_back({directions[way]});
    at = grid.next(at, way);
  }
  return route;
}

/// Keeps the best of the routes that it is offered.
class Record {
 public:
  Record(const Town& rest, const Budget& budget, std::optional<Route>& best)
      : rest_(rest), budget_(budget), best_(best) {}

  /// True if it has a better cost.
  bool offer(Route route) {
    Number cost = rest_.initial;
    Place place = rest_.start;
    for (const Step step : route) {
      budget_.check();
      cost = rest_.toll({place, step.direction}).apply(cost);
      place = neighbour(place, step.direction);
    }
    const bool better =
        !cost_ || (rest_.target.kind == Target::Kind::min ? cost < *cost_ : cost > *cost_);
    if (better || (cost == *cost_ && route.size() < best_->size())) {
      cost_ = cost;
      best_ = std::move(route);
    }
    return better;
  }

  [[nodiscard]] const std::optional<Number>& cost() const { return cost_; }

 private:
  const Town& rest_;
  const Budget& budget_;
  std::optional<Route>& best_;
  std::optional<Number> cost_;
};

/// True if the flow's route is proved.
bool try_flow(const Town& rest, const Grid& grid, const Additive& additive, Budget& budget,
              Record& record, std::optional<Number>& bound) {
  const Number sign = rest.target.kind == Target::Kind::min ? -1 : 1;
  std::vector<Number> weights = additive.weights;
  for (Number& weight : weights) {
    budget.check();
    weight = sign * weight;
  }
  std::optional<Number> least;
  const auto tighten = [&](const Number& sum) {
    least = std::min(least.value_or(sum), sum);
    bound = additive.cost(sign * *least);
  };
  if (has_winding_bound(rest)) tighten(winding_bound(rest, weights));
  if (!rest.revisit) {
    tighten(flow_bound(grid, weights, budget));
    return false;
  }
  return flow_routes(grid, std::move(weights), budget, tighten,
                     [&](Route route) { record.offer(std::move(route)); });
}

}  // namespace

bool approach(const Town& rest, const Additive* additive, double effort, Budget& budget,
              std::optional<Route>& best, std::optional<Number>& bound) {
  const Grid grid(rest);
  Record record(rest, budget, best);
  best = direct_route(grid);
  record.offer(*best);
  if (additive != nullptr && try_flow(rest, grid, *additive, budget, record, bound)) return true;

  // Each round is twice as long, and tries both a fresh start and a polish of the best route.
  constexpr double hot = 0.1;
  constexpr double warm = 0.001;
  constexpr int most_idle_rounds = 5;
  int idle_rounds = 0;
  for (std::uint64_t moves = 16 * (grid.streets + 1); idle_rounds < most_idle_rounds; moves *= 2) {
    if (record.cost() == bound) break;
    ++idle_rounds;
    for (const double heat : {warm, hot}) {
      if (record.offer(anneal(rest, *best, heat, moves, budget))) idle_rounds = 0;
    }
    if (additive == nullptr && moves == 16 * (grid.streets + 1)) bound = walk_bound(rest, budget);
    if (8 * static_cast<double>(moves) > effort) break;
  }
  return false;
}

}  // namespace wend::extreme
