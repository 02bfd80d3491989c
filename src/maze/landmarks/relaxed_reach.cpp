#include "maze/landmarks/relaxed_reach.hpp"

#include <algorithm>

namespace wend::landmarks {

void RelaxedReach::explore(StateView state, const Ban& ban) {
  const Graph& graph = rules_.graph();
  gained_.assign(state.begin(), state.end());
  exit_ = false;
  marks_.assign(graph.size(), Mark::unseen);
  for (const NodeId node : ban.nodes) marks_[node] = Mark::barred;
  lacking_.clear();
  waiting_.resize(rules_.kinds().size());
  for (std::size_t kind = 0; kind < waiting_.size(); ++kind) {
    lacking_.push_back(rules_.kinds()[kind].needs - rules_.held(state, kind));
    waiting_[kind].clear();
  }
  for (const NodeId node : state.first(rules_.walkers())) arrive(node);
  while (!stack_.empty()) {
    const NodeId node = stack_.back();
    stack_.pop_back();
    for (const std::uint32_t key : graph[node].keys()) {
      if (key != ban.key && !rules_.taken(gained_, key)) collect(key);
    }
    for (const Edge& edge : graph.out(node)) {
      if (marks_[edge.node] == Mark::unseen) approach(edge.node, state, ban);
    }
  }
}

void RelaxedReach::approach(NodeId node, StateView state, const Ban& ban) {
  if (const std::uint32_t door = rules_.graph()[node].door; door != none) {
    const std::size_t kind = rules_.maze().doors[door].kind;
    const bool stands_open = rules_.kinds()[kind].spent && !rules_.takes_keys(state, door);
    if (kind == ban.kind || (!stands_open && lacking_[kind] > 0)) {
      marks_[node] = Mark::barred;
      if (kind != ban.kind) waiting_[kind].push_back(node);
      return;
    }
  }
  arrive(node);
}

void RelaxedReach::arrive(NodeId node) {
  marks_[node] = Mark::reached;
  stack_.push_back(node);
  const Node& here = rules_.graph()[node];
  exit_ = exit_ || here.exit;
  if (here.door != none && rules_.door_bit(here.door) != none) {
    Rules::set(gained_, rules_.door_bit(here.door));
  }
}

void RelaxedReach::collect(std::uint32_t key) {
  Rules::set(gained_, rules_.key_bit(key));
  const std::size_t kind = rules_.maze().keys[key].kind;
  if (lacking_[kind] <= 0) return;
  if (--lacking_[kind] > 0) return;
  for (const NodeId node : waiting_[kind]) arrive(node);
}

bool RelaxedReach::reached_any(const std::vector<NodeId>& nodes) const {
  return std::ranges::any_of(nodes, [&](NodeId node) { return reached(node); });
}

bool RelaxedReach::reached_goal() const {
  return rules_.collected(gained_) && (exit_ || !rules_.maze().goal.exit);
}

bool RelaxedReach::is_lost_with(const Ban& ban, const Budget& budget) {
  budget.check();
  explore(rules_.start(), ban);
  return !reached_goal();
}

std::vector<NodeId> nodes_of_door(const Rules& rules, std::size_t door) {
  return rules.graph().at(cells_of(rules.maze(), rules.maze().doors[door].cells));
}

std::vector<bool> doors_surely_paid(const Rules& rules, Budget& budget) {
  std::vector<bool> paid(rules.maze().doors.size());
  RelaxedReach reach(rules);
  for (const Rules::Kind& kind : rules.kinds()) {
    for (const std::uint32_t door : kind.doors) {
      if (!rules.takes_keys(rules.start(), door)) continue;
      paid[door] = reach.is_lost_with({.nodes = nodes_of_door(rules, door)}, budget);
    }
  }
  return paid;
}

std::vector<bool> surely_needed_keys(const Rules& rules, Budget& budget) {
  const StateView start = rules.start();
  std::vector<bool> needed(rules.maze().keys.size(), rules.maze().goal.keys);
  if (rules.maze().goal.keys) return needed;
  RelaxedReach reach(rules);
  const std::vector<bool> paid = doors_surely_paid(rules, budget);
  for (std::size_t index = 0; index < rules.kinds().size(); ++index) {
    const Rules::Kind& kind = rules.kinds()[index];
    const auto lies_about = [&](std::uint32_t key) { return !rules.taken(start, key); };
    // The doors that every route opens may take all the keys there are.
    std::int64_t spare = rules.held(start, index) + std::ranges::count_if(kind.keys, lies_about);
    for (const std::uint32_t door : kind.doors) spare -= paid[door] ? kind.needs : 0;
    for (const std::uint32_t key : kind.keys) {
      needed[key] = lies_about(key) && (spare <= 0 || reach.is_lost_with({.key = key}, budget));
    }
  }
  return needed;
}

}  // namespace wend::landmarks
