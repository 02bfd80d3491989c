#include "town/extreme/flow_route.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/arithmetic.hpp"
#include "town/flow_bound.hpp"

namespace wend::extreme {
namespace {

/// The streets that a flow takes, less those that it takes both ways.
std::vector<bool> walkable_streets(const Grid& grid, const HeaviestFlow& flow) {
  std::vector<bool> streets = flow.taken();
  for (std::size_t street = 0; street < streets.size(); ++street) {
    if (streets[street] && flow.taken()[grid.reverse_of(street)]) streets[street] = false;
  }
  return streets;
}

/// By crossing: its connected part of the flow, from 1 for the start's, or 0 if it is in none.
std::vector<std::size_t> find_parts(const Grid& grid, const HeaviestFlow& flow) {
  const std::vector<bool> streets = walkable_streets(grid, flow);
  std::vector<std::size_t> parts(grid.crossings());
  std::vector<std::size_t> to_visit;
  std::size_t count = 0;
  const auto flood = [&](std::size_t from) {
    if (parts[from] != 0) return;
    parts[from] = ++count;
    for (to_visit.push_back(from); !to_visit.empty();) {
      const std::size_t at = to_visit.back();
      to_visit.pop_back();
      for (std::size_t street = 4 * at; street < 4 * at + 4; ++street) {
        if (!streets[street] || parts[grid.end_of(street)] != 0) continue;
        parts[grid.end_of(street)] = count;
        to_visit.push_back(grid.end_of(street));
      }
    }
  };
  // All of a part can be reached along the flow from the start, or from anywhere if it is a loop.
  flood(grid.start);
  for (std::size_t street = 0; street < streets.size(); ++street) {
    if (streets[street]) flood(street / 4);
  }
  return parts;
}

/// The streets of the start's part in an order that walks them all, by Hierholzer's method.
std::vector<std::size_t> euler_trail(const Grid& grid, const HeaviestFlow& flow) {
  std::vector<bool> left = walkable_streets(grid, flow);
  std::vector<std::size_t> trail;
  std::vector<std::size_t> pending;
  while (true) {
    const std::size_t at = pending.empty() ? grid.start : grid.end_of(pending.back());
    std::size_t street = 4 * at;
    while (street < 4 * at + 4 && !left[street]) ++street;
    if (street < 4 * at + 4) {
      left[street] = false;
      pending.push_back(street);
    } else if (pending.empty()) {
      return {trail.rbegin(), trail.rend()};
    } else {
      trail.push_back(pending.back());
      pending.pop_back();
    }
  }
}

/// A flow with fewer parts, if one is found.
std::optional<HeaviestFlow> patched(const Grid& grid, const HeaviestFlow& flow) {
  const std::vector<std::size_t> parts = find_parts(grid, flow);
  std::vector<std::pair<Number, std::size_t>> links;  // from the start's part, by their least loss
  for (std::size_t at = 0; at < grid.crossings(); ++at) {
    for (Ways ways = grid.open[at]; ways != 0;) {
      const std::size_t street = 4 * at + take_first(ways);
      const auto [lower, higher] = std::minmax(parts[at], parts[grid.end_of(street)]);
      if (lower == 1 && higher > 1 && !flow.taken()[street])
        links.emplace_back(-flow.gain(street), street);
    }
  }
  std::ranges::sort(links);
  constexpr std::size_t most_tries = 32;
  links.resize(std::min(links.size(), most_tries));
  std::optional<HeaviestFlow> best;
  std::optional<Number> least_loss;
  for (const auto& [at_least, street] : links) {
    if (least_loss && at_least >= *least_loss) break;
    HeaviestFlow trial = flow;
    const std::optional<Number> loss = trial.force(street);
    if (!loss || (least_loss && *loss >= *least_loss)) continue;
    if (std::ranges::max(find_parts(grid, trial)) >= std::ranges::max(parts)) continue;
    least_loss = loss;
    best = std::move(trial);
  }
  return best;
}

}  // namespace

bool flow_routes(const Grid& grid, std::vector<Number> weights, const Budget& budget,
                 const std::function<void(const Number&)>& on_bound,
                 const std::function<void(Route)>& on_route) {
  // Each step loses a little, so that of two equal sums the shorter route is the heavier.
  const Number streets = static_cast<std::int64_t>(grid.streets);
  for (Number& weight : weights) weight = weight * (streets + 1) - 1;
  std::optional<HeaviestFlow> flow(std::in_place, grid, weights, budget);
  const auto report_bound = [&] {
    const Number bound = flow->bound();
    on_bound(floor((bound + streets) / (streets + 1)));
    return bound;
  };
  report_bound();
  while (flow->augment()) budget.check();
  const Number bound = report_bound();
  for (; flow; flow = patched(grid, *flow)) {
    Route route;
    Number sum;
    for (const std::size_t street : euler_trail(grid, *flow)) {
      route.push_back({directions[street % 4]});
      sum = sum + weights[street];
    }
    on_route(std::move(route));
    if (sum == bound) return true;
  }
  return false;
}

}  // namespace wend::extreme
