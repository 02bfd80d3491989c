#include "maze/analysis/one_way_steps.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wend::analysis {
namespace {

/// Knows which doors must have been opened by the time that a walker stands on a node.
class OpenedDoors {
 public:
  OpenedDoors(const Rules& rules, Budget& budget) : lock_of_(rules.maze().doors.size()) {
    RelaxedReach reach(rules);
    const auto add_lock = [&](const RelaxedReach::Ban& ban) {
      budget.check();
      reach.explore(rules.start(), ban);
      std::vector<bool>& reached = reached_while_shut_.emplace_back(rules.graph().size());
      for (NodeId node = 0; node < reached.size(); ++node) reached[node] = reach.reached(node);
    };
    for (std::uint32_t index = 0; index < rules.kinds().size(); ++index) {
      const Rules::Kind& kind = rules.kinds()[index];
      if (!kind.spent && !kind.doors.empty()) add_lock({.kind = index});  // all open together
      for (const std::uint32_t door : kind.doors) {
        if (kind.spent) add_lock({.nodes = nodes_of_door(rules, door)});
        lock_of_[door] = reached_while_shut_.size() - 1;
      }
    }
  }

  [[nodiscard]] bool surely_open(std::uint32_t door, NodeId standing_on) const {
    return !reached_while_shut_[lock_of_[door]][standing_on];
  }

 private:
  std::vector<std::size_t> lock_of_;
  std::vector<std::vector<bool>> reached_while_shut_;
};

}  // namespace

std::vector<OneWayStep> one_way_steps(const Maze& maze, const Board& board, Budget& budget) {
  std::vector<OneWayStep> steps;
  if (is_two_way(maze)) return steps;
  for (Cell from = 0; from < board.size(); ++from) {
    if (from % (1U << 16U) == 0) {
      budget.check();
      if (4 * steps.size() * sizeof(OneWayStep) > budget.memory_left()) {
        throw Stopped("the memory limit was reached");
      }
    }
    for (const Direction direction : directions) {
      if (!board.can_step(from, direction)) continue;
      const Cell to = board.step(from, direction);
      const Direction back = opposite(direction);
      if (!board.can_step(to, back) || board.step(to, back) != from) steps.push_back({from, to});
    }
  }
  return steps;
}

std::vector<Cell> ends_of(const std::vector<OneWayStep>& steps) {
  std::vector<Cell> cells;
  for (const OneWayStep& step : steps) cells.insert(cells.end(), {step.from, step.to});
  return cells;
}

Place passage_of(const Maze& maze, OneWayStep step) {
  const Place from = place_of(maze, step.from);
  const Place landed = place_of(maze, step.to);
  for (const auto& [first, second] : maze.portals) {
    if (landed == first || landed == second) return landed == first ? second : first;
  }
  for (const Warp& warp : maze.warps) {
    const auto enters = [&](Direction way) { return neighbour(from, way) == warp.from; };
    if (warp.to == landed && std::ranges::any_of(directions, enters)) return warp.from;
  }
  return is_one_way(maze.tile(landed)) ? landed : from;
}

std::string describe_passage(const Maze& maze, Place place) {
  const auto ends_here = [&](const Portal& it) { return it.first == place || it.second == place; };
  if (std::ranges::any_of(maze.portals, ends_here)) return concat("the portal at ", place);
  const bool is_warp = std::ranges::count(maze.warps, place, &Warp::from) > 0;
  return concat(is_warp ? "the warp at " : "the one-way cell at ", place);
}

// A step is harmless if, through doors that are sure to be open by then, there is a way from its
// end back to its beginning, or on to an exit that is all the goal asks for.
std::vector<NodeId> risky_landings(const Rules& rules, const std::vector<OneWayStep>& steps,
                                   Budget& budget) {
  std::vector<NodeId> landings;
  if (steps.empty()) return landings;
  const Graph& graph = rules.graph();
  const bool exit_wins = !rules.maze().goal.keys && !rules.maze().goal.doors;
  const OpenedDoors opened(rules, budget);
  RelaxedReach reach(rules);
  reach.explore(rules.start());
  std::vector<bool> seen(graph.size());
  std::vector<NodeId> queue;
  const auto harmless = [&](NodeId from, NodeId to) {
    for (const NodeId node : queue) seen[node] = false;
    queue.assign(1, to);
    seen[to] = true;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      if (queue[next] == from || (exit_wins && graph[queue[next]].exit)) return true;
      for (const Edge& edge : graph.out(queue[next])) {
        const std::uint32_t door = graph[edge.node].door;
        if (seen[edge.node] || (door != none && !opened.surely_open(door, from))) continue;
        seen[edge.node] = true;
        queue.push_back(edge.node);
      }
    }
    return false;
  };
  for (const OneWayStep& step : steps) {
    budget.check();
    const NodeId from = graph.at(step.from);
    const NodeId to = graph.at(step.to);
    if (reach.reached(from) && reach.reached(to) && !harmless(from, to)) landings.push_back(to);
  }
  return landings;
}

}  // namespace wend::analysis
