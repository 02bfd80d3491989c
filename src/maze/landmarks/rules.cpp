#include "maze/landmarks/rules.hpp"

#include <algorithm>
#include <bit>

namespace wend::landmarks {

void Rules::Mask::add(std::uint32_t bit) {
  if (words_.empty() || words_.back().first != bit / 32) words_.emplace_back(bit / 32, 0);
  words_.back().second |= 1U << (bit % 32);
}

int Rules::Mask::count(StateView state) const {
  int count = 0;
  for (const auto& [word, bits] : words_) {
    const Word found = state[word] & bits;
    count += (found & (found - 1)) == 0 ? (found != 0 ? 1 : 0) : std::popcount(found);
  }
  return count;
}

Rules::Rules(const Maze& maze, const Graph& graph, Merging merging, std::uint32_t useless_key)
    : maze_(maze),
      graph_(graph),
      merging_(merging),
      walkers_(maze.starts.size()),
      key_masks_(maze.kinds.size()),
      paid_masks_(maze.kinds.size()) {
  for (const KeyKind& kind : maze.kinds) kinds_.push_back({kind.needs, kind.in_hand, kind.spent});
  for (std::uint32_t key = 0; key < maze.keys.size(); ++key) {
    kinds_[maze.keys[key].kind].keys.push_back(key);
    key_masks_[maze.keys[key].kind].add(key_bit(key));
  }
  std::uint32_t bits = key_bit(maze.keys.size());
  for (std::uint32_t door = 0; door < maze.doors.size(); ++door) {
    Kind& kind = kinds_[maze.doors[door].kind];
    kind.doors.push_back(door);
    door_bits_.push_back(kind.spent || maze.goal.doors ? bits++ : none);
    if (kind.spent) paid_masks_[maze.doors[door].kind].add(door_bits_.back());
  }
  start_.resize((bits + 31) / 32);
  wanted_ = start_;
  for (std::size_t key = 0; maze.goal.keys && key < maze.keys.size(); ++key) {
    set(wanted_, key_bit(key));
  }
  for (std::size_t door = 0; maze.goal.doors && door < maze.doors.size(); ++door) {
    set(wanted_, door_bits_[door]);
  }
  if (useless_key != none) {
    set(start_, key_bit(useless_key));
    --kinds_[maze.keys[useless_key].kind].in_hand;
  }
  for (std::size_t walker = 0; walker < walkers_; ++walker) {
    enter(start_, walker, graph.at(cell_of(maze, maze.starts[walker])));
  }
  for (std::size_t kind = 0; kind < kinds_.size(); ++kind) merge(start_, kind);
}

int Rules::held(StateView state, std::size_t kind) const {
  const Kind& rules = kinds_[kind];
  const std::int64_t count = std::int64_t{rules.in_hand} + key_masks_[kind].count(state) -
                             std::int64_t{rules.needs} * paid_masks_[kind].count(state);
  return static_cast<int>(std::min<std::int64_t>(count, never));
}

bool Rules::holds_enough(StateView state, std::size_t kind) const {
  const Kind& rules = kinds_[kind];
  const std::int64_t shut = std::ssize(rules.doors) - paid_masks_[kind].count(state);
  return held(state, kind) >= (rules.spent ? shut : std::min<std::int64_t>(shut, 1)) * rules.needs;
}

Entry Rules::entry(StateView state, NodeId node) const {
  const Node& here = graph_[node];
  if (here.door != none) {
    const std::size_t kind = maze_.doors[here.door].kind;
    const std::uint32_t bit = door_bits_[here.door];
    const bool fresh = bit != none && !has(state, bit);
    const bool stands_open = kinds_[kind].spent && !fresh;
    if (!stands_open && held(state, kind) < kinds_[kind].needs) return Entry::locked;
    if (fresh) return Entry::event;
  }
  for (const std::uint32_t key : here.keys()) {
    if (!taken(state, key)) return Entry::event;
  }
  return here.exit && collected(state) ? Entry::event : Entry::quiet;
}

void Rules::enter(State& state, std::size_t walker, NodeId node) const {
  state[walker] = node;
  const Node& here = graph_[node];
  if (here.door != none && door_bits_[here.door] != none) set(state, door_bits_[here.door]);
  for (const std::uint32_t key : here.keys()) {
    if (taken(state, key)) continue;
    set(state, key_bit(key));
    merge(state, maze_.keys[key].kind);
  }
}

// Once the keys in hand suffice for all the doors of their kind, each of those doors lets a walker
// through from then on, whatever else happens. So its other keys may as well be taken and its
// doors open, unless the goal counts them: the same routes are allowed, and win, either way.
void Rules::merge(State& state, std::size_t kind) const {
  if (merging_ == Merging::off || !holds_enough(state, kind)) return;
  const Kind& rules = kinds_[kind];
  if (!maze_.goal.keys) {
    for (const std::uint32_t key : rules.keys) set(state, key_bit(key));
  }
  if (rules.spent && !maze_.goal.doors) {
    for (const std::uint32_t door : rules.doors) set(state, door_bits_[door]);
  }
}

bool Rules::collected(StateView state) const {
  for (std::size_t word = walkers_; word < wanted_.size(); ++word) {
    if ((wanted_[word] & ~state[word]) != 0) return false;
  }
  return true;
}

bool Rules::goal_met(StateView state) const {
  const auto on_exit = [&](Word node) { return graph_[node].exit; };
  return collected(state) &&
         (!maze_.goal.exit || std::ranges::any_of(state.first(walkers_), on_exit));
}

void Rules::forget_door(std::size_t door) {
  const std::size_t kind = maze_.doors[door].kind;
  std::erase(kinds_[kind].doors, door);
  merge(start_, kind);
}

}  // namespace wend::landmarks
