#include "maze/landmarks/key_count.hpp"

#include <algorithm>

namespace wend::landmarks {

KeyCount::KeyCount(const Rules& rules, Budget& budget)
    : rules_(rules),
      budget_(budget),
      dominates_goal_(doors_surely_paid(rules, budget)),
      open_reach_(rules),
      reach_(rules) {
  const Maze& maze = rules.maze();
  const std::vector<bool> needed = surely_needed_keys(rules, budget);
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    key_nodes_.push_back(rules.graph().at(cells_of(maze, maze.keys[key])));
    if (needed[key]) terminals_.push_back({rules.key_bit(key), key_nodes_.back()});
  }
  for (std::size_t door = 0; maze.goal.doors && door < maze.doors.size(); ++door) {
    terminals_.push_back({rules.door_bit(door), nodes_of_door(rules, door)});
  }
  if (maze.goal.exit) terminals_.push_back({none, rules.graph().at(cells_of(maze, maze.exits))});
}

std::optional<Shortage> KeyCount::shortage(StateView state) {
  for (std::size_t kind = 0; kind < rules_.kinds().size(); ++kind) {
    if (!rules_.kinds()[kind].spent || rules_.holds_enough(state, kind)) continue;
    if (Shortage count{kind}; falls_short(state, count)) return count;
  }
  return std::nullopt;
}

// It stops at the first argument that is enough, which is also the simplest to tell.
bool KeyCount::falls_short(StateView state, Shortage& count) {
  const Rules::Kind& kind = rules_.kinds()[count.kind];
  reach_.explore(state);
  std::vector<std::uint32_t> lying = kind.keys;
  std::erase_if(lying, [&](std::uint32_t key) { return rules_.taken(state, key); });
  count.out_of_reach = static_cast<std::int64_t>(std::erase_if(
      lying, [&](std::uint32_t key) { return !reach_.reached_any(key_nodes_[key]); }));
  count.supply = rules_.held(state, count.kind) + std::ssize(lying);
  const auto is_short = [&] {
    const auto demand = static_cast<std::int64_t>(count.cuts) * kind.needs;
    return demand > count.supply - count.not_worth_fetching;
  };

  counted_ = dominates_goal_;
  for (const std::uint32_t door : kind.doors) {
    if (counted_[door] && rules_.takes_keys(state, door)) count.doors.push_back(door);
  }
  count.cuts = count.doors.size();
  if (is_short()) return true;

  explore_open_doors(state, count.kind);
  for (const Terminal& terminal : terminals_) {
    if (terminal.bit != none && Rules::has(state, terminal.bit)) continue;
    for (auto cut = next_cut(state, count.kind, terminal.nodes); !cut.empty();
         cut = next_cut(state, count.kind, terminal.nodes)) {
      ++count.cuts;
      count.doors.insert(count.doors.end(), cut.begin(), cut.end());
    }
  }
  for (auto key = lying.begin(); key != lying.end() && !is_short(); ++key) {
    if (!next_cut(state, count.kind, key_nodes_[*key]).empty()) ++count.not_worth_fetching;
  }
  return is_short();
}

bool KeyCount::is_shut(StateView state, std::size_t kind, NodeId node) const {
  const std::uint32_t door = rules_.graph()[node].door;
  return door != none && rules_.maze().doors[door].kind == kind && !counted_[door] &&
         rules_.takes_keys(state, door);
}

void KeyCount::explore_open_doors(StateView state, std::size_t kind) {
  RelaxedReach::Ban ban;
  for (NodeId node = 0; node < rules_.graph().size(); ++node) {
    if (is_shut(state, kind, node)) ban.nodes.push_back(node);
  }
  open_reach_.explore(state, ban);
}

/// Empty if no cut of doors that are not yet counted parts the walkers from the terminal.
std::vector<std::uint32_t> KeyCount::next_cut(StateView state, std::size_t kind,
                                              const std::vector<NodeId>& terminal) {
  if (open_reach_.reached_any(terminal)) return {};
  budget_.check();
  const Graph& graph = rules_.graph();
  RelaxedReach::Ban border;
  std::vector<bool> seen(graph.size());
  for (std::vector<NodeId> stack = terminal; !stack.empty();) {
    const NodeId node = stack.back();
    stack.pop_back();
    if (seen[node]) continue;
    seen[node] = true;
    if (open_reach_.reached(node)) return {};
    if (is_shut(state, kind, node)) {
      border.nodes.push_back(node);
    } else {
      for (const Edge& edge : graph.in(node)) stack.push_back(edge.node);
    }
  }
  // Doors that can only be reached from within the region are no way into it.
  reach_.explore(state, border);
  const auto from_outside = [&](const Edge& edge) { return reach_.reached(edge.node); };
  std::vector<std::uint32_t> cut;
  for (const NodeId node : border.nodes) {
    const std::uint32_t door = graph[node].door;
    if (counted_[door] || std::ranges::none_of(graph.in(node), from_outside)) continue;
    counted_[door] = true;
    cut.push_back(door);
  }
  explore_open_doors(state, kind);
  return cut;
}

}  // namespace wend::landmarks
