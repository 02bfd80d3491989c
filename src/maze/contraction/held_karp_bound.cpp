#include "maze/contraction/held_karp_bound.hpp"

#include <algorithm>

namespace wend::contraction {
namespace {

constexpr std::uint32_t packed(std::uint32_t weight, int target) {
  return weight << 8U | static_cast<std::uint32_t>(target);
}
constexpr int target_in(std::uint32_t edge) { return static_cast<int>(edge & 0xffU); }
constexpr std::uint32_t weight_in(std::uint32_t edge) { return edge >> 8U; }

}  // namespace

HeldKarpBound::HeldKarpBound(const SiteGraph& graph, const Task& task, const Dominators& dominators,
                             const Kernels& kernels)
    : kernels_(kernels),
      targets_(task.targets),
      row_size_(padded(targets_)),
      ends_(dominators.needed),
      weights_(static_cast<std::size_t>(targets_ * row_size_), no_edge),
      edges_(weights_.size()),
      penalties_(static_cast<std::size_t>(graph.row_size())) {
  std::uint32_t farthest = 0;
  for (int from = 0; from < targets_; ++from) {
    ends_ &= ~dominators.before[from];
    for (const std::uint32_t steps : std::span(graph.all_open(from), targets_)) {
      if (steps < unreachable) farthest = std::max(farthest, steps);
    }
  }
  while (weight_of(farthest) > heaviest / 2) ++coarseness_;
  weigh_edges(graph, dominators, task.starts.size() == 1);
  penalise_edges();
}

// On the way to a target, neither it nor anything that must come after it has been visited, so
// their doors are shut. And a lone walker cannot go straight on if a third target must come
// between.
void HeldKarpBound::weigh_edges(const SiteGraph& graph, const Dominators& dominators,
                                bool lone_walker) {
  std::vector<std::uint32_t> steps(static_cast<std::size_t>(graph.row_size()));
  for (const int to : Members(dominators.needed)) {
    TargetSet unvisited = only(to);
    TargetSet long_before = 0;
    for (const int other : Members(dominators.needed)) {
      if (has(dominators.before[other], to)) unvisited |= only(other);
      if (lone_walker && has(dominators.before[to], other)) {
        long_before |= dominators.before[other];
      }
    }
    graph.measure(to, unvisited, steps.data());
    for (const int from : Members(dominators.needed & ~unvisited & ~long_before)) {
      if (steps[from] >= unreachable) continue;
      std::uint32_t& weight = weights_[from * row_size_ + to];
      weights_[to * row_size_ + from] = weight = std::min(weight, weight_of(steps[from]));
    }
  }
}

void HeldKarpBound::penalise_edges() {
  for (int from = 0; from < targets_; ++from) {
    const std::uint32_t* weights = &weights_[from * row_size_];
    std::uint32_t* edges = &edges_[from * row_size_];
    const std::uint32_t own = penalties_[from] + 1;
    for (int to = 0, size = row_size_; to < size; ++to) {
      const auto weight = static_cast<std::int32_t>(weights[to] + own + penalties_[to]);
      edges[to] = packed(static_cast<std::uint32_t>(std::min<std::int32_t>(weight, no_edge)), to);
    }
    edges[from] = 0;
  }
}

bool HeldKarpBound::grow(TargetSet left, std::span<const Walker> walkers) {
  std::fill_n(from_root_.begin(), row_size_, 0);
  Cost refund = 0;
  int count = 0;
  for (const int target : Members(left)) {
    from_root_[target] = packed(no_edge, target);
    refund += 2 * Cost{penalties_[target]} + 1;
    ++count;
  }
  // Some path ends somewhere, and a path's end has one edge only.
  cheapest_end_ = lowest(left & ends_);
  for (const int end : Members(left & ends_)) {
    if (penalties_[end] < penalties_[cheapest_end_]) cheapest_end_ = end;
  }
  refund -= penalties_[cheapest_end_];

  // A lone walker has exactly one edge, so it gets its best and the rest is a tree of its own.
  const bool lone = walkers.size() == 1;
  std::uint32_t best = packed(no_edge, lowest(left));
  for (const Walker& walker : walkers) {
    if (walker.candidates != 0) refund += penalties_[walker.site];
    for (const int target : Members(walker.candidates)) {
      std::uint32_t& edge = lone ? best : from_root_[target];
      edge = std::min(edge, packed(first_edge(walker.site, target, walker.steps[target]), target));
    }
  }
  if (lone) from_root_[target_in(best)] = best;

  kernels_.grow_tree(from_root_.data(), edges_.data(), row_size_, count, picked_.data());
  picked_count_ = count;
  total_ = -refund;
  std::uint32_t longest = 0;
  for (const std::uint32_t edge : std::span(picked_.data(), count)) {
    total_ += weight_in(edge);
    longest = std::max(longest, weight_in(edge));
    longest_on_way_[target_in(edge)] = lone ? weight_in(best) : longest;
  }
  return longest < no_edge;
}

Cost HeldKarpBound::estimate(TargetSet left, std::span<const Walker> walkers) {
  return grow(left, walkers) ? steps_of(total_) : infinite;
}

/// For each site, how many more edges the last tree gave it than a path would.
void HeldKarpBound::count_excess_edges(std::span<const Walker> walkers,
                                       std::vector<int>& excess) const {
  std::ranges::fill(excess, 0);
  for (const Walker& walker : walkers) --excess[walker.site];
  ++excess[cheapest_end_];
  for (int i = 0; i < picked_count_; ++i) {
    const int target = target_in(picked_[i]);
    --excess[target];
    if (picked_[i] == from_root_[target]) {
      const auto cost = [&](const Walker& walker) {
        if (!has(walker.candidates, target)) return no_edge;
        return first_edge(walker.site, target, walker.steps[target]);
      };
      ++excess[std::ranges::min_element(walkers, {}, cost)->site];
      continue;
    }
    int earlier = i - 1;
    while (edges_[target_in(picked_[earlier]) * row_size_ + target] != picked_[i]) --earlier;
    ++excess[target_in(picked_[earlier])];
  }
}

// Subgradient ascent, with some momentum and a step that shrinks geometrically.
void HeldKarpBound::tune(TargetSet left, std::span<const Walker> walkers, Cost known) {
  constexpr int rounds = 100;
  constexpr double momentum = 0.7;
  constexpr double first_step = 0.6;  // of an average edge
  constexpr double shrink = 0.96;
  std::vector<int> excess(penalties_.size());
  std::vector<double> push(penalties_.size());
  std::vector<std::uint32_t> best_penalties = penalties_;
  Cost best = -infinite;
  double step = 0;
  for (int round = 0; round < rounds && grow(left, walkers); ++round, step *= shrink) {
    if (round == 0) step = first_step * static_cast<double>(total_) / picked_count_;
    if (total_ > best) {
      best = total_;
      best_penalties = penalties_;
      if (steps_of(best) >= known) break;
    }
    count_excess_edges(walkers, excess);
    for (std::size_t site = 0; site < penalties_.size(); ++site) {
      push[site] = momentum * push[site] + (1 - momentum) * excess[site];
      const double penalty = penalties_[site] + step * push[site];
      penalties_[site] = static_cast<std::uint32_t>(std::clamp<double>(penalty, 0, heaviest));
    }
    penalise_edges();
  }
  penalties_ = best_penalties;
  penalise_edges();
}

}  // namespace wend::contraction
