// The shortest route and the list of all routes, by iterative deepening.
// All routes have an even number of steps or all an odd one, as on a chessboard.
#include <algorithm>
#include <mutex>

#include "town/backtracking/backtracking.hpp"
#include "town/backtracking/cost_windows.hpp"
#include "town/backtracking/parallel_search.hpp"
#include "town/backtracking/visitors.hpp"

namespace wend::backtracking {
namespace {

/// Routes are ranked by steps and then by prefix, so the winner does not depend on the threads.
struct Incumbent {
  static constexpr unsigned prefix_bits = 32;
  std::optional<Route>& route;
  std::atomic<std::uint64_t> rank = 0;
  std::mutex lock;
  bool found = false;
};

struct ShortestFinder {
  static constexpr bool limits_steps = true;
  TargetTest target;
  const CostWindows& windows;
  Incumbent& incumbent;
  std::size_t prefix = 0;

  [[nodiscard]] std::uint64_t rank(std::size_t steps) const {
    return std::uint64_t{steps} << Incumbent::prefix_bits | prefix;
  }
  [[nodiscard]] bool worth_trying(const Trail& trail) const {
    const std::uint64_t to_beat = incumbent.rank.load(std::memory_order_relaxed);
    if (rank(trail.steps()) >= to_beat) return false;
    const std::size_t steps_left = (to_beat - 1 - rank(trail.steps())) >> Incumbent::prefix_bits;
    return windows.allows(trail.at(), trail.bounds(), steps_left);
  }
  void arrive(Trail& trail) {
    if (!worth_trying(trail) || !target.accepts(trail)) return;
    const std::scoped_lock lock(incumbent.lock);
    if (rank(trail.steps()) >= incumbent.rank) return;
    incumbent.rank = rank(trail.steps());
    incumbent.route = trail.route();
    incumbent.found = true;
  }
  void meet(Trail& trail, const Node& node, auto go) const {
    if (rank(trail.steps() + node.fewest_steps) >= incumbent.rank) return;
    if (node.routes_from(trail.bounds()) != 0U && worth_trying(trail)) go();
  }
};

struct ListingEnded : std::exception {};

struct Lister {
  static constexpr bool limits_steps = true;
  TargetTest target;
  const CostWindows& windows;
  const RouteSink& sink;
  bool& any;
  std::size_t fewest_steps = 0;
  std::size_t most_steps = 0;

  [[nodiscard]] bool worth_trying(const Trail& trail) const {
    return trail.steps() <= most_steps &&
           windows.allows(trail.at(), trail.bounds(), most_steps - trail.steps());
  }
  void arrive(Trail& trail) {
    if (trail.steps() < fewest_steps || trail.steps() > most_steps || !target.accepts(trail))
      return;
    any = true;
    if (!sink(trail.route(), trail.cost())) throw ListingEnded();
  }
  void meet(Trail& trail, const Node& node, auto go) const {
    if (trail.steps() + node.fewest_steps > most_steps) return;
    if (node.routes_from(trail.bounds()) != 0U && worth_trying(trail)) go();
  }
};

/// Calls `round(fewest_steps, most_steps)` until it returns false or no route can be longer.
/// Rounds grow wider once their work has stopped doubling, so that little is done twice.
void deepen(ParallelSearch& search, CostWindows& windows, auto round) {
  constexpr std::uint64_t noticeable_work = 100'000;
  std::size_t width = 0;
  std::uint64_t last_work = 0;
  for (auto fewest = windows.fewest_steps(); fewest && *fewest <= search.grid.most_steps;) {
    const std::size_t most = std::min(*fewest + width, search.grid.most_steps);
    windows.extend(most);
    const std::uint64_t states_before = search.states;
    if (!round(*fewest, most)) return;
    const std::uint64_t work = search.states - states_before;
    fewest = most + 2;
    if (work > noticeable_work && work < 2 * last_work) width = 2 * width + 2;
    last_work = work;
  }
}

}  // namespace

bool within_reach(const Town& rest, Budget& budget) {
  const TollGrid grid(rest);
  return CostWindows(grid, rest.target, budget).fewest_steps().has_value();
}

void shortest(const Town& rest, Budget& budget, Solution& solution) {
  shortest_within(rest, UINT64_MAX, budget, solution);
}

bool shortest_within(const Town& rest, std::uint64_t most_states, Budget& budget,
                     Solution& solution) {
  ParallelSearch search(rest, budget, solution.stats);
  search.most_states = most_states;
  search.table.hold_at_most(most_states / 4);  // making an entry takes longer than a state
  CostWindows windows(search.grid, search.target, budget);
  Incumbent incumbent{solution.route};
  const auto round = [&](std::size_t fewest, std::size_t most) {
    solution.lower_bound = std::max(solution.lower_bound, fewest);
    incumbent.rank = (std::uint64_t{most} + 1) << Incumbent::prefix_bits;
    search.pass({.phase = "deepening", .lower_bound = fewest}, budget.threads(), [&](auto& worker) {
      ShortestFinder finder{TargetTest(search.target), windows, incumbent};
      while (const auto prefix = worker.next_prefix()) {
        finder.prefix = *prefix;
        worker.explore(*prefix, finder);
      }
    });
    return !incumbent.found;
  };
  bool settled = true;
  try {
    deepen(search, windows, round);
  } catch (const ParallelSearch::OutOfStates&) {
    settled = false;
  }
  search.end_phase("deepening");
  return settled;
}

bool list(const Town& rest, const RouteSink& sink, Budget& budget, Stats& stats) {
  bool any = false;
  ParallelSearch search(rest, budget, stats);
  CostWindows windows(search.grid, search.target, budget);
  deepen(search, windows, [&](std::size_t fewest, std::size_t most) {
    try {
      search.pass({.phase = "listing", .lower_bound = fewest}, 1, [&](auto& worker) {
        Lister lister{TargetTest(search.target), windows, sink, any, fewest, most};
        while (const auto prefix = worker.next_prefix()) {
          worker.explore(*prefix, lister);
        }
      });
    } catch (const ListingEnded&) {
      return false;
    }
    return true;
  });
  search.end_phase("listing");
  return any;
}

}  // namespace wend::backtracking
