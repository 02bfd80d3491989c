#include "maze/contraction/pattern_database.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace wend::contraction {

PatternDatabase::PatternDatabase(const SiteGraph& graph, const Task& task,
                                 const Dominators& dominators, const Kernels& kernels,
                                 Budget& budget)
    : graph_(graph),
      task_(task),
      dominators_(dominators),
      kernels_(kernels),
      budget_(budget),
      bits_(static_cast<std::size_t>(task.targets)),
      after_(bits_.size()),
      row_of_(1, 0, budget.memory()),
      rows_(budget, bits_.size()),
      row_(static_cast<std::size_t>(graph.row_size())) {
  rows_.add(row_);
  for (const int later : Members(dominators.needed)) {
    for (const int target : Members(dominators.before[later] | only(later))) {
      after_[target] |= only(later);
    }
  }
}

bool PatternDatabase::can_grow() const {
  constexpr std::size_t largest_pattern = 24;
  const std::size_t words = size() * bits_.size() + 2 * row_of_.size();
  return members_ != dominators_.needed && pattern_.size() < largest_pattern &&
         words < budget_.memory_left() / 4 / sizeof(std::uint32_t);
}

void PatternDatabase::grow() {
  constexpr Subset subsets_between_checks = 4096;
  const std::vector<Leg> route = best_route();
  int dearest = 0;
  Cost most = -1;
  for (const int target : Members(dominators_.needed & ~members_)) {
    if (const Cost cost = cost_of_adding(target, route); cost > most) {
      most = cost;
      dearest = target;
    }
  }
  const auto bit = static_cast<Subset>(row_of_.size());
  row_of_.resize(2 * row_of_.size());
  pattern_.push_back(dearest);
  members_ |= only(dearest);
  bits_[dearest] = bit;
  // No route leaves a target and not those that it dominates.
  std::vector<Subset> implied;
  implied.reserve(pattern_.size());
  for (const int target : pattern_) implied.push_back(subset_of(after_[target]));
  for (Subset subset = bit; subset < 2 * bit; ++subset) {
    if (subset % subsets_between_checks == 0) budget_.check();
    Subset rest = subset;
    while (rest != 0 && (implied[std::countr_zero(rest)] & ~subset) == 0) rest &= rest - 1;
    if (rest == 0) solve(subset, surely_left(subset));
  }
}

PatternDatabase::Subset PatternDatabase::subset_of(TargetSet left) const {
  Subset subset = 0;
  for (const int target : Members(left & members_)) subset |= bits_[target];
  return subset;
}

TargetSet PatternDatabase::surely_left(Subset subset) const {
  TargetSet left = 0;
  for (; subset != 0; subset &= subset - 1) left |= after_[pattern_[std::countr_zero(subset)]];
  return left;
}

bool PatternDatabase::is_ready(int target, TargetSet left) const {
  return (dominators_.before[target] & left & members_) == 0 && graph_.is_open(target, left);
}

// Backwards from every target that could come next, all at once.
void PatternDatabase::solve(Subset subset, TargetSet left) {
  std::ranges::fill(row_, unreachable);
  for (const int next : Members(left & members_)) {
    if (!is_ready(next, left)) continue;
    const auto rest = static_cast<std::uint32_t>(steps(without(subset, next), next));
    kernels_.relax(row_.data(), graph_.doorless(next), rest, graph_.row_size());
  }
  graph_.pass_open_doors(left, row_.data());
  row_of_[subset] = rows_.add(row_);
}

std::vector<PatternDatabase::Leg> PatternDatabase::best_route() {
  std::vector<Leg> route;
  int site = task_.starts.front();
  for (Subset subset = subset_of(members_); subset != 0; subset = without(subset, site)) {
    Leg leg{.from = site, .left = surely_left(subset)};
    graph_.measure(site, leg.left, row_.data());
    Cost least = infinite;
    for (const int next : Members(leg.left & members_)) {
      if (!is_ready(next, leg.left)) continue;
      const Cost total = row_[next] + steps(without(subset, next), next);
      if (total >= least) continue;
      least = total;
      leg.to = next;
      leg.steps = row_[next];
    }
    if (least == infinite) break;
    route.push_back(leg);
    site = leg.to;
  }
  return route;
}

/// The legs before the visit get longer too, since the target's doors are shut during them.
Cost PatternDatabase::cost_of_adding(int target, const std::vector<Leg>& route) {
  Cost least = infinite;
  Cost delay = 0;
  for (const Leg& leg : route) {
    const TargetSet left = leg.left | after_[target];
    least = std::min(
        least, delay + way(leg.from, target, left) + way(target, leg.to, leg.left) - leg.steps);
    delay += way(leg.from, leg.to, left) - leg.steps;
  }
  const int last = route.empty() ? task_.starts.front() : route.back().to;
  return std::min(least, delay + way(last, target, after_[target]));
}

Cost PatternDatabase::way(int from, int to, TargetSet left) {
  graph_.measure(from, left, row_.data());
  return row_[to];
}

}  // namespace wend::contraction
