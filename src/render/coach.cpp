#include "render/coach.hpp"

#include "core/replay.hpp"
#include "core/text.hpp"
#include "town/solve.hpp"

namespace wend::render {

Solution MazeCoach::rest_after(const Route& route) const {
  MazeWalk walk(maze_);
  replay(walk, route);
  return solve(walk.remainder(), limits_);
}

const Solution& TownCoach::best() {
  if (!best_) best_ = solve(town_, limits_);
  return *best_;
}

Solution TownCoach::rest_after(const Route& route) {
  Town rest = town_;
  rest.opening = route;
  if (is_extreme(town_.target)) {
    // The extreme is that of the whole town, not the best that can still be had from here.
    if (best().status != Status::solved) return {.status = best().status, .reason = best().reason};
    rest.target = {Target::Kind::equal, cost_of(town_, *best().route)};
  }
  Solution solution = solve(rest, limits_);
  if (solution.route) {
    solution.route->erase(solution.route->begin(), solution.route->begin() + std::ssize(route));
  }
  return solution;
}

std::optional<std::string> TownCoach::why_beaten(const Number& cost) {
  if (!is_extreme(town_.target) || !best().route) return std::nullopt;
  const Number other = cost_of(town_, *best().route);
  const bool least = town_.target.kind == Target::Kind::min;
  if (least ? cost <= other : cost >= other) return std::nullopt;
  return concat("The cost is ", cost, ", but another route costs ", least ? "less" : "more");
}

}  // namespace wend::render
