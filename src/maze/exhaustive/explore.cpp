#include "maze/exhaustive/explore.hpp"

#include <algorithm>
#include <memory_resource>
#include <utility>

#include "maze/exhaustive/position_graph.hpp"
#include "maze/tiles.hpp"
#include "search/state_store.hpp"

namespace wend::exhaustive {

using search::StateId;

// Breadth first, so positions are numbered by their distance. Then back from the goal along the
// reversed edges: the first step to a position that this misses ends the nearest soft-lock.
std::optional<Route> shortest_softlock(const Referee& referee, Budget& budget,
                                       const std::set<Place>& excused) {
  struct Edge {
    StateId from;
    std::size_t next;  // the next edge into the same position
  };
  constexpr std::size_t no_edge = SIZE_MAX;
  PositionGraph graph(referee);
  search::StateStore<PositionView> positions(budget, referee.start().size());
  std::pmr::vector<StateId> parents(1, search::no_state, budget.memory());
  std::pmr::vector<std::size_t> first_edge_into(1, no_edge, budget.memory());
  std::pmr::vector<Edge> edges(budget.memory());
  std::pmr::vector<StateId> stack(budget.memory());
  positions.insert(referee.start());
  for (StateId from = 0; from < positions.size(); ++from) {
    if (from % 1024 == 0) budget.check({.phase = "soft-locks", .states = from});
    if (referee.goal_met(positions[from])) {
      stack.push_back(from);
      continue;
    }
    graph.expand(positions[from], [&](const Position& next, Cost) {
      const StateId to = positions.insert(next).first;
      parents.resize(positions.size(), from);
      first_edge_into.resize(positions.size(), no_edge);
      edges.push_back({from, std::exchange(first_edge_into[to], edges.size())});
    });
  }

  std::pmr::vector<bool> winnable(positions.size(), false, budget.memory());
  for (const StateId won : stack) winnable[won] = true;
  while (!stack.empty()) {
    const StateId to = stack.back();
    stack.pop_back();
    for (std::size_t edge = first_edge_into[to]; edge != no_edge; edge = edges[edge].next) {
      if (!winnable[edges[edge].from]) stack.push_back(edges[edge].from);
      winnable[edges[edge].from] = true;
    }
  }
  if (!winnable[0]) return Route();
  Position next;
  for (StateId from = 0; from < positions.size(); ++from) {
    if (from % 1024 == 0) budget.check({.phase = "soft-locks", .states = from});
    if (!winnable[from] || referee.goal_met(positions[from])) continue;
    for (std::size_t move = 0; move < 4 * referee.maze().starts.size(); ++move) {
      const Step step{directions[move % 4], static_cast<std::uint8_t>(move / 4)};
      next.assign(positions[from].begin(), positions[from].end());
      const Place here = place_of(referee.maze(), referee.walker(next, step.walker));
      if (referee.step(next, step) || winnable[positions.insert(next).first] ||
          excused.contains(neighbour(here, step.direction))) {
        continue;
      }
      std::vector<Position> path;
      for (StateId id = from; id != search::no_state; id = parents[id]) {
        path.emplace_back(positions[id].begin(), positions[id].end());
      }
      std::ranges::reverse(path);
      Route route = graph.route_along(path);
      route.push_back(step);
      return route;
    }
  }
  return std::nullopt;
}

std::optional<Coverage> exact_coverage(const Referee& referee, PositionView from, std::size_t most,
                                       Budget& budget) {
  const Maze& maze = referee.maze();
  const std::vector<bool> nothing(maze.tiles.size());
  Coverage covered{nothing, nothing, nothing};
  search::StateStore<PositionView> positions(budget, from.size());
  positions.insert(from);
  Position next;
  Referee::Moves moves;
  for (StateId id = 0; id < positions.size(); ++id) {
    if (positions.size() > most) return std::nullopt;
    if (id % 1024 == 0) budget.check();
    const PositionView position = positions[id];
    for (std::size_t rank = 0; rank < maze.crates.size(); ++rank) {
      const Referee::Cell cell = referee.crate(position, rank);
      if (cell != referee.no_cell()) covered.crate[cell] = true;
    }
    for (std::size_t move = 0; move < 4 * maze.starts.size(); ++move) {
      const Referee::Cell cell = referee.walker(position, move / 4);
      covered.walker[cell] = covered.rest[cell] = true;
      next.assign(position.begin(), position.end());
      moves.clear();
      const Step step{directions[move % 4], static_cast<std::uint8_t>(move / 4)};
      if (referee.step(next, step, &moves)) continue;
      positions.insert(next);
      for (const MazeWalk::Move& made : moves) {
        (made.crate ? covered.crate : covered.walker)[maze.index(made.lands)] = true;
      }
    }
  }
  return covered;
}

}  // namespace wend::exhaustive
