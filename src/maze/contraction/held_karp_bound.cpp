#include "maze/contraction/held_karp_bound.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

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
      least_steps_(static_cast<std::size_t>(graph.sites() * row_size_), unreachable),
      weights_(static_cast<std::size_t>(targets_ * row_size_), no_edge),
      weights_back_(weights_),
      edges_(weights_.size()),
      leaving_(static_cast<std::size_t>(graph.row_size())),
      entering_(leaving_) {
  measure_ways(graph, dominators);
  std::uint32_t farthest = 0;
  for (int from = 0; from < targets_; ++from) {
    ends_ &= ~dominators.before[from];
    for (const std::uint32_t steps : std::span(least_steps(from), targets_)) {
      if (steps < unreachable) farthest = std::max(farthest, steps);
    }
  }
  while (weight_of(farthest) > heaviest / 2) ++coarseness_;
  weigh_edges(dominators, task.starts.size() == 1);
  penalise_edges();
}

// On the way to a target, neither it nor anything that must come after it has been visited, so
// their doors are shut.
void HeldKarpBound::measure_ways(const SiteGraph& graph, const Dominators& dominators) {
  std::vector<std::uint32_t> steps(static_cast<std::size_t>(graph.row_size()));
  for (const int to : Members(dominators.needed)) {
    TargetSet unvisited = only(to);
    for (const int other : Members(dominators.needed)) {
      if (has(dominators.before[other], to)) unvisited |= only(other);
    }
    graph.measure(to, unvisited, steps.data());
    for (int site = 0; site < graph.sites(); ++site) {
      least_steps_[site * row_size_ + to] = steps[site];
    }
  }
}

// A lone walker cannot go straight on if a third target must come between.
void HeldKarpBound::weigh_edges(const Dominators& dominators, bool lone_walker) {
  for (const int to : Members(dominators.needed)) {
    TargetSet long_before = 0;
    for (const int other : Members(lone_walker ? dominators.before[to] : 0)) {
      long_before |= dominators.before[other];
    }
    for (const int from : Members(dominators.needed & ~only(to) & ~long_before)) {
      const std::uint32_t steps = least_steps(from)[to];
      if (steps >= unreachable || has(dominators.before[from], to)) continue;
      weights_[from * row_size_ + to] = weights_back_[to * row_size_ + from] = weight_of(steps);
    }
  }
}

void HeldKarpBound::penalise_edges() {
  for (int from = 0; from < targets_; ++from) {
    const std::uint32_t* weights = &weights_[from * row_size_];
    const std::uint32_t* back = &weights_back_[from * row_size_];
    std::uint32_t* edges = &edges_[from * row_size_];
    const std::uint32_t leaving = leaving_[from] + 1;
    const std::uint32_t entering = entering_[from] + 1;
    for (int to = 0, size = row_size_; to < size; ++to) {
      const auto weight = std::min(static_cast<std::int32_t>(weights[to] + leaving + entering_[to]),
                                   static_cast<std::int32_t>(back[to] + entering + leaving_[to]));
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
    refund += Cost{entering_[target]} + leaving_[target] + 1;
    ++count;
  }
  // Some path ends somewhere, and a path's end has one edge only.
  cheapest_end_ = lowest(left & ends_);
  for (const int end : Members(left & ends_)) {
    if (leaving_[end] < leaving_[cheapest_end_]) cheapest_end_ = end;
  }
  refund -= leaving_[cheapest_end_];

  // A lone walker has exactly one edge, so it gets its best and the rest is a tree of its own.
  const bool lone = walkers.size() == 1;
  std::uint32_t best = packed(no_edge, lowest(left));
  for (const Walker& walker : walkers) {
    if (walker.candidates != 0) refund += leaving_[walker.site];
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

void HeldKarpBound::count_excess_edges(std::span<const Walker> walkers, Excess& excess) const {
  std::ranges::fill(excess.in, 0);
  std::ranges::fill(excess.out, 0);
  for (const Walker& walker : walkers) --excess.out[walker.site];
  ++excess.out[cheapest_end_];
  for (int i = 0; i < picked_count_; ++i) {
    const int target = target_in(picked_[i]);
    if (picked_[i] == from_root_[target]) {
      const auto cost = [&](const Walker& walker) {
        if (!has(walker.candidates, target)) return no_edge;
        return first_edge(walker.site, target, walker.steps[target]);
      };
      ++excess.out[std::ranges::min_element(walkers, {}, cost)->site];
      --excess.out[target];
      continue;
    }
    int earlier = i - 1;
    while (edges_[target_in(picked_[earlier]) * row_size_ + target] != picked_[i]) --earlier;
    const int from = target_in(picked_[earlier]);
    const std::uint32_t onward =
        weights_[from * row_size_ + target] + leaving_[from] + entering_[target] + 1;
    std::vector<int>& changed = onward == weight_in(picked_[i]) ? excess.out : excess.in;
    ++changed[from];
    --changed[target];
  }
}

void HeldKarpBound::tune(TargetSet left, std::span<const Walker> walkers, Cost known) {
  ascend(left, walkers, known,
         {.rounds = 100, .first_step = 0.6, .shrink = 0.96, .directed = false});
}

void HeldKarpBound::tune_directions(TargetSet left, std::span<const Walker> walkers) {
  // Each target is entered exactly once, so this changes no bound, and leaves room to go down.
  for (std::uint32_t& penalty : entering_) penalty = std::min(penalty + heaviest / 2, heaviest);
  penalise_edges();
  ascend(left, walkers, infinite,
         {.rounds = 1000, .first_step = 0.5, .shrink = 0.995, .directed = true});
}

// Subgradient ascent, with some momentum and a step that shrinks geometrically.
void HeldKarpBound::ascend(TargetSet left, std::span<const Walker> walkers, Cost known,
                           const Ascent& ascent) {
  constexpr double momentum = 0.7;
  Excess excess{std::vector<int>(leaving_.size()), std::vector<int>(leaving_.size())};
  std::vector<double> push_in(leaving_.size());
  std::vector<double> push_out(leaving_.size());
  auto best_penalties = std::pair(entering_, leaving_);
  Cost best = -infinite;
  double step = 0;
  const auto nudge = [&](std::uint32_t& penalty, double& push, int slope) {
    push = momentum * push + (1 - momentum) * slope;
    penalty = static_cast<std::uint32_t>(std::clamp<double>(penalty + step * push, 0, heaviest));
  };
  for (int round = 0; round < ascent.rounds && grow(left, walkers);
       ++round, step *= ascent.shrink) {
    if (round == 0) step = ascent.first_step * static_cast<double>(total_) / picked_count_;
    if (total_ > best) {
      best = total_;
      best_penalties.first = entering_;
      best_penalties.second = leaving_;
      if (steps_of(best) >= known) break;
    }
    count_excess_edges(walkers, excess);
    for (std::size_t site = 0; site < leaving_.size(); ++site) {
      if (ascent.directed) {
        nudge(entering_[site], push_in[site], excess.in[site]);
        nudge(leaving_[site], push_out[site], excess.out[site]);
      } else {
        nudge(leaving_[site], push_out[site], excess.in[site] + excess.out[site]);
        entering_[site] = leaving_[site];
      }
    }
    penalise_edges();
  }
  std::tie(entering_, leaving_) = best_penalties;
  penalise_edges();
}

}  // namespace wend::contraction
