#include "town/extreme/walk_bound.hpp"

#include <cmath>
#include <cstdint>
#include <vector>

#include "town/backtracking/toll_grid.hpp"

namespace wend::extreme {
namespace {

Number rounded_up(double value) {
  int twos = 0;
  for (; std::abs(value) > 0x1p62; ++twos) value /= 2;
  Number whole = static_cast<std::int64_t>(std::ceil(value));
  for (; twos > 0; --twos) whole = whole * 2;
  return whole;
}

}  // namespace

std::optional<Number> walk_bound(const Town& rest, const Budget& budget) {
  using backtracking::Interval;
  const backtracking::TollGrid grid(rest);
  const bool least = rest.target.kind == Target::Kind::min;
  std::vector<Interval> costs(grid.crossings());  // of the walks with so many steps, by their end
  std::vector<Interval> later;
  costs[grid.start] = Interval::around(rest.initial);
  double furthest = -Interval::infinity;
  for (std::size_t steps = 0; steps <= grid.most_steps; ++steps) {
    budget.check();
    furthest = std::max(furthest, least ? -costs[grid.exit].low : costs[grid.exit].high);
    if (furthest == Interval::infinity) return std::nullopt;
    later.assign(grid.crossings(), {});
    for (std::size_t at = 0; at < grid.crossings(); ++at) {
      if (costs[at].empty() || steps + grid.distance[at] > grid.most_steps) continue;
      for (Ways ways = grid.open[at]; ways != 0;) {
        const unsigned way = take_first(ways);
        later[grid.next(at, way)].include(grid.bounds[4 * at + way].apply(costs[at]));
      }
    }
    costs.swap(later);
  }
  return least ? -rounded_up(furthest) : rounded_up(furthest);
}

}  // namespace wend::extreme
