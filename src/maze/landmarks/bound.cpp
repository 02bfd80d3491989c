#include "maze/landmarks/bound.hpp"

#include <algorithm>
#include <utility>

#include "maze/landmarks/reach.hpp"

namespace wend::level {
namespace {

constexpr int rounds_at_start = 200;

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
    if (sites.size() == max_sites) break;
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
  tune(budget);
}

/// Which of the two kinds of bound gets the effort is decided by how they do at the start.
void Bound::tune(Budget& budget) {
  constexpr NodeId most_nodes_for_crossings = 1024;  // each state costs a pass over them
  for (const Tour& tour : tours_) {
    start_penalties_.resize(start_penalties_.size() + tour.penalty_count());
  }
  const Cost by_tours = tighten(rules_.start(), start_penalties_, rounds_at_start, never);
  at_start_ = by_tours;
  budget.check();
  const Graph& graph = rules_.graph();
  if (rules_.walkers() > 1 || !graph.two_way() || graph.size() > most_nodes_for_crossings) return;
  const Cost by_crossings = crossings_.emplace(rules_, tours_.front()).bound(rules_.start());
  at_start_ = std::max(by_tours, by_crossings);
  tours_lead_ = by_tours > by_crossings;
  if (by_crossings < by_tours - by_tours / 10) crossings_.reset();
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
  // Trees suit a gate that wants nearly all the keys there are, and walks one that wants few.
  Tour tree(rules_, keys, finish, Tour::Gate{kind, false}, budget);
  Tour walk(rules_, std::move(keys), finish, Tour::Gate{kind, true}, budget);
  const auto trial = [&](Tour& tour) {
    std::vector<Weight> penalties(tour.penalty_count());
    return tour.tighten(rules_.start(), penalties, rounds_at_start, never);
  };
  tours_.push_back(std::move(trial(tree) > trial(walk) ? tree : walk));
}

Cost Bound::to_exit(StateView state) const {
  Cost least = never;
  for (const NodeId node : state.first(rules_.walkers())) least = std::min(least, finish_[node]);
  return least;
}

Cost Bound::tighten(StateView state, std::span<Weight> penalties, int rounds, Cost enough) {
  Cost bound = to_exit(state);
  for (Tour& tour : tours_) {
    if (tours_lead_ || &tour != &tours_.front()) {
      bound = std::max(bound, tour.tighten(state, penalties.first(tour.penalty_count()),
                                           bound < enough ? rounds : 0, enough));
    }
    penalties = penalties.subspan(tour.penalty_count());
  }
  return bound;
}

Cost Bound::after_move(StateView state) {
  Cost bound = std::max(to_exit(state), crossings_ ? crossings_->bound(state) : 0);
  for (Tour& tour : std::span(tours_).subspan(tours_lead_ ? 0 : 1)) {
    bound = std::max(bound, tour.after_move(state));
  }
  return bound;
}

}  // namespace wend::level
