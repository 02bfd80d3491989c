// Counts and samples. A sample counts first, draws the routes' ranks, and walks again to them.
#include <algorithm>
#include <map>
#include <mutex>
#include <span>

#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "town/backtracking/backtracking.hpp"
#include "town/backtracking/parallel_search.hpp"
#include "town/backtracking/visitors.hpp"

namespace wend::backtracking {
namespace {

struct Counter : AnyLength {
  TargetTest target;
  TieCache ties;
  std::uint64_t found = 0;

  void arrive(Trail& trail) { found += target.accepts(trail) ? 1 : 0; }

  void meet(Trail& trail, const Node& node, auto go) {
    if (const auto routes = node.routes_from(trail.bounds())) {
      found += *routes;
    } else {
      ties.recall_or_go(trail, node, target, found, go);
    }
    // No node holds 2^63 routes, so this is seen before the count can wrap round.
    if (found >> 63U != 0) throw Stopped("there are too many routes to count one by one");
  }
};

using CountByCost = std::pmr::map<Number, std::uint64_t>;

struct CostCounter : AnyLength {
  TargetTest target;
  CountByCost counts;

  void arrive(Trail& trail) {
    if (target.accepts(trail)) ++counts[trail.cost()];
  }
  static void meet(Trail& trail, const Node& node, auto go) {
    if (node.routes_from(trail.bounds()) != 0U) go();
  }
};

struct Draw {
  std::size_t prefix = 0;
  std::uint64_t rank = 0;  // among the prefix's routes
  std::pmr::vector<Step> route;
  Number cost;
};

/// Fills in the draws of one prefix, which come in the order of their ranks.
struct Unranker : AnyLength {
  TargetTest target;
  std::span<Draw* const> wanted;
  std::uint64_t passed = 0;

  [[nodiscard]] bool worth_trying(const Trail& /*trail*/) const { return !wanted.empty(); }

  void arrive(Trail& trail) {
    if (!target.accepts(trail)) return;
    for (; !wanted.empty() && wanted.front()->rank == passed; wanted = wanted.subspan(1)) {
      const Route route = trail.route();
      wanted.front()->route.assign(route.begin(), route.end());
      wanted.front()->cost = trail.cost();
    }
    ++passed;
  }

  void meet(Trail& trail, const Node& node, auto go) {
    if (wanted.empty()) return;
    const auto routes = node.routes_from(trail.bounds());
    if (routes && passed + *routes <= wanted.front()->rank) {
      passed += *routes;
    } else {
      go();
    }
  }
};

/// The routes in all prefixes up to and including each.
std::vector<std::uint64_t> running_counts(ParallelSearch& search) {
  std::vector<std::uint64_t> counts(search.prefixes.size());
  search.pass({"counting"}, search.budget.threads(), [&](ParallelSearch::Worker& worker) {
    Counter counter{{}, TargetTest(search.target), TieCache(search.budget)};
    while (const auto prefix = worker.next_prefix()) {
      worker.explore(*prefix, counter);
      counts[*prefix] = std::exchange(counter.found, 0);
    }
  });
  search.end_phase("counting");
  for (std::size_t i = 1; i < counts.size(); ++i) {
    counts[i] += counts[i - 1];
    if (counts[i] < counts[i - 1]) {
      throw Stopped("there are too many routes to count one by one");
    }
  }
  return counts;
}

void find_routes(ParallelSearch& search, std::span<Draw> draws) {
  std::vector<std::vector<Draw*>> by_prefix(search.prefixes.size());
  for (Draw& draw : draws) by_prefix[draw.prefix].push_back(&draw);
  search.pass({"drawing"}, search.budget.threads(), [&](ParallelSearch::Worker& worker) {
    while (const auto prefix = worker.next_prefix()) {
      if (by_prefix[*prefix].empty()) continue;
      std::ranges::sort(by_prefix[*prefix], {}, &Draw::rank);
      Unranker unranker{{}, TargetTest(search.target), by_prefix[*prefix]};
      worker.explore(*prefix, unranker);
    }
  });
}

}  // namespace

Number count(const Town& rest, Budget& budget, Stats& stats) {
  ParallelSearch search(rest, budget, stats);
  return from_int128(running_counts(search).back());
}

std::vector<Count::AtCost> count_by_cost(const Town& rest, Budget& budget, Stats& stats) {
  ParallelSearch search(rest, budget, stats);
  CountByCost total(budget.memory());
  std::mutex merging;
  search.pass({"counting"}, budget.threads(), [&](ParallelSearch::Worker& worker) {
    CostCounter counter{{}, TargetTest(search.target), CountByCost(budget.memory())};
    while (const auto prefix = worker.next_prefix()) worker.explore(*prefix, counter);
    const std::scoped_lock lock(merging);
    total.merge(counter.counts);
    for (const auto& [cost, routes] : counter.counts) total[cost] += routes;
  });
  search.end_phase("counting");
  std::vector<Count::AtCost> costs;
  costs.reserve(total.size());
  for (const auto& [cost, routes] : total) costs.push_back({cost, from_int128(routes)});
  return costs;
}

bool sample(const Town& rest, std::size_t how_many, std::uint64_t seed, const RouteSink& sink,
            Budget& budget, Stats& stats) {
  constexpr std::size_t draws_per_pass = 1U << 16U;
  ParallelSearch search(rest, budget, stats);
  const std::vector<std::uint64_t> counts = running_counts(search);
  if (counts.back() == 0) return false;
  Random random(seed);
  for (bool wanted = true; wanted && how_many > 0;) {
    std::pmr::vector<Draw> draws(budget.memory());
    for (; how_many > 0 && draws.size() < draws_per_pass; --how_many) {
      const std::uint64_t rank = random.word_below(counts.back());
      const std::size_t prefix = std::ranges::upper_bound(counts, rank) - counts.begin();
      draws.push_back({prefix, rank - (prefix == 0 ? 0 : counts[prefix - 1]),
                       std::pmr::vector<Step>(budget.memory())});
    }
    find_routes(search, draws);
    wanted = std::ranges::all_of(draws, [&](const Draw& draw) {
      return sink({draw.route.begin(), draw.route.end()}, draw.cost);
    });
  }
  search.end_phase("drawing");
  return true;
}

}  // namespace wend::backtracking
