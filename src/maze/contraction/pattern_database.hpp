// An admissible heuristic for a lone walker that knows the detours which doors force: the exact
// steps for a subset of the targets, the pattern (Culberson and Schaeffer, "Pattern databases",
// 1998). The other targets need no visit, and their doors stand open as soon as all their
// dominators in the pattern have been visited.
//
// The pattern grows by one target at a time: the one that is dearest to fit into the best route for
// the pattern so far. That doubles the table, and the old half stays as it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "maze/contraction/dominators.hpp"
#include "search/rows.hpp"

namespace wend::contraction {

class PatternDatabase {
 public:
  /// The targets of the pattern that are left, a bit for each.
  using Subset = std::uint32_t;

  PatternDatabase(const SiteGraph& graph, const Task& task, const Dominators& dominators,
                  const Kernels& kernels, Budget& budget);

  /// How many subsets have been solved: about the work of the next `grow`.
  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] bool can_grow() const;
  void grow();

  [[nodiscard]] Subset subset_of(TargetSet left) const;
  [[nodiscard]] Subset without(Subset subset, int target) const { return subset & ~bits_[target]; }
  /// For a walker on a target, in a state that can be reached.
  [[nodiscard]] Cost steps(Subset subset, int target) const {
    return rows_[row_of_[subset]][static_cast<std::size_t>(target)];
  }

 private:
  /// A stretch of the best route for the pattern.
  struct Leg {
    int from = 0;
    int to = 0;
    TargetSet left = 0;  ///< on setting out
    Cost steps = 0;
  };

  [[nodiscard]] TargetSet surely_left(Subset subset) const;
  [[nodiscard]] bool is_ready(int target, TargetSet left) const;
  void solve(Subset subset, TargetSet left);
  [[nodiscard]] std::vector<Leg> best_route();
  [[nodiscard]] Cost cost_of_adding(int target, const std::vector<Leg>& route);
  [[nodiscard]] Cost way(int from, int to, TargetSet left);

  const SiteGraph& graph_;
  const Task& task_;
  const Dominators& dominators_;
  const Kernels& kernels_;
  Budget& budget_;
  std::vector<int> pattern_;
  TargetSet members_ = 0;
  std::vector<Subset> bits_;                // by target; 0 outside the pattern
  std::vector<TargetSet> after_;            // by target: itself and those that it dominates
  std::pmr::vector<std::uint32_t> row_of_;  // by subset; 0 for those that no route leaves
  search::Rows<std::uint32_t> rows_;        // the steps from each target
  std::vector<std::uint32_t> row_;
};

}  // namespace wend::contraction
