#include "maze/landmarks/outlook.hpp"

#include <algorithm>

namespace wend::level {

Outlook::Outlook(const Rules& rules, Budget& budget)
    : rules_(rules),
      budget_(budget),
      two_way_(rules.graph().two_way()),
      reach_(rules),
      positions_(rules.start().size(), budget),
      entries_(budget.memory()),
      choices_(budget.memory()),
      visited_(rules.graph().size()),
      marks_(rules.graph().size()) {}

/// Marks what a walker can get to without spending keys, and lists it in `home_`.
void Outlook::look_ahead(NodeId from) {
  for (const NodeId node : marked_) marks_[node] = Mark::unseen;
  marks_[from] = Mark::ahead;
  marked_.assign(1, from);
  home_.assign(1, from);
  for (std::size_t next = 0; next < home_.size(); ++next) {
    for (const Edge& edge : rules_.graph().out(home_[next])) {
      if (marks_[edge.node] != Mark::unseen) continue;
      marked_.push_back(edge.node);
      const std::uint32_t door = rules_.graph()[edge.node].door;
      if (door != none && rules_.entry(state_, edge.node) == Entry::locked) {
        marks_[edge.node] = Mark::locked;
      } else if (door != none && rules_.takes_keys(state_, door)) {
        marks_[edge.node] = Mark::costly;
      } else {
        marks_[edge.node] = Mark::ahead;
        home_.push_back(edge.node);
      }
    }
  }
}

/// Keeps in `home_` the nodes from which there is a way back.
void Outlook::keep_home() {
  if (!two_way_) home_.resize(1);
  for (const NodeId node : home_) marks_[node] = Mark::home;
  for (std::size_t next = 0; !two_way_ && next < home_.size(); ++next) {
    for (const Edge& edge : rules_.graph().in(home_[next])) {
      if (marks_[edge.node] != Mark::ahead) continue;
      marks_[edge.node] = Mark::home;
      home_.push_back(edge.node);
    }
  }
}

/// Lets a walker take what is free, and lists its choices. Returns whether anything was gained.
bool Outlook::roam(std::uint32_t walker) {
  look_ahead(state_[walker]);
  keep_home();
  const Graph& graph = rules_.graph();
  bool gained = false;
  for (const NodeId node : home_) {
    visited_[node] = true;
    exit_at_home_ = exit_at_home_ || graph[node].exit;
    const auto fresh = [&](std::uint8_t key) { return !rules_.taken(state_, key); };
    gained = gained || std::ranges::any_of(graph[node].keys(), fresh);
    rules_.enter(state_, walker, node);
  }
  state_[walker] = std::ranges::min(home_);
  for (const NodeId node : marked_) {
    if (marks_[node] != Mark::costly && marks_[node] != Mark::ahead) continue;
    const auto at_home = [&](const Edge& edge) { return marks_[edge.node] == Mark::home; };
    if (two_way_ || std::ranges::any_of(graph.in(node), at_home)) found_.push_back({node, walker});
  }
  return gained;
}

StateId Outlook::settle(StateView state) {
  state_.assign(state.begin(), state.end());
  for (bool gained = true; gained;) {
    gained = false;
    exit_at_home_ = false;
    found_.clear();
    for (std::uint32_t walker = 0; walker < rules_.walkers(); ++walker) gained |= roam(walker);
  }
  const auto [position, fresh] = positions_.add(state_);
  if (fresh) {
    budget_.check({.phase = "choices", .states = size()});
    entries_.push_back(
        {choices_.size(), static_cast<std::uint32_t>(found_.size()), first_impression()});
    choices_.insert(choices_.end(), found_.begin(), found_.end());
  }
  return position;
}

Outlook::Fate Outlook::first_impression() {
  if (rules_.collected(state_) && (exit_at_home_ || !rules_.maze().goal.exit)) return Fate::won;
  if (found_.empty()) return Fate::lost;
  reach_.flood(state_);
  return reach_.reached_goal() ? Fate::unknown : Fate::lost;
}

StateId Outlook::choose(StateId position, std::size_t choice) {
  const std::size_t index = entries_[position].first_choice + choice;
  if (choices_[index].outcome == none) {
    State next(positions_[position].begin(), positions_[position].end());
    rules_.enter(next, choices_[index].walker, choices_[index].node);
    const StateId outcome = settle(next);
    choices_[index].outcome = outcome;
  }
  return choices_[index].outcome;
}

// Depth first. No choice can be undone, so no position comes up twice on one line.
Outlook::Fate Outlook::fate(StateId position, std::size_t most_choices) {
  if (entries_[position].fate != Fate::unknown) return entries_[position].fate;
  struct Fork {
    StateId position;
    std::size_t tried;
  };
  std::vector<Fork> line{{position, 0}};
  std::size_t choices_made = 0;
  while (!line.empty()) {
    Fork& fork = line.back();
    if (fork.tried == choice_count(fork.position)) {
      entries_[fork.position].fate = Fate::lost;
      line.pop_back();
      continue;
    }
    if (choices_made == most_choices) break;
    ++choices_made;
    const StateId next = choose(fork.position, fork.tried++);
    if (entries_[next].fate == Fate::unknown) {
      line.push_back({next, 0});
    } else if (entries_[next].fate != Fate::lost) {
      for (const Fork& earlier : line) entries_[earlier.position].fate = Fate::winnable;
      break;
    }
  }
  return entries_[position].fate;
}

}  // namespace wend::level
