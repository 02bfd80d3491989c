#include "town/backtracking/toll_grid.hpp"

#include "town/rules.hpp"
#include "town/streets.hpp"

namespace wend::backtracking {

Completions Completions::at_exit(const Target& target) {
  if (target.kind >= Target::Kind::any) return {{}, 1, 1};
  return {Interval::around(target.value), target.accepts(target.value - 1) ? 1U : 0U,
          target.accepts(target.value + 1) ? 1U : 0U};
}

TollGrid::TollGrid(const Town& rest)
    : Grid(rest),
      initial(rest.initial),
      wants_extreme(is_extreme(rest.target)),
      at_exit(Completions::at_exit(rest.target)),
      tolls(4 * crossings()),
      bounds(4 * crossings()),
      inverses(4 * crossings()) {
  for (const Street street : open_streets(rest)) {
    for (const Street way : {street, street.reversed()}) {
      const Toll& toll = rest.toll(way);
      tolls[street_index(rest, way)] = &toll;
      bounds[street_index(rest, way)] = {Interval::around(toll.times), Interval::around(toll.plus)};
      if (toll.times != 0) inverses[street_index(rest, way)] = Interval::around(1 / toll.times);
    }
  }
}

Interval TollGrid::before(std::size_t street, Interval after) const {
  if (after.empty()) return {};
  const Interval plus = bounds[street].plus;
  if (!inverses[street].empty()) return (after + -plus) * inverses[street];
  return after.meets(plus) ? Interval::everything() : Interval{};
}

Completions TollGrid::before(std::size_t street, const Completions& after) const {
  const Interval inverse = inverses[street];
  const Interval undecided = before(street, after.undecided);
  if (inverse.empty()) {
    const std::uint32_t routes = after.routes_from(bounds[street].plus).value_or(0);
    return {undecided, routes, routes};
  }
  if (inverse.low > 0) return {undecided, after.below, after.above};
  if (inverse.high < 0) return {undecided, after.above, after.below};
  return {Interval::everything()};  // a factor so large that its bounds have lost its sign
}

TargetBounds::TargetBounds(const Target& target) {
  const Interval value = Interval::around(target.value);
  switch (target.kind) {
    case Target::Kind::equal:
      possible = value;
      certain = {};
      break;
    case Target::Kind::below:
    case Target::Kind::at_most:
      possible.high = value.high;
      certain = std::isinf(value.low) ? Interval{} : Interval{-Interval::infinity, value.low};
      break;
    case Target::Kind::above:
    case Target::Kind::at_least:
      possible.low = value.low;
      certain = std::isinf(value.high) ? Interval{} : Interval{value.high, Interval::infinity};
      break;
    default:
      break;
  }
}

}  // namespace wend::backtracking
