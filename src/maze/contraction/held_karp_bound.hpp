// An admissible heuristic for any floor: a spanning tree with Lagrangian penalties (Held and Karp,
// "The traveling-salesman problem and minimum spanning trees", 1970).
//
// The walkers' remaining paths, joined at their starts, span the targets that are left, so they are
// no shorter than the least spanning tree. But a tree may fork and a path may not. Charging a
// penalty for each edge at a target, and refunding two of them, costs a path nothing and makes
// forks dear. Any penalties of zero or more give a true bound; good ones are found once, for the
// whole maze, by raising them where the tree forks.
//
// A door makes a way longer in one direction: towards its key. An edge weighs as the cheaper of the
// two, so a tree may enter one target twice and another never. Separate penalties for entering and
// for leaving a target make that dear too.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/contraction/dominators.hpp"

namespace wend::contraction {

class HeldKarpBound {
 public:
  /// A walker's site, and at least how far it is from the targets it may visit next.
  struct Walker {
    int site = 0;
    TargetSet candidates = 0;
    const std::uint32_t* steps = nullptr;
  };

  HeldKarpBound(const SiteGraph& graph, const Task& task, const Dominators& dominators,
                const Kernels& kernels);

  /// Tunes the penalties for one state. `known` is the length of some route from it.
  void tune(TargetSet left, std::span<const Walker> walkers, Cost known);
  /// Goes on from there for ten times as long, and lets entering and leaving differ.
  void tune_directions(TargetSet left, std::span<const Walker> walkers);

  /// At least how far each target is from a site, whichever doors open before it is visited.
  [[nodiscard]] const std::uint32_t* least_steps(int site) const {
    return &least_steps_[site * row_size_];
  }

  [[nodiscard]] Cost estimate(TargetSet left, std::span<const Walker> walkers);

  /// After `estimate`: the bound, the move included, if the walker on `site` next takes `steps` to
  /// `target`. That edge enters the tree, and can at best replace the longest on the way there.
  [[nodiscard]] Cost estimate_with(int site, int target, std::uint32_t steps) const {
    return steps_of(total_ + first_edge(site, target, steps) - longest_on_way_[target]);
  }

 private:
  /// For each site, how many more edges the last tree gave it than a path would.
  struct Excess {
    std::vector<int> in;
    std::vector<int> out;
  };
  struct Ascent {
    int rounds;
    double first_step;  ///< of an average edge
    double shrink;
    bool directed;
  };

  // Weights are steps in fixed point, scaled down on a huge map to fit the kernel's 24 bits.
  static constexpr int fraction_bits = 8;
  static constexpr std::uint32_t heaviest = 1U << 22U;
  static constexpr std::uint32_t no_edge = 0xffffff;

  [[nodiscard]] std::uint32_t weight_of(std::uint32_t steps) const {
    const std::uint64_t weight = std::uint64_t{steps} << fraction_bits >> coarseness_;
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(weight, heaviest));
  }
  [[nodiscard]] Cost steps_of(Cost weight) const {
    return (weight * (Cost{1} << coarseness_) + (1 << fraction_bits) - 1) >> fraction_bits;
  }

  // Every edge weighs 1 more than it should, since the kernel gives 0 a meaning of its own.
  [[nodiscard]] std::uint32_t first_edge(int site, int target, std::uint32_t steps) const {
    return weight_of(steps) + leaving_[site] + entering_[target] + 1;
  }

  void measure_ways(const SiteGraph& graph, const Dominators& dominators);
  void weigh_edges(const Dominators& dominators, bool lone_walker);
  void penalise_edges();
  bool grow(TargetSet left, std::span<const Walker> walkers);
  void count_excess_edges(std::span<const Walker> walkers, Excess& excess) const;
  void ascend(TargetSet left, std::span<const Walker> walkers, Cost known, const Ascent& ascent);

  const Kernels& kernels_;
  int targets_;
  int row_size_;
  int coarseness_ = 0;
  TargetSet ends_ = 0;  // the targets that can be the very last
  std::vector<std::uint32_t> least_steps_;
  std::vector<std::uint32_t> weights_;       // a row for each target that is left behind
  std::vector<std::uint32_t> weights_back_;  // a row for each that is entered
  std::vector<std::uint32_t> edges_;         // with the penalties, packed for the kernel
  std::vector<std::uint32_t> leaving_;       // the penalties, by site
  std::vector<std::uint32_t> entering_;

  // The last tree grown.
  std::array<std::uint32_t, max_targets> from_root_{};
  std::array<std::uint32_t, max_targets> picked_{};
  std::array<std::uint32_t, max_targets> longest_on_way_{};
  int picked_count_ = 0;
  int cheapest_end_ = 0;
  Cost total_ = 0;
};

}  // namespace wend::contraction
