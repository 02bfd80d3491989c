#include "maze/events/abstract_distance.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "search/best_first.hpp"

namespace wend::events {
namespace {

struct Numbered {
  search::StateId id;

  friend bool operator==(Numbered, Numbered) = default;
  [[nodiscard]] std::uint64_t hash() const { return scramble(id); }
};

}  // namespace

AbstractDistance::AbstractDistance(const Referee& real, const Deliveries& deliveries,
                                   Budget& budget)
    : budget_(budget),
      abstraction_(real, deliveries, budget),
      bound_(TourBound::make(abstraction_, abstraction_.of(real.as_drawn()), budget)),
      states_(budget, abstraction_.words()),
      records_(budget.memory()),
      edges_(budget.memory()) {}

search::StateId AbstractDistance::add(PositionView position) {
  if (records_.size() == states_.size()) records_.emplace_back();
  const auto [id, fresh] = states_.insert(position);
  if (fresh && abstraction_.goal_met(position)) records_[id] = {.exact = true, .bounded = true};
  return id;
}

void AbstractDistance::apply_bound(search::StateId id) {
  Record& record = records_[id];
  if (bound_ && !record.bounded)
    record.distance = std::max(record.distance, bound_->evaluate(states_[id]));
  record.bounded = true;
}

void AbstractDistance::list_edges(search::StateId id) {
  if (records_[id].expanded) return;
  const auto first = static_cast<std::uint32_t>(edges_.size());
  abstraction_.expand(
      states_[id], [&](const Position& next, Cost steps) { edges_.push_back({add(next), steps}); });
  records_[id].expanded = true;
  records_[id].first_edge = first;
  records_[id].last_edge = static_cast<std::uint32_t>(edges_.size());
}

Cost AbstractDistance::improve(search::StateId image, Cost enough, std::uint64_t effort) {
  apply_bound(image);
  if (records_[image].exact || known(image) >= enough) return known(image);
  using Tree = search::BestFirst<Numbered>;
  Tree tree(budget_);
  tree.offer({image}, 0, known(image));
  std::pmr::vector<Tree::Node> closed(budget_.memory());
  Cost answer = never;
  while (auto node = tree.pop()) {
    const search::StateId id = tree.state(node->id).id;
    if (node->estimate < enough) apply_bound(id);
    if (node->steps + known(id) > node->estimate) {
      if (known(id) != never) tree.push({node->steps + known(id), node->steps, node->id});
      continue;
    }
    if (records_[id].exact) {
      for (const Numbered on_path : tree.path_to(node->id)) records_[on_path.id].exact = true;
    }
    if (records_[id].exact || node->estimate >= enough || closed.size() >= effort) {
      answer = node->estimate;
      break;
    }
    if (++expansions_ % 256 == 0) budget_.check();
    closed.push_back(*node);
    list_edges(id);
    for (std::uint32_t at = records_[id].first_edge; at < records_[id].last_edge; ++at) {
      const auto [to, cost] = edges_[at];
      if (known(to) == never) continue;
      const Cost steps = node->steps + cost;
      tree.offer({to}, steps, std::max(node->estimate, steps + known(to)), node->id);
    }
  }
  for (const Tree::Node& node : closed) {
    Cost& distance = records_[tree.state(node.id).id].distance;
    distance = std::max(distance, answer == never ? never : answer - node.steps);
  }
  return known(image);
}

}  // namespace wend::events
