#include "maze/analysis/dependencies.hpp"

#include <algorithm>

#include "maze/analysis/engine.hpp"

namespace wend::analysis {

std::vector<MazeReport::Precedence> direct_pairs(const std::vector<KeySet>& after) {
  std::vector<MazeReport::Precedence> pairs;
  for (std::size_t first = 0; first < after.size(); ++first) {
    KeySet direct = after[first];
    for (std::size_t between = 0; between < after.size(); ++between) {
      if (after[first][between]) direct &= ~after[between];
    }
    for (std::size_t later = 0; later < after.size(); ++later) {
      if (direct[later]) pairs.push_back({first, later});
    }
  }
  return pairs;
}

std::vector<MazeReport::Precedence> key_precedence(const Maze& maze, const Graph& graph,
                                                   Budget& budget) {
  const Rules rules(maze, graph, Rules::Merging::off);
  std::vector<std::vector<NodeId>> nodes;
  nodes.reserve(maze.keys.size());
  for (const Key& key : maze.keys) nodes.push_back(graph.at(cells_of(maze, key)));
  RelaxedReach reach(rules);
  reach.explore(rules.start());
  KeySet in_reach;
  for (std::size_t key = 0; key < nodes.size(); ++key)
    in_reach[key] = reach.reached_any(nodes[key]);

  std::vector<KeySet> after(nodes.size());
  for (std::size_t first = 0; first < nodes.size(); ++first) {
    if (!in_reach[first] || rules.taken(rules.start(), first)) continue;
    budget.check();
    reach.explore(rules.start(), {.nodes = nodes[first]});
    for (std::size_t later = 0; later < nodes.size(); ++later) {
      const bool together =
          std::ranges::find_first_of(nodes[later], nodes[first]) != nodes[later].end();
      after[first][later] = in_reach[later] && !together && !reach.reached_any(nodes[later]);
    }
  }
  return direct_pairs(after);
}

std::vector<std::size_t> unneeded_keys(const Maze& maze, const Graph& graph,
                                       const std::vector<std::size_t>& candidates,
                                       const std::optional<Route>& solution, Budget& budget) {
  const std::vector<bool> needed =
      surely_needed_keys(Rules(maze, graph, Rules::Merging::off), budget);
  std::vector<bool> left_lying(maze.keys.size(), solution.has_value());
  if (solution) {
    for (const std::size_t key : key_order(maze, *solution)) left_lying[key] = false;
  }
  const auto can_do_without = [&](std::size_t key) {
    const Rules rules(maze, graph, Rules::Merging::on, static_cast<std::uint32_t>(key));
    Solvability solvability(rules, budget);
    const Solvability::Answer answer =
        solvability.decide(solvability.closure(rules.start()), most_choices);
    if (answer == Solvability::Answer::unknown) throw Stopped(too_many_choices);
    return answer != Solvability::Answer::lost;
  };
  std::vector<std::size_t> keys;
  for (const std::size_t key : candidates) {
    if (!needed[key] && (left_lying[key] || can_do_without(key))) keys.push_back(key);
  }
  return keys;
}

std::optional<Access> exact_access(const Maze& maze, const Graph& graph, Access access,
                                   std::size_t most_positions, Budget& budget) {
  struct Doubt {
    Access::Thing* thing;
    std::vector<NodeId> nodes;  // standing on any of them settles it
  };
  std::vector<Doubt> doubts;
  doubts.reserve(maze.keys.size() + maze.doors.size() + maze.exits.size());
  const Rules rules(maze, graph);
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    doubts.push_back({&access.keys[key], graph.at(cells_of(maze, maze.keys[key]))});
  }
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    doubts.push_back({&access.doors[door], {}});
    for (const NodeId node : nodes_of_door(rules, door)) {
      for (const Edge& edge : graph.in(node)) doubts.back().nodes.push_back(edge.node);
    }
  }
  for (std::size_t exit = 0; maze.goal.exit && exit < maze.exits.size(); ++exit) {
    doubts.push_back({&access.exits[exit], {graph.at(cell_of(maze, maze.exits[exit]))}});
  }
  std::erase_if(doubts, [](const Doubt& doubt) { return !doubt.thing->reached; });

  Solvability solvability(rules, budget);
  std::pmr::vector<StateId> stack(1, solvability.closure(rules.start()), budget.memory());
  const auto dispelled = [&](const Doubt& doubt) {
    return std::ranges::any_of(doubt.nodes, [&](NodeId node) { return solvability.visited(node); });
  };
  for (std::erase_if(doubts, dispelled); !doubts.empty() && !stack.empty();
       std::erase_if(doubts, dispelled)) {
    if (solvability.size() > most_positions) return std::nullopt;
    const StateId position = stack.back();
    stack.pop_back();
    for (std::size_t choice = 0; choice < solvability.choice_count(position); ++choice) {
      const std::size_t known = solvability.size();
      if (solvability.choose(position, choice) == known)
        stack.push_back(static_cast<StateId>(known));
    }
  }
  for (const Doubt& doubt : doubts) doubt.thing->reached = false;
  return access;
}

}  // namespace wend::analysis
