#include "maze/level/bound.hpp"

#include <algorithm>
#include <utility>

#include "maze/level/reach.hpp"

namespace wend::level {
namespace {

Site key_site(const Rules& rules, std::size_t key) {
  return {rules.key_bit(key), rules.graph().at(cells_of(rules.maze(), rules.maze().keys[key]))};
}

/// The keys and doors that the goal names, and the keys without which it is out of reach.
std::vector<Site> required_sites(const Rules& rules, Budget& budget) {
  const Maze& maze = rules.maze();
  std::vector<Site> sites;
  const std::vector<bool> needed = surely_needed_keys(rules, budget);
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    if (needed[key] && !rules.taken(rules.start(), key)) sites.push_back(key_site(rules, key));
  }
  for (std::size_t door = 0; maze.goal.doors && door < maze.doors.size(); ++door) {
    if (sites.size() == Tour::max_sites) break;
    if (Rules::has(rules.start(), rules.door_bit(door))) continue;
    sites.push_back({rules.door_bit(door), nodes_of_door(rules, door)});
  }
  return sites;
}

}  // namespace

Bound::Bound(const Rules& rules, Budget& budget)
    : rules_(rules), finish_(rules.graph().size(), 0, budget.memory()) {
  const Maze& maze = rules.maze();
  if (maze.goal.exit)
    finish_ = rules.graph().steps_to(rules.graph().at(cells_of(maze, maze.exits)));
  const std::vector<Site> sites = required_sites(rules, budget);
  tours_.emplace_back(rules, sites, finish_, std::nullopt, budget);

  Reach reach(rules);
  for (std::uint32_t kind = 0; rules.walkers() == 1 && kind < rules.kinds().size(); ++kind) {
    const auto optional = [&](std::uint32_t key) {
      return !rules.taken(rules.start(), key) &&
             std::ranges::count(sites, rules.key_bit(key), &Site::bit) == 0;
    };
    const Rules::Kind& lock = rules.kinds()[kind];
    if (lock.needs == 1 || std::ranges::none_of(lock.keys, optional)) continue;
    reach.flood(rules.start(), {.kind = kind});
    if (!reach.reached_goal()) add_gate_tour(kind, budget);
  }
  for (const Tour& tour : tours_) penalty_count_ += tour.penalty_count();
}

void Bound::add_gate_tour(std::size_t kind, Budget& budget) {
  std::vector<NodeId> gates;
  for (const std::uint32_t door : rules_.kinds()[kind].doors) {
    for (const NodeId node : nodes_of_door(rules_, door)) gates.push_back(node);
  }
  Cost beyond = never;
  for (const NodeId gate : gates) beyond = std::min(beyond, finish_[gate]);
  auto finish = rules_.graph().steps_to(gates);
  for (NodeId node = 0; node < finish.size(); ++node) {
    finish[node] = std::clamp(finish[node] + beyond, finish_[node], never);
  }
  std::vector<Site> keys;
  for (const std::uint32_t key : rules_.kinds()[kind].keys) {
    if (!rules_.taken(rules_.start(), key)) keys.push_back(key_site(rules_, key));
  }
  tours_.emplace_back(rules_, std::move(keys), finish, kind, budget);
}

Cost Bound::to_exit(StateView state) const {
  Cost least = never;
  for (const NodeId node : state.first(rules_.walkers())) least = std::min(least, finish_[node]);
  return least;
}

Cost Bound::tighten(StateView state, std::span<Weight> penalties, int rounds, Cost enough) {
  Cost bound = to_exit(state);
  for (Tour& tour : tours_) {
    bound = std::max(bound, tour.tighten(state, penalties.first(tour.penalty_count()),
                                         bound < enough ? rounds : 0, enough));
    penalties = penalties.subspan(tour.penalty_count());
  }
  return bound;
}

Cost Bound::after_move(StateView state) {
  Cost bound = to_exit(state);
  for (Tour& tour : tours_) bound = std::max(bound, tour.after_move(state));
  return bound;
}

}  // namespace wend::level
