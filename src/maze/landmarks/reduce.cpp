#include "maze/landmarks/reduce.hpp"

#include <algorithm>
#include <numeric>

#include "maze/landmarks/relaxed_reach.hpp"

namespace wend::landmarks {
namespace {

/// Drops the nodes that offer nothing and are on the way to nowhere. With its last node a door
/// goes, with its last door a kind of key stops mattering, and so more nodes offer nothing.
class Pruner {
 public:
  Pruner(const Graph& graph, Rules& rules, Budget& budget)
      : graph_(graph),
        rules_(rules),
        budget_(budget),
        dropped_(graph.size()),
        direct_(graph.size(), never, budget.memory()) {
    for (const Door& door : rules.maze().doors) cells_left_.push_back(door.cells.size());
  }

  const std::vector<bool>& prune() {
    RelaxedReach reach(rules_);
    reach.explore(rules_.start());
    for (NodeId node = 0; node < graph_.size(); ++node) {
      if (!reach.reached(node)) drop(node);
    }
    for (State before; before != rules_.start();) {
      before = rules_.start();
      suspects_.resize(graph_.size());
      std::iota(suspects_.begin(), suspects_.end(), 0);
      while (!suspects_.empty()) {
        const NodeId node = suspects_.back();
        suspects_.pop_back();
        if (!dropped_[node] && offers_nothing(node) && has_bypass(node)) drop(node);
      }
    }
    return dropped_;
  }

 private:
  [[nodiscard]] bool offers_nothing(NodeId node) const {
    const StateView start = rules_.start();
    const Node& here = graph_[node];
    return !here.exit && (here.door == none || !rules_.maze().goal.doors) &&
           std::ranges::count(start.first(rules_.walkers()), node) == 0 &&
           std::ranges::all_of(here.keys(), [&](auto key) { return rules_.taken(start, key); });
  }

  // If an edge that is no longer joins each two of its neighbours, a route can leave the node out.
  // If it is a door, that saves its keys, and more keys in hand never hurt.
  bool has_bypass(NodeId node) {
    budget_.check();
    return std::ranges::all_of(graph_.in(node), [&](const Edge& in) {
      if (dropped_[in.node]) return true;
      for (const Edge& edge : graph_.out(in.node)) direct_[edge.node] = edge.steps;
      const bool bypassed = std::ranges::all_of(graph_.out(node), [&](const Edge& out) {
        return dropped_[out.node] || out.node == in.node ||
               direct_[out.node] <= in.steps + out.steps;
      });
      for (const Edge& edge : graph_.out(in.node)) direct_[edge.node] = never;
      return bypassed;
    });
  }

  void drop(NodeId node) {
    dropped_[node] = true;
    for (const Edge& edge : graph_.in(node)) suspects_.push_back(edge.node);
    for (const Edge& edge : graph_.out(node)) suspects_.push_back(edge.node);
    const std::uint32_t door = graph_[node].door;
    if (door != none && --cells_left_[door] == 0) rules_.forget_door(door);
  }

  const Graph& graph_;
  Rules& rules_;
  Budget& budget_;
  std::vector<bool> dropped_;
  std::pmr::vector<Cost> direct_;
  std::vector<std::size_t> cells_left_;
  std::vector<NodeId> suspects_;
};

// A part of the goal that changes nothing else (a kept door, a key with no door) need not be
// tracked if the rest of the goal cannot be met without stepping on it.
void waive_implied(Rules& rules, Budget& budget) {
  const Maze& maze = rules.maze();
  RelaxedReach reach(rules);
  const auto try_waiving = [&](std::uint32_t bit, const std::vector<Cell>& cells) {
    budget.check();
    if (Rules::has(rules.start(), bit)) return;
    State waived = rules.start();
    Rules::set(waived, bit);
    reach.explore(waived, {.nodes = rules.graph().at(cells)});
    if (!reach.reached_goal()) rules.waive(bit);
  };
  for (const Rules::Kind& kind : rules.kinds()) {
    if (maze.goal.doors && !kind.spent) {
      for (const std::uint32_t door : kind.doors) {
        try_waiving(rules.door_bit(door), cells_of(maze, maze.doors[door].cells));
      }
    }
    if (!kind.doors.empty()) continue;
    for (const std::uint32_t key : kind.keys) {
      try_waiving(rules.key_bit(key), cells_of(maze, maze.keys[key]));
    }
  }
}

}  // namespace

void reduce(Graph& graph, Rules& rules, Budget& budget) {
  graph.isolate(Pruner(graph, rules, budget).prune());
  waive_implied(rules, budget);
}

}  // namespace wend::landmarks
