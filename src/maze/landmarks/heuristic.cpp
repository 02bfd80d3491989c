#include "maze/landmarks/heuristic.hpp"

#include <algorithm>
#include <utility>

#include "maze/landmarks/relaxed_reach.hpp"

namespace wend::landmarks {
namespace {

using Shape = Relaxation::Shape;

Site key_site(const Rules& rules, std::size_t key) {
  return {rules.key_bit(key), rules.graph().at(cells_of(rules.maze(), rules.maze().keys[key]))};
}

}  // namespace

std::vector<Site> required_sites(const Rules& rules, Budget& budget) {
  const Maze& maze = rules.maze();
  std::vector<Site> sites;
  const std::vector<bool> needed = surely_needed_keys(rules, budget);
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    if (needed[key] && !rules.taken(rules.start(), key)) sites.push_back(key_site(rules, key));
  }
  for (std::size_t door = 0; maze.goal.doors && door < maze.doors.size(); ++door) {
    if (sites.size() == max_sites) break;
    if (Rules::has(rules.start(), rules.door_bit(door))) continue;
    sites.push_back({rules.door_bit(door), nodes_of_door(rules, door)});
  }
  return sites;
}

Heuristic::Heuristic(const Rules& rules, Budget& budget)
    : Heuristic(rules, required_sites(rules, budget), budget) {}

Heuristic::Heuristic(const Rules& rules, const std::vector<Site>& sites, Budget& budget)
    : rules_(rules), finish_(rules.graph().size(), 0, budget.memory()) {
  const Maze& maze = rules.maze();
  if (maze.goal.exit) {
    finish_ = rules.graph().steps_to(rules.graph().at(cells_of(maze, maze.exits)));
  }
  held_karp_.emplace_back(rules,
                          sites_.emplace_back(rules, sites, finish_, Sites::Visiting::all, budget),
                          rules.walkers() == 1 ? Shape::tree : Shape::forest);

  RelaxedReach reach(rules);
  for (std::uint32_t kind = 0; rules.walkers() == 1 && kind < rules.kinds().size(); ++kind) {
    const auto optional = [&](std::uint32_t key) {
      return !rules.taken(rules.start(), key) &&
             std::ranges::count(sites, rules.key_bit(key), &Site::bit) == 0;
    };
    const Rules::Kind& lock = rules.kinds()[kind];
    if (lock.needs == 1 || std::ranges::none_of(lock.keys, optional)) continue;
    reach.explore(rules.start(), {.kind = kind});
    if (!reach.reached_goal()) add_quota_bound(kind, budget);
  }
  choose_bounds(budget);
}

/// Which of the two kinds of bound gets the effort is decided by how they do at the start.
void Heuristic::choose_bounds(Budget& budget) {
  constexpr NodeId most_nodes_for_crossings = 1024;      // each state costs a pass over them
  constexpr std::size_t most_sites_for_crossings = 256;  // each node costs a pass over their pairs
  for (const HeldKarpBound& bound : held_karp_) {
    start_penalties_.resize(start_penalties_.size() + bound.penalty_count());
  }
  const Cost by_held_karp = evaluate(rules_.start(), start_penalties_, Tuning::thorough, never);
  at_start_ = by_held_karp;
  budget.check();
  const Graph& graph = rules_.graph();
  if (rules_.walkers() > 1 || !graph.two_way() || graph.size() > most_nodes_for_crossings) return;
  if (sites_.front().size() > most_sites_for_crossings) return;
  const Cost by_crossings = crossings_.emplace(rules_, sites_.front()).evaluate(rules_.start());
  at_start_ = std::max(by_held_karp, by_crossings);
  crossings_lead_ = by_crossings >= by_held_karp;
  if (by_crossings < by_held_karp - by_held_karp / 10) crossings_.reset();
}

void Heuristic::add_quota_bound(std::size_t kind, Budget& budget) {
  std::vector<NodeId> doors;
  for (const std::uint32_t door : rules_.kinds()[kind].doors) {
    for (const NodeId node : nodes_of_door(rules_, door)) doors.push_back(node);
  }
  Cost beyond = never;
  for (const NodeId node : doors) beyond = std::min(beyond, finish_[node]);
  auto finish = rules_.graph().steps_to(doors);
  for (NodeId node = 0; node < finish.size(); ++node) {
    finish[node] = std::clamp(finish[node] + beyond, finish_[node], never);
  }
  std::vector<Site> keys;
  for (const std::uint32_t key : rules_.kinds()[kind].keys) {
    if (!rules_.taken(rules_.start(), key)) keys.push_back(key_site(rules_, key));
  }
  // Trees suit a door that wants nearly all the keys there are, and walks one that wants few.
  const Sites& sites =
      sites_.emplace_back(rules_, std::move(keys), finish, Sites::Visiting::some, budget);
  const auto trial = [&](Shape shape) {
    HeldKarpBound bound(rules_, sites, shape, kind);
    std::vector<Weight> penalties(bound.penalty_count());
    return bound.evaluate(rules_.start(), penalties, Tuning::thorough, never);
  };
  constexpr std::size_t most_sites_for_walks = 128;  // a walk takes the cube of them
  const bool by_tree =
      sites.size() > most_sites_for_walks || trial(Shape::tree) > trial(Shape::walk);
  held_karp_.emplace_back(rules_, sites, by_tree ? Shape::tree : Shape::walk, kind);
}

Cost Heuristic::to_exit(StateView state) const {
  Cost least = never;
  for (const NodeId node : state.first(rules_.walkers())) least = std::min(least, finish_[node]);
  return least;
}

Cost Heuristic::evaluate(StateView state, std::span<Weight> penalties, Tuning tuning, Cost enough) {
  Cost value = to_exit(state);
  for (HeldKarpBound& bound : held_karp_) {
    if (!crossings_lead_ || &bound != &held_karp_.front()) {
      value = std::max(value, bound.evaluate(state, penalties.first(bound.penalty_count()),
                                             value < enough ? tuning : Tuning::off, enough));
    }
    penalties = penalties.subspan(bound.penalty_count());
  }
  return value;
}

Cost Heuristic::after_move(StateView state) {
  Cost value = std::max(to_exit(state), crossings(state));
  for (HeldKarpBound& bound : std::span(held_karp_).subspan(crossings_lead_ ? 1 : 0)) {
    value = std::max(value, bound.after_move(state));
  }
  return value;
}

}  // namespace wend::landmarks
