#include "maze/landmarks/solvability.hpp"

#include <algorithm>

namespace wend::landmarks {

Solvability::Solvability(const Rules& rules, Budget& budget)
    : rules_(rules),
      budget_(budget),
      two_way_(rules.graph().two_way()),
      reach_(rules),
      positions_(budget, rules.start().size()),
      entries_(budget.memory()),
      choices_(budget.memory()),
      visited_(rules.graph().size()),
      marks_(rules.graph().size()) {}

/// Marks what a walker can get to without spending keys, and lists it in `component_`.
void Solvability::look_ahead(NodeId from) {
  for (const NodeId node : marked_) marks_[node] = Mark::unseen;
  marks_[from] = Mark::ahead;
  marked_.assign(1, from);
  component_.assign(1, from);
  for (std::size_t next = 0; next < component_.size(); ++next) {
    for (const Edge& edge : rules_.graph().out(component_[next])) {
      if (marks_[edge.node] != Mark::unseen) continue;
      marked_.push_back(edge.node);
      const std::uint32_t door = rules_.graph()[edge.node].door;
      if (door != none && rules_.entry(state_, edge.node) == Entry::locked) {
        marks_[edge.node] = Mark::locked;
      } else if (door != none && rules_.takes_keys(state_, door)) {
        marks_[edge.node] = Mark::costly;
      } else {
        marks_[edge.node] = Mark::ahead;
        component_.push_back(edge.node);
      }
    }
  }
}

/// Keeps in `component_` the nodes from which there is a way back.
void Solvability::keep_component() {
  if (!two_way_) component_.resize(1);
  for (const NodeId node : component_) marks_[node] = Mark::component;
  for (std::size_t next = 0; !two_way_ && next < component_.size(); ++next) {
    for (const Edge& edge : rules_.graph().in(component_[next])) {
      if (marks_[edge.node] != Mark::ahead) continue;
      marks_[edge.node] = Mark::component;
      component_.push_back(edge.node);
    }
  }
}

/// Lets a walker take what is free, and lists its choices. Returns whether anything was gained.
bool Solvability::saturate(std::uint32_t walker) {
  look_ahead(state_[walker]);
  keep_component();
  const Graph& graph = rules_.graph();
  bool gained = false;
  for (const NodeId node : component_) {
    visited_[node] = true;
    exit_in_component_ = exit_in_component_ || graph[node].exit;
    const auto fresh = [&](std::uint32_t key) { return !rules_.taken(state_, key); };
    gained = gained || std::ranges::any_of(graph[node].keys(), fresh);
    rules_.enter(state_, walker, node);
  }
  state_[walker] = std::ranges::min(component_);
  for (const NodeId node : marked_) {
    if (marks_[node] != Mark::costly && marks_[node] != Mark::ahead) continue;
    const auto in_component = [&](const Edge& edge) {
      return marks_[edge.node] == Mark::component;
    };
    if (two_way_ || std::ranges::any_of(graph.in(node), in_component))
      found_.push_back({node, walker});
  }
  return gained;
}

StateId Solvability::closure(StateView state) {
  state_.assign(state.begin(), state.end());
  for (bool gained = true; gained;) {
    gained = false;
    exit_in_component_ = false;
    found_.clear();
    for (std::uint32_t walker = 0; walker < rules_.walkers(); ++walker) gained |= saturate(walker);
  }
  const auto [position, fresh] = positions_.insert(state_);
  if (fresh) {
    budget_.check({.phase = "choices", .states = size()});
    entries_.push_back({choices_.size(), static_cast<std::uint32_t>(found_.size()), classify()});
    choices_.insert(choices_.end(), found_.begin(), found_.end());
  }
  return position;
}

Solvability::Answer Solvability::classify() {
  if (rules_.collected(state_) && (exit_in_component_ || !rules_.maze().goal.exit))
    return Answer::won;
  if (found_.empty()) return Answer::lost;
  reach_.explore(state_);
  return reach_.reached_goal() ? Answer::unknown : Answer::lost;
}

StateId Solvability::choose(StateId position, std::size_t choice) {
  const std::size_t index = entries_[position].first_choice + choice;
  if (choices_[index].outcome == none) {
    State next(positions_[position].begin(), positions_[position].end());
    rules_.enter(next, choices_[index].walker, choices_[index].node);
    const StateId outcome = closure(next);
    choices_[index].outcome = outcome;
  }
  return choices_[index].outcome;
}

/// Counts the keys of the first position on the line that has not had that, and if they fall short,
/// gives up that position with all after it.
void Solvability::count_keys(std::vector<Frame>& line) {
  const auto is_counted = [&](Frame frame) { return entries_[frame.position].keys_counted; };
  const auto first = std::ranges::find_if_not(line, is_counted);
  if (first == line.end() || std::ranges::none_of(rules_.kinds(), &Rules::Kind::spent)) return;
  if (!key_count_) key_count_.emplace(rules_, budget_);
  entries_[first->position].keys_counted = true;
  if (!key_count_->shortage(positions_[first->position])) return;
  for (auto frame = first; frame != line.end(); ++frame) {
    entries_[frame->position].answer = Answer::lost;
  }
  line.erase(first, line.end());
}

// Depth first. No choice can be undone, so no position comes up twice on one line.
Solvability::Answer Solvability::decide(StateId position, std::size_t most_choices) {
  if (entries_[position].answer != Answer::unknown) return entries_[position].answer;
  std::vector<Frame> line{{position, 0}};
  // Counting costs about as much as a choice for each door.
  const std::size_t choices_between_counts = std::max<std::size_t>(128, rules_.maze().doors.size());
  std::size_t choices_made = 0;
  while (!line.empty()) {
    Frame& frame = line.back();
    if (frame.tried == choice_count(frame.position)) {
      entries_[frame.position].answer = Answer::lost;
      line.pop_back();
      continue;
    }
    if (choices_made == most_choices) break;
    if (++choices_made % choices_between_counts == 0) {
      count_keys(line);
      continue;
    }
    const StateId next = choose(frame.position, frame.tried++);
    if (entries_[next].answer == Answer::unknown) {
      line.push_back({next, 0});
    } else if (entries_[next].answer != Answer::lost) {
      for (const Frame& earlier : line) entries_[earlier.position].answer = Answer::winnable;
      break;
    }
  }
  return entries_[position].answer;
}

}  // namespace wend::landmarks
