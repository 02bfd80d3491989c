// The shortest route and the list of all routes, in rounds that allow more and more steps.
// All routes have an even number of steps or all an odd one, as on a chessboard.
#include <algorithm>
#include <mutex>

#include "town/walk/expedition.hpp"
#include "town/walk/goals.hpp"
#include "town/walk/horizon.hpp"
#include "town/walk/walk.hpp"

namespace wend::walk {
namespace {

/// Routes are ranked by steps and then by branch, so the winner does not depend on the threads.
struct Leader {
  static constexpr unsigned branch_bits = 32;
  std::optional<Route>& route;
  std::atomic<std::uint64_t> rank = 0;
  std::mutex lock;
  bool found = false;
};

struct Shortener {
  static constexpr bool limits_steps = true;
  Judge judge;
  const Horizon& horizon;
  Leader& leader;
  std::size_t branch = 0;

  [[nodiscard]] std::uint64_t rank(std::size_t steps) const {
    return steps << Leader::branch_bits | branch;
  }
  [[nodiscard]] bool worth_trying(const Trail& trail) const {
    const std::uint64_t to_beat = leader.rank.load(std::memory_order_relaxed);
    if (rank(trail.steps()) >= to_beat) return false;
    const std::size_t steps_left = (to_beat - 1 - rank(trail.steps())) >> Leader::branch_bits;
    return horizon.allows(trail.at(), trail.bounds(), steps_left);
  }
  void arrive(Trail& trail) {
    if (!worth_trying(trail) || !judge.accepts(trail)) return;
    const std::scoped_lock lock(leader.lock);
    if (rank(trail.steps()) >= leader.rank) return;
    leader.rank = rank(trail.steps());
    leader.route = trail.route();
    leader.found = true;
  }
  void meet(Trail& trail, const Ending& ending, auto go) const {
    if (rank(trail.steps() + ending.fewest_steps) >= leader.rank) return;
    if (ending.routes_from(trail.bounds()) != 0U && worth_trying(trail)) go();
  }
};

struct Enough : std::exception {};

struct Lister {
  static constexpr bool limits_steps = true;
  Judge judge;
  const Horizon& horizon;
  const RouteSink& sink;
  bool& any;
  std::size_t fewest_steps = 0;
  std::size_t most_steps = 0;

  [[nodiscard]] bool worth_trying(const Trail& trail) const {
    return trail.steps() <= most_steps &&
           horizon.allows(trail.at(), trail.bounds(), most_steps - trail.steps());
  }
  void arrive(Trail& trail) {
    if (trail.steps() < fewest_steps || trail.steps() > most_steps || !judge.accepts(trail)) return;
    any = true;
    if (!sink(trail.route(), trail.cost())) throw Enough();
  }
  void meet(Trail& trail, const Ending& ending, auto go) const {
    if (trail.steps() + ending.fewest_steps > most_steps) return;
    if (ending.routes_from(trail.bounds()) != 0U && worth_trying(trail)) go();
  }
};

/// Calls `round(fewest_steps, most_steps)` until it returns false or no route can be longer.
/// Rounds grow wider once their work has stopped doubling, so that little is done twice.
void deepen(Expedition& walk, Horizon& horizon, auto round) {
  constexpr std::uint64_t noticeable_work = 100'000;
  std::size_t width = 0;
  std::uint64_t last_work = 0;
  for (auto fewest = horizon.fewest_steps(); fewest && *fewest <= walk.course.streets;) {
    const std::size_t most = std::min(*fewest + width, walk.course.streets);
    horizon.extend(most);
    const std::uint64_t states_before = walk.states;
    if (!round(*fewest, most)) return;
    const std::uint64_t work = walk.states - states_before;
    fewest = most + 2;
    if (work > noticeable_work && work < 2 * last_work) width = 2 * width + 2;
    last_work = work;
  }
}

}  // namespace

bool within_reach(const Town& rest, Budget& budget) {
  const Course course(rest);
  return Horizon(course, rest.target, budget).fewest_steps().has_value();
}

void shortest(const Town& rest, Budget& budget, Solution& solution) {
  Expedition walk(rest, budget, solution.stats);
  Horizon horizon(walk.course, walk.target, budget);
  Leader leader{solution.route};
  deepen(walk, horizon, [&](std::size_t fewest, std::size_t most) {
    solution.lower_bound = std::max(solution.lower_bound, fewest);
    leader.rank = (most + 1) << Leader::branch_bits;
    walk.pass({.phase = "deepening", .lower_bound = fewest}, budget.threads(), [&](auto& shift) {
      Shortener shortener{Judge(walk.target), horizon, leader};
      while (const auto branch = shift.next()) {
        shortener.branch = *branch;
        shift.walker.explore(walk.branches[*branch], shortener);
      }
    });
    return !leader.found;
  });
  walk.end_phase("deepening");
}

bool list(const Town& rest, const RouteSink& sink, Budget& budget, Stats& stats) {
  bool any = false;
  Expedition walk(rest, budget, stats);
  Horizon horizon(walk.course, walk.target, budget);
  deepen(walk, horizon, [&](std::size_t fewest, std::size_t most) {
    try {
      walk.pass({.phase = "listing", .lower_bound = fewest}, 1, [&](Expedition::Shift& shift) {
        Lister lister{Judge(walk.target), horizon, sink, any, fewest, most};
        while (const auto branch = shift.next()) {
          shift.walker.explore(walk.branches[*branch], lister);
        }
      });
    } catch (const Enough&) {
      return false;
    }
    return true;
  });
  walk.end_phase("listing");
  return any;
}

}  // namespace wend::walk
