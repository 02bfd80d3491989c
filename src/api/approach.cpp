#include "api/approach.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <utility>

namespace wend::api {
namespace {

/// Breadth first, with the first position to reach a cell standing for all that do.
std::optional<Route> walk_without_pushing(const MazeWalk& start, std::uint8_t walker, Place goal) {
  constexpr std::size_t most_cells = 20'000;
  const Place origin = start.walkers()[walker];
  std::map<Place, Street> came_by{{origin, {}}};
  for (std::deque frontier{start}; !frontier.empty() && came_by.size() < most_cells;
       frontier.pop_front()) {
    const Place from = frontier.front().walkers()[walker];
    for (const Direction direction : directions) {
      MazeWalk next = frontier.front();
      if (next.take({direction, walker}) || next.moves().front().crate) continue;
      const Place reached = next.walkers()[walker];
      if (came_by.try_emplace(reached, Street{from, direction}).second) {
        frontier.push_back(std::move(next));
      }
    }
    if (!came_by.contains(goal)) continue;
    Route route;
    for (Place at = goal; at != origin; at = came_by[at].from) {
      route.push_back({came_by[at].direction, walker});
    }
    std::ranges::reverse(route);
    return route;
  }
  return std::nullopt;
}

}  // namespace

Route approach(const Game& game, std::uint8_t walker, Place place) {
  const Place here = game.walkers().at(walker);
  if (place == here) return {};
  const int east = place.x - here.x;
  const int south = place.y - here.y;
  const Direction across = east > 0 ? Direction::east : Direction::west;
  const Direction down = south > 0 ? Direction::south : Direction::north;
  const Step towards{std::abs(east) > std::abs(south) ? across : down, walker};
  const auto blocks =
      static_cast<std::size_t>(std::abs(east)) + static_cast<std::size_t>(std::abs(south));
  const auto* walk = std::get_if<MazeWalk>(&game.position());
  if (walk == nullptr) {
    Route straight(east == 0 || south == 0 ? blocks : 1, towards);
    return straight;
  }
  if (blocks == 1) return {towards};
  return walk_without_pushing(*walk, walker, place).value_or(Route{towards});
}

}  // namespace wend::api
