// The least or greatest cost, by branch and bound: the target is always to beat the best so far.
#include <mutex>

#include "town/backtracking/backtracking.hpp"
#include "town/backtracking/parallel_search.hpp"
#include "town/backtracking/visitors.hpp"

namespace wend::backtracking {
namespace {

struct BestCost {
  Target::Kind to_beat;  // `below` or `above`
  std::optional<Route>& route;
  Target target{Target::Kind::any};
  std::mutex lock;
};

struct BranchAndBound : AnyLength {
  BestCost& incumbent;
  TieCache ties;
  TargetTest target{{Target::Kind::any}};

  void catch_up() {
    const std::scoped_lock lock(incumbent.lock);
    target.retarget(incumbent.target);
  }

  void arrive(Trail& trail) {
    if (!target.accepts(trail)) return;
    const std::scoped_lock lock(incumbent.lock);
    if (incumbent.target.accepts(trail.cost())) {
      incumbent.target = {incumbent.to_beat, trail.cost()};
      incumbent.route = trail.route();
    }
    target.retarget(incumbent.target);
  }

  void meet(Trail& trail, const Node& node, auto go) {
    if (target.rejects_all(node.toll.apply(trail.bounds()))) return;
    std::uint64_t unused = 0;  // the same cost at the same position cannot beat the incumbent twice
    ties.recall_or_go(trail, node, target, unused, go);
  }
};

}  // namespace

Number extreme_cost(const Town& rest, Budget& budget, Stats& stats, std::optional<Route>& best) {
  const bool least = rest.target.kind == Target::Kind::min;
  const std::string_view phase = least ? "least cost" : "greatest cost";
  ParallelSearch search(rest, budget, stats);
  BestCost incumbent{least ? Target::Kind::below : Target::Kind::above, best};
  if (best) incumbent.target = {incumbent.to_beat, cost_of(rest, *best)};
  search.pass({phase}, budget.threads(), [&](ParallelSearch::Worker& worker) {
    BranchAndBound visitor{{}, incumbent, TieCache(budget)};
    while (const auto prefix = worker.next_prefix()) {
      visitor.catch_up();
      worker.explore(*prefix, visitor);
    }
  });
  search.end_phase(phase);
  return incumbent.target.value;
}

}  // namespace wend::backtracking
