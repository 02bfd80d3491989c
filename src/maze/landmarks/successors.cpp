#include "maze/landmarks/successors.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace wend::landmarks {

Successors::Successors(const Rules& rules, Budget& budget, std::vector<bool> stops)
    : rules_(rules), stops_(std::move(stops)), labels_(rules.graph().size(), budget.memory()) {
  stops_.resize(labels_.size());
}

const std::vector<Move>& Successors::moves(StateView state) {
  moves_.clear();
  for (std::size_t walker = 0; walker < rules_.walkers(); ++walker) {
    add_moves(state, static_cast<std::uint8_t>(walker));
  }
  return moves_;
}

const std::vector<Move>& Successors::moves_and_locks(StateView state, std::uint8_t walker) {
  moves_.clear();
  add_moves(state, walker);
  for (const NodeId node : touched_) {
    if (labels_[node].entry == Entry::locked) moves_.push_back({node, labels_[node].steps, walker});
  }
  return moves_;
}

void Successors::add_moves(StateView state, std::uint8_t walker) {
  for (const NodeId node : touched_) labels_[node].steps = never;
  const NodeId source = state[walker];
  touched_.assign(1, source);
  labels_[source] = {.steps = 0};
  heap_.assign(1, source);  // steps in the high half, the node in the low
  while (!heap_.empty()) {
    std::ranges::pop_heap(heap_, std::greater<>());
    const auto steps = static_cast<Cost>(heap_.back() >> 32U);
    const auto node = static_cast<NodeId>(heap_.back());
    heap_.pop_back();
    if (steps > labels_[node].steps) continue;
    for (const Edge& edge : rules_.graph().out(node)) {
      Label& label = labels_[edge.node];
      if (steps + edge.steps >= label.steps) continue;
      if (label.steps == never) {
        touched_.push_back(edge.node);
        label.entry = rules_.entry(state, edge.node);
        if (label.entry == Entry::quiet && stops_[edge.node]) label.entry = Entry::event;
      }
      label.steps = steps + edge.steps;
      label.from = node;
      if (label.entry != Entry::quiet) continue;
      heap_.push_back(std::uint64_t{label.steps} << 32U | edge.node);
      std::ranges::push_heap(heap_, std::greater<>());
    }
  }
  for (const NodeId node : touched_) {
    if (labels_[node].entry == Entry::event) moves_.push_back({node, labels_[node].steps, walker});
  }
}

Route Successors::route_along(const std::vector<State>& line, Graph& graph) {
  Route route;
  for (std::size_t i = 1; i < line.size(); ++i) {
    std::uint8_t walker = 0;
    while (line[i][walker] == line[i - 1][walker]) ++walker;
    add_moves(line[i - 1], walker);
    std::vector<NodeId> way;  // backwards
    for (NodeId node = line[i][walker]; node != none; node = labels_[node].from) {
      way.push_back(node);
    }
    for (std::size_t at = way.size() - 1; at > 0; --at) {
      graph.trace(way[at], way[at - 1], walker, route);
    }
  }
  return route;
}

}  // namespace wend::landmarks
