// The heuristics of the contraction engine against true distances, and that engine against the
// landmark engine. A beam often finds the shortest route early, which would hide a bound that is
// too high from the tests of whole searches.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <vector>

#include "maze/contraction/crossing_bound.hpp"
#include "maze/contraction/held_karp_bound.hpp"
#include "maze/contraction/pattern_database.hpp"
#include "maze/contraction/search.hpp"
#include "maze/landmarks/search.hpp"
#include "support/scattered.hpp"

namespace wend::contraction {
namespace {

using testing::scattered_maze;

/// The true steps left from (targets left, walkers' sites), by trying every order.
class TrueDistances {
 public:
  using Position = std::pair<TargetSet, std::vector<int>>;

  TrueDistances(const SiteGraph& graph, const Position& start) : graph_(graph) { from(start); }

  /// Of the positions that can be reached.
  [[nodiscard]] const std::map<Position, Cost>& all() const { return known_; }

 private:
  Cost from(const Position& position) {
    const auto& [left, places] = position;
    if (left == 0) return 0;
    if (const auto found = known_.find(position); found != known_.end()) return found->second;
    Cost best = infinite;
    std::vector<std::uint32_t> steps(graph_.row_size());
    std::vector<std::uint32_t> onward = steps;
    for (std::size_t walker = 0; walker < places.size(); ++walker) {
      graph_.measure(places[walker], left, steps.data());
      TargetSet direct = left;  // reached without passing another
      for (const int other : Members(left)) {
        graph_.measure(other, left, onward.data());
        for (const int target : Members(left ^ only(other))) {
          if (steps[other] + onward[target] <= steps[target]) direct &= ~only(target);
        }
      }
      for (const int target : Members(direct)) {
        if (steps[target] >= unreachable) continue;
        Position next{left ^ only(target), places};
        next.second[walker] = target;
        best = std::min(best, steps[target] + from(next));
      }
    }
    return known_[position] = best;
  }

  const SiteGraph& graph_;
  std::map<Position, Cost> known_;
};

struct Surveyed {
  explicit Surveyed(const Maze& maze)
      : whole(task_of(maze).value()),
        floor(maze, whole, fastest_kernels(), budget),
        task(SiteGraph::surviving(whole, floor)),
        graph(floor, task, fastest_kernels(), budget) {}

  Limits limits;
  Budget budget{limits};
  Task whole;
  Floor floor;
  Task task;
  SiteGraph graph;
};

TEST(Admissible, TheHeldKarpBound) {
  int tight = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Surveyed maze(scattered_maze({.side = 15,
                                        .loops = 0.1 * static_cast<double>(seed % 4),
                                        .walkers = seed % 3 == 0 ? 2 : 1,
                                        .keys = 7,
                                        .doors = 5,
                                        .all_count = seed % 2 == 0,
                                        .seed = seed}));
    const Dominators dominators = find_dominators(maze.graph, maze.task).value();
    HeldKarpBound bound(maze.graph, maze.task, dominators, fastest_kernels());
    const auto walkers_at = [&](const TrueDistances::Position& position) {
      std::vector<HeldKarpBound::Walker> walkers;
      for (const int site : position.second) {
        walkers.push_back({site, 0, bound.least_steps(site)});
        for (const int target : Members(position.first)) {
          if (walkers.back().steps[target] < unreachable) walkers.back().candidates |= only(target);
        }
      }
      return walkers;
    };
    const TrueDistances::Position start{dominators.needed, maze.task.starts};
    bound.tune(start.first, walkers_at(start), infinite);
    if (seed % 5 < 3) bound.tune_directions(start.first, walkers_at(start));
    const TrueDistances truth(maze.graph, start);
    for (const auto& [position, steps] : truth.all()) {
      const Cost estimate = bound.estimate(position.first, walkers_at(position));
      ASSERT_LE(estimate, steps);
      tight += estimate == steps ? 1 : 0;
    }
  }
  EXPECT_GT(tight, 100);
}

TEST(Admissible, ThePatternDatabase) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Surveyed maze(scattered_maze({.side = 15,
                                  .loops = 0.05 * static_cast<double>(seed % 4),
                                  .keys = 8,
                                  .doors = 8,
                                  .all_count = seed % 2 == 0,
                                  .seed = seed}));
    const Dominators dominators = find_dominators(maze.graph, maze.task).value();
    const TrueDistances truth(maze.graph, {dominators.needed, maze.task.starts});
    PatternDatabase patterns(maze.graph, maze.task, dominators, fastest_kernels(), maze.budget);
    while (patterns.can_grow()) {
      patterns.grow();
      for (const auto& [position, steps] : truth.all()) {
        const auto& [left, places] = position;
        if (left == dominators.needed) continue;
        const Cost estimate = patterns.steps(patterns.subset_of(left), places[0]);
        ASSERT_LE(estimate, steps);
        ASSERT_TRUE(estimate == steps || patterns.can_grow()) << "the whole pattern is exact";
      }
    }
  }
}

TEST(Admissible, TheCrossingBound) {
  int tight = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    const Maze tree = scattered_maze({.side = 17,
                                      .vault = seed % 2 == 0,
                                      .keys = 8,
                                      .doors = 8,
                                      .all_count = seed % 3 != 0,
                                      .seed = seed});
    Surveyed maze(tree);
    const Forest forest(tree, maze.floor, maze.whole, maze.budget);
    ASSERT_TRUE(forest.is_forest());
    const Precedence precedence(forest, maze.whole);
    CrossingBound bound(forest, precedence, 1);
    const auto node_of = [&](int site) {
      return static_cast<std::uint16_t>(site < maze.task.targets ? forest.node_of(site) : 0);
    };
    const TrueDistances truth(maze.graph, {first_targets(maze.task.targets), maze.task.starts});
    for (const auto& [position, steps] : truth.all()) {
      const auto& [left, places] = position;
      TargetSet next = 0;
      for (const int target : Members(left)) {
        if ((precedence.before(target) & left) == 0) next |= only(target);
      }
      Cost least = infinite;
      for (const int end : Members(left)) {
        bound.aim(next, std::array{node_of(end)});
        least = std::min(least, bound.estimate(std::array{node_of(places[0])}));
      }
      ASSERT_LE(least, steps);
      tight += least == steps ? 1 : 0;
    }
  }
  EXPECT_GT(tight, 1000);
}

TEST(Engines, ContractionAndLandmarksAgree) {
  std::map<std::string, int> searches;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    SCOPED_TRACE(seed);
    Maze maze = scattered_maze({.side = 21,
                                .loops = seed % 2 == 0 ? 0 : 0.15,
                                .walkers = seed % 5 == 0 ? 2 : 1,
                                .keys = 11,
                                .doors = 9,
                                .all_count = seed % 3 == 0,
                                .seed = seed});
    maze.doors[0].kind = seed % maze.kinds.size();  // which may lock a key in
    const Limits limits;
    Budget budget(limits);
    const Solution one = solve(maze, budget).value();
    const Solution other = landmarks::solve(maze, budget);
    ASSERT_EQ(one.status, other.status);
    ASSERT_EQ(one.route.value_or(Route{}).size(), other.route.value_or(Route{}).size());
    ++searches[one.route ? one.stats.engine : "unsolvable"];
  }
  for (const char* name : {"tree search", "graph search", "unsolvable"}) {
    EXPECT_GT(searches[name], 5) << name;
  }
}

}  // namespace
}  // namespace wend::contraction
