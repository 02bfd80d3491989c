#include "maze/exhaustive/position_graph.hpp"

#include <algorithm>

namespace wend::exhaustive {
namespace {

/// Calls `visit(step)` with each step's outcome in `next`, until that returns true.
template <typename Visit>
bool find_step(const Referee& referee, PositionView from, Position& next, Visit visit) {
  for (std::size_t walker = 0; walker < referee.maze().starts.size(); ++walker) {
    for (const Direction direction : directions) {
      const Step step{direction, static_cast<std::uint8_t>(walker)};
      next.assign(from.begin(), from.end());
      if (!referee.step(next, step) && visit(step)) return true;
    }
  }
  return false;
}

}  // namespace

void PositionGraph::expand(PositionView from, const Visit& visit) {
  find_step(referee_, from, next_, [&](Step) {
    visit(next_, 1);
    return false;
  });
}

void PositionGraph::trace(PositionView from, PositionView to, Route& route) {
  const bool found = find_step(referee_, from, next_, [&](Step step) {
    if (!std::ranges::equal(next_, to)) return false;
    route.push_back(step);
    return true;
  });
  if (!found) throw InternalError("no step joins two positions of a route");
}

Route PositionGraph::route_along(std::span<const Position> path) {
  Route route;
  for (std::size_t next = 1; next < path.size(); ++next) trace(path[next - 1], path[next], route);
  return route;
}

}  // namespace wend::exhaustive
