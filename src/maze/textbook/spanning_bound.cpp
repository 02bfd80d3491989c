#include "maze/textbook/spanning_bound.hpp"

#include <algorithm>
#include <bit>

namespace wend::textbook {

template <typename Visit>
void SpanningBound::for_each_target(Things things, bool with_exit, Visit visit) const {
  for (things &= squares_.wanted; things != 0; things &= things - 1) {
    visit(static_cast<std::size_t>(std::countr_zero(things)));
  }
  if (with_exit && squares_.wants_exit) visit(exit);
}

SpanningBound::SpanningBound(const Squares& squares, LandmarkGraph& graph, Budget& budget)
    : squares_(squares), from_landmark_(budget.memory()), trees_(budget.memory()) {
  Row far;
  far.fill(no_way);
  from_landmark_.assign(graph.size(), far);
  between_.assign(exit + 1, far);
  for (std::size_t from = 0; from < graph.size(); ++from) {
    const Square& here = graph[from];
    const bool is_exit = squares.wants_exit && here.may_end;
    if (here.needs > 0 && here.things == 0 && !is_exit) continue;  // no move ends on such a door
    budget.check();
    Row& row = from_landmark_[from];
    graph.spread(static_cast<LandmarkGraph::Landmark>(from), [&](auto to, std::int64_t steps) {
      for_each_target(graph[to].things, graph[to].may_end,
                      [&](std::size_t target) { row[target] = std::min(row[target], steps); });
      return true;
    });
    for_each_target(here.things, is_exit, [&](std::size_t own) {
      for (std::size_t other = 0; other <= exit; ++other) {
        between_[own][other] = between_[other][own] = std::min(between_[own][other], row[other]);
      }
    });
  }
}

// One walker leaves by one edge, so its tree depends on the targets alone and can be remembered.
std::int64_t SpanningBound::operator()(std::span<const LandmarkGraph::Landmark> walkers,
                                       Things used) {
  Outside outside;
  std::int64_t first_edge = no_way;
  for_each_target(~used, true, [&](std::size_t target) {
    std::int64_t nearest = no_way;
    for (const auto at : walkers) nearest = std::min(nearest, from_landmark_[at][target]);
    outside.targets[outside.count] = static_cast<std::uint8_t>(target);
    outside.nearest[outside.count++] = nearest;
    first_edge = std::min(first_edge, nearest);
  });
  if (walkers.size() > 1 || outside.count == 0) return grow_tree(outside);
  const auto [tree, is_new] = trees_.try_emplace(used & squares_.wanted);
  if (is_new) {
    std::fill_n(outside.nearest.begin(), outside.count, no_way);
    outside.nearest[0] = 0;
    tree->second = grow_tree(outside);
  }
  return first_edge + tree->second;
}

/// Prim's algorithm.
std::int64_t SpanningBound::grow_tree(Outside& outside) const {
  auto& [targets, nearest, count] = outside;
  std::int64_t total = 0;
  auto pick = static_cast<std::size_t>(std::min_element(nearest.begin(), nearest.begin() + count) -
                                       nearest.begin());
  while (count > 0) {
    total += nearest[pick];
    const Row& from_pick = between_[targets[pick]];
    targets[pick] = targets[--count];
    nearest[pick] = nearest[count];
    std::int64_t least = 2 * no_way;
    for (std::size_t i = 0; i < count; ++i) {
      nearest[i] = std::min(nearest[i], from_pick[targets[i]]);
      pick = nearest[i] < least ? i : pick;
      least = std::min(least, nearest[i]);
    }
  }
  return total;
}

}  // namespace wend::textbook
