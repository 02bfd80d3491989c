// Counts and samples. A sample counts first, draws the routes' ranks, and walks again to them.
#include <algorithm>
#include <map>
#include <mutex>
#include <span>

#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "town/walk/expedition.hpp"
#include "town/walk/goals.hpp"
#include "town/walk/walk.hpp"

namespace wend::walk {
namespace {

struct Counter : AnyLength {
  Judge judge;
  Echoes echoes;
  std::uint64_t found = 0;

  void arrive(Trail& trail) { found += judge.accepts(trail) ? 1 : 0; }

  void meet(Trail& trail, const Ending& ending, auto go) {
    if (const auto routes = ending.routes_from(trail.bounds())) {
      found += *routes;
    } else {
      echoes.recall_or_go(trail, ending, judge, found, go);
    }
    // No ending holds 2^63 routes, so this is seen before the count can wrap round.
    if (found >> 63U != 0) throw Stopped("there are too many routes to count one by one");
  }
};

using Tally = std::pmr::map<Number, std::uint64_t>;

struct Tallier : AnyLength {
  Judge judge;
  Tally tally;

  void arrive(Trail& trail) {
    if (judge.accepts(trail)) ++tally[trail.cost()];
  }
  static void meet(Trail& trail, const Ending& ending, auto go) {
    if (ending.routes_from(trail.bounds()) != 0U) go();
  }
};

struct Draw {
  std::size_t branch = 0;
  std::uint64_t rank = 0;  // among the branch's routes
  std::pmr::vector<Step> route;
  Number cost;
};

/// Fills in the draws of one branch, which come in the order of their ranks.
struct Picker : AnyLength {
  Judge judge;
  std::span<Draw* const> wanted;
  std::uint64_t passed = 0;

  [[nodiscard]] bool worth_trying(const Trail& /*trail*/) const { return !wanted.empty(); }

  void arrive(Trail& trail) {
    if (!judge.accepts(trail)) return;
    for (; !wanted.empty() && wanted.front()->rank == passed; wanted = wanted.subspan(1)) {
      const Route route = trail.route();
      wanted.front()->route.assign(route.begin(), route.end());
      wanted.front()->cost = trail.cost();
    }
    ++passed;
  }

  void meet(Trail& trail, const Ending& ending, auto go) {
    if (wanted.empty()) return;
    const auto routes = ending.routes_from(trail.bounds());
    if (routes && passed + *routes <= wanted.front()->rank) {
      passed += *routes;
    } else {
      go();
    }
  }
};

/// The routes in all branches up to and including each.
std::vector<std::uint64_t> running_counts(Expedition& walk) {
  std::vector<std::uint64_t> counts(walk.branches.size());
  walk.pass({"counting"}, walk.budget.threads(), [&](Expedition::Shift& shift) {
    Counter counter{{}, Judge(walk.target), Echoes(walk.budget)};
    while (const auto branch = shift.next()) {
      shift.walker.explore(walk.branches[*branch], counter);
      counts[*branch] = std::exchange(counter.found, 0);
    }
  });
  walk.end_phase("counting");
  for (std::size_t i = 1; i < counts.size(); ++i) {
    if (__builtin_add_overflow(counts[i - 1], counts[i], &counts[i])) {
      throw Stopped("there are too many routes to count one by one");
    }
  }
  return counts;
}

void find_routes(Expedition& walk, std::span<Draw> draws) {
  std::vector<std::vector<Draw*>> by_branch(walk.branches.size());
  for (Draw& draw : draws) by_branch[draw.branch].push_back(&draw);
  walk.pass({"drawing"}, walk.budget.threads(), [&](Expedition::Shift& shift) {
    while (const auto branch = shift.next()) {
      if (by_branch[*branch].empty()) continue;
      std::ranges::sort(by_branch[*branch], {}, &Draw::rank);
      Picker picker{{}, Judge(walk.target), by_branch[*branch]};
      shift.walker.explore(walk.branches[*branch], picker);
    }
  });
}

}  // namespace

Number count(const Town& rest, Budget& budget, Stats& stats) {
  Expedition walk(rest, budget, stats);
  return from_int128(running_counts(walk).back());
}

std::vector<Count::AtCost> count_by_cost(const Town& rest, Budget& budget, Stats& stats) {
  Expedition walk(rest, budget, stats);
  Tally total(budget.memory());
  std::mutex merging;
  walk.pass({"counting"}, budget.threads(), [&](Expedition::Shift& shift) {
    Tallier tallier{{}, Judge(walk.target), Tally(budget.memory())};
    while (const auto branch = shift.next()) shift.walker.explore(walk.branches[*branch], tallier);
    const std::scoped_lock lock(merging);
    total.merge(tallier.tally);
    for (const auto& [cost, routes] : tallier.tally) total[cost] += routes;
  });
  walk.end_phase("counting");
  std::vector<Count::AtCost> costs;
  costs.reserve(total.size());
  for (const auto& [cost, routes] : total) costs.push_back({cost, from_int128(routes)});
  return costs;
}

bool sample(const Town& rest, std::size_t how_many, std::uint64_t seed, const RouteSink& sink,
            Budget& budget, Stats& stats) {
  constexpr std::size_t draws_per_pass = 1U << 16U;
  Expedition walk(rest, budget, stats);
  const std::vector<std::uint64_t> counts = running_counts(walk);
  if (counts.back() == 0) return false;
  Random random(seed);
  for (bool wanted = true; wanted && how_many > 0;) {
    std::pmr::vector<Draw> draws(budget.memory());
    for (; how_many > 0 && draws.size() < draws_per_pass; --how_many) {
      const std::uint64_t rank = random.below(counts.back());
      const std::size_t branch = std::ranges::upper_bound(counts, rank) - counts.begin();
      draws.push_back({branch, rank - (branch == 0 ? 0 : counts[branch - 1]),
                       std::pmr::vector<Step>(budget.memory())});
    }
    find_routes(walk, draws);
    wanted = std::ranges::all_of(draws, [&](const Draw& draw) {
      return sink({draw.route.begin(), draw.route.end()}, draw.cost);
    });
  }
  walk.end_phase("drawing");
  return true;
}

}  // namespace wend::walk
