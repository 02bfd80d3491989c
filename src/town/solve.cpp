#include "town/solve.hpp"

#include <string_view>

#include "core/replay.hpp"
#include "core/text.hpp"

namespace wend {

TownWalk confirm(const Town& town, const Route& route) {
  TownWalk walk(town);
  confirm_with(walk, route);
  return walk;
}

Solution solve(const Town& town, const Limits& limits) {
  Solution solution = find_route(town, limits);
  if (solution.route) confirm(town, *solution.route);
  return solution;
}

Verdict compare_with_best(const Town& town, const TownWalk& walk, const Solution& best) {
  const bool lowest = town.target.kind == Target::Kind::min;
  const std::string_view extreme = lowest ? "lowest" : "highest";
  const bool proved = best.status == Status::solved;
  const Number& cost = walk.cost();
  const Number other = best.route ? cost_of(town, *best.route) : cost;
  Verdict verdict{.steps = walk.steps()};
  if (lowest ? other < cost : other > cost) {
    verdict.reason = concat("the route ends with a cost of ", cost, ", and ",
                            proved ? concat("the ", extreme, " is ") : "another costs ", other);
  } else if (proved) {
    verdict.valid = true;
  } else {
    verdict.stopped = true;
    verdict.reason = concat("the route keeps the rules, but its cost of ", cost,
                            " is not proved the ", extreme, ": ", best.reason);
  }
  return verdict;
}

Verdict check(const Town& town, const Route& route, const Limits& limits) {
  TownWalk walk(town);
  Verdict verdict = replay(walk, route);
  if (!verdict.valid || !is_extreme(town.target)) return verdict;
  return compare_with_best(town, walk, solve(town, limits));
}

Verdict check(const Town& town, const Route& route) { return check(town, route, {}); }

}  // namespace wend
