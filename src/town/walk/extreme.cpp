// The least or greatest cost, by branch and bound: the target is always to beat the best so far.
#include <mutex>

#include "town/walk/expedition.hpp"
#include "town/walk/goals.hpp"
#include "town/walk/walk.hpp"

namespace wend::walk {
namespace {

struct Record {
  Target::Kind to_beat;  // `below` or `above`
  std::optional<Route>& route;
  Target target{Target::Kind::any};
  std::mutex lock;
};

struct RecordBreaker : AnyLength {
  Record& record;
  Echoes echoes;
  Judge judge{{Target::Kind::any}};

  void catch_up() {
    const std::scoped_lock lock(record.lock);
    judge.retarget(record.target);
  }

  void arrive(Trail& trail) {
    if (!judge.accepts(trail)) return;
    const std::scoped_lock lock(record.lock);
    if (record.target.accepts(trail.cost())) {
      record.target = {record.to_beat, trail.cost()};
      record.route = trail.route();
    }
    judge.retarget(record.target);
  }

  void meet(Trail& trail, const Ending& ending, auto go) {
    if (judge.rejects_all(ending.toll.apply(trail.bounds()))) return;
    std::uint64_t unused = 0;  // the same cost at the same position can break no record twice
    echoes.recall_or_go(trail, ending, judge, unused, go);
  }
};

}  // namespace

Number extreme_cost(const Town& rest, Budget& budget, Stats& stats, std::optional<Route>& best) {
  const bool least = rest.target.kind == Target::Kind::min;
  const std::string_view phase = least ? "least cost" : "greatest cost";
  Expedition walk(rest, budget, stats);
  Record record{least ? Target::Kind::below : Target::Kind::above, best};
  if (best) record.target = {record.to_beat, cost_of(rest, *best)};
  walk.pass({phase}, budget.threads(), [&](Expedition::Shift& shift) {
    RecordBreaker breaker{{}, record, Echoes(budget)};
    while (const auto branch = shift.next()) {
      breaker.catch_up();
      shift.walker.explore(walk.branches[*branch], breaker);
    }
  });
  walk.end_phase(phase);
  return record.target.value;
}

}  // namespace wend::walk
