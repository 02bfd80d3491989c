#include "maze/events/tour_bound.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "maze/landmarks/relaxed_reach.hpp"
#include "maze/landmarks/search.hpp"

namespace wend::events {

using landmarks::NodeId;
using landmarks::RelaxedReach;
using landmarks::Rules;

std::unique_ptr<TourBound> TourBound::make(const Abstraction& abstraction, PositionView start,
                                           Budget& budget) {
  MonotoneLevel level(abstraction, start);
  if (!landmarks::supported_rules.contains(rules_used(level.maze))) return nullptr;
  return std::make_unique<TourBound>(abstraction, std::move(level), budget);
}

TourBound::TourBound(const Abstraction& abstraction, MonotoneLevel level, Budget& budget)
    : abstraction_(abstraction),
      level_(std::move(level)),
      graph_(level_.maze, budget, abstraction.graph().stops()),
      rules_(level_.maze, graph_, Rules::Merging::off),
      stands_for_(level_.maze.keys.size()),
      key_sets_(budget, rules_.start().size() - rules_.walkers()),
      states_(budget, rules_.start().size()),
      values_(budget.memory()) {
  std::iota(stands_for_.begin(), stands_for_.end(), 0);
  RelaxedReach reach(rules_);
  reach.explore(rules_.start());
  if (!reaches_goal(reach)) return;
  heuristic_.emplace(rules_, required_sites(budget), budget);
  penalties_.emplace(budget, heuristic_->start_penalties().size());
}

std::vector<NodeId> TourBound::nodes_of(const std::vector<std::uint32_t>& keys) const {
  std::vector<NodeId> nodes;
  for (const std::uint32_t key : keys) {
    for (const Cell cell : landmarks::cells_of(level_.maze, level_.maze.keys[key])) {
      nodes.push_back(graph_.at(cell));
    }
  }
  std::ranges::sort(nodes);
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  return nodes;
}

bool TourBound::is_goal_key(std::uint32_t key) const {
  const auto [type, index] = level_.sources[key];
  if (type == MonotoneLevel::Source::Type::key) return abstraction_.referee().maze().goal.keys;
  return type == MonotoneLevel::Source::Type::site && ((abstraction_.targets() >> index) & 1U) != 0;
}

bool TourBound::is_goal_kind(std::size_t kind) const {
  const Maze& real = abstraction_.referee().maze();
  return real.goal.kinds && kind < real.kinds.size() && !rules_.kinds()[kind].keys.empty();
}

bool TourBound::reaches_goal(const RelaxedReach& reach) const {
  for (std::uint32_t key = 0; key < level_.maze.keys.size(); ++key) {
    if (is_goal_key(key) && !reach.reached_any(nodes_of({key}))) return false;
  }
  for (std::size_t kind = 0; kind < rules_.kinds().size(); ++kind) {
    if (is_goal_kind(kind) && !reach.reached_any(nodes_of(rules_.kinds()[kind].keys))) return false;
  }
  return reach.reached_goal();
}

/// Each key that the goal names or cannot do without; or else, any one key of such a kind.
std::vector<landmarks::Site> TourBound::required_sites(Budget& budget) {
  std::vector<landmarks::Site> sites;
  RelaxedReach reach(rules_);
  const auto lost_with = [&](const RelaxedReach::Ban& ban) {
    budget.check();
    reach.explore(rules_.start(), ban);
    return !reaches_goal(reach);
  };
  for (std::uint32_t kind = 0; kind < rules_.kinds().size(); ++kind) {
    const std::vector<std::uint32_t>& keys = rules_.kinds()[kind].keys;
    const bool real = kind < abstraction_.referee().maze().kinds.size();
    const std::size_t before = sites.size();
    for (const std::uint32_t key : keys) {
      if (is_goal_key(key) || (real && lost_with({.key = key}))) require({key}, sites);
    }
    if (sites.size() > before || keys.empty()) continue;
    const bool short_of_keys = rules_.kinds()[kind].in_hand < rules_.kinds()[kind].needs;
    if (is_goal_kind(kind) || (short_of_keys && lost_with({.kind = kind}))) require(keys, sites);
  }
  return sites;
}

void TourBound::require(const std::vector<std::uint32_t>& keys,
                        std::vector<landmarks::Site>& sites) {
  const auto [type, index] = level_.sources[keys.front()];
  const auto at_start = [&](std::uint32_t key) { return rules_.taken(rules_.start(), key); };
  if (sites.size() == landmarks::max_sites || std::ranges::any_of(keys, at_start)) return;
  sites.push_back({rules_.key_bit(keys.front()), nodes_of(keys)});
  for (const std::uint32_t key : keys) stands_for_[key] = keys.front();
  if (type == MonotoneLevel::Source::Type::key) return;

  RelaxedReach reach(rules_);
  reach.explore(rules_.start(), {.nodes = sites.back().nodes});
  Forgettable& site = forgettable_.emplace_back(Forgettable{keys.front()});
  for (NodeId node = 0; node < graph_.size(); ++node)
    site.nodes_beyond.push_back(!reach.reached(node));
  for (std::uint32_t key = 0; key < level_.maze.keys.size(); ++key) {
    if (!reach.reached_any(nodes_of({key}))) site.keys_beyond.push_back(key);
  }
}

/// Fills in `state_`. False if a walker is on no node.
bool TourBound::translate(PositionView position) {
  const Referee& referee = abstraction_.referee();
  state_ = rules_.start();
  for (std::size_t walker = 0; walker < rules_.walkers(); ++walker) {
    const Cell cell = referee.walker(position, walker);
    state_[walker] = graph_.at(cell);
    if (state_[walker] == graph_.size() || graph_[state_[walker]].cell != cell) return false;
  }
  for (std::size_t key = 0; key < level_.sources.size(); ++key) {
    using Type = MonotoneLevel::Source::Type;
    const auto [type, index] = level_.sources[key];
    const bool visited = type == Type::key ? referee.taken(position, index)
                         : type == Type::group
                             ? referee.is_on(position, index) != referee.maze().gates[index].on
                             : ((Abstraction::served(position) >> index) & 1U) != 0;
    if (!visited) continue;
    Rules::set(state_, rules_.key_bit(key));
    Rules::set(state_, rules_.key_bit(stands_for_[key]));
  }
  const auto taken = [&](std::size_t key) { return rules_.taken(state_, key); };
  for (bool grew = true; grew;) {
    grew = false;
    for (const Forgettable& site : forgettable_) {
      const auto beyond = [&](NodeId node) { return site.nodes_beyond[node]; };
      if (taken(site.key) ||
          (std::ranges::none_of(std::span(state_).first(rules_.walkers()), beyond) &&
           std::ranges::none_of(site.keys_beyond, taken))) {
        continue;
      }
      Rules::set(state_, rules_.key_bit(site.key));
      grew = true;
    }
  }
  return true;
}

Cost TourBound::evaluate(PositionView position) {
  if (!heuristic_) return never;
  if (!translate(position)) return 0;
  for (const Forgettable& site : forgettable_) {
    const auto [type, index] = level_.sources[site.key];
    const bool lost = type == MonotoneLevel::Source::Type::site &&
                      !rules_.taken(state_, site.key) &&
                      ((abstraction_.suppliable(position) >> index) & 1U) == 0;
    if (lost) return never;
  }
  if (const search::StateId known = states_.find(state_); known != search::no_state) {
    return values_[known];
  }
  const auto [key_set, fresh] = key_sets_.insert(std::span(state_).subspan(rules_.walkers()));
  if (fresh) {
    penalties_->add(key_set == 0 ? std::span(heuristic_->start_penalties())
                                 : std::as_const(*penalties_)[last_penalties_]);
  }
  last_penalties_ = key_set;
  const landmarks::Tuning tuning = fresh ? landmarks::Tuning::brief : landmarks::Tuning::off;
  Cost value = heuristic_->evaluate(state_, (*penalties_)[key_set], tuning, landmarks::never);
  if (value != landmarks::never) value = std::max(value, heuristic_->crossings(state_));
  values_.push_back(std::min(value, never));
  states_.insert(state_);
  return values_.back();
}

}  // namespace wend::events
