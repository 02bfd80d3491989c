// The search through traps, and the first answers on big maps, against plain searches.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "level/random_levels.hpp"
#include "maze/analysis/trap_bound.hpp"
#include "maze/analysis/trap_search.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/first_answer.hpp"
#include "support/mazes.hpp"
#include "support/scattered.hpp"
#include "wend/read.hpp"

namespace wend::analysis {
namespace {

/// Most keys are of one kind that is spent, and there are about as many doors.
Maze level_with_small_keys(std::uint64_t seed) {
  const int walkers = seed % 4 == 0 ? 2 : 1;
  Maze maze = testing::scattered_maze({.side = walkers == 1 ? 9 : 7,
                                       .loops = 0.1 * static_cast<double>(seed % 3),
                                       .walkers = walkers,
                                       .keys = walkers == 1 ? 6 : 4,
                                       .doors = walkers == 1 ? 6 : 4,
                                       .seed = seed});
  const std::size_t small = maze.keys.front().kind;
  const std::size_t other = seed % 5 < 2 ? maze.keys[1].kind : small;
  for (Key& key : maze.keys) key.kind = key.kind == other ? other : small;
  for (Door& door : maze.doors) door.kind = door.kind == other ? other : small;
  maze.kinds[other].spent = seed % 2 == 0;
  maze.kinds[small].spent = true;
  maze.kinds[small].needs = seed % 7 == 0 ? 2 : 1;
  maze.exits = {maze.keys.back().place};
  maze.keys.resize(maze.keys.size() - (seed % 3 == 0 ? 1 : 2));
  maze.goal = {.keys = seed % 11 < 3, .doors = false, .exit = true};
  return maze;
}

TEST(Traps, LeadToTheShortestSoftLock) {
  int found = 0;
  int sound = 0;
  for (const std::uint64_t seed : testing::seeds(1500)) {
    SCOPED_TRACE(seed);
    const Maze maze = seed % 3 == 0 ? testing::random_level(seed) : level_with_small_keys(seed / 2);
    const Limits limits;
    Budget budget(limits);
    Graph graph(maze, budget);
    const Rules rules(maze, graph);
    const std::optional<SmallLevel> level = SmallLevel::of(rules);
    if (!level || rules.goal_met(rules.start())) continue;
    if (Solvability(rules, budget).is_lost(rules.start())) continue;
    const auto traps = find_traps(*level, SIZE_MAX, budget).value();
    SoftLock softlock;
    search_traps(*level, traps, rules, graph, budget, softlock);
    const std::optional<Route> truth = exhaustive::shortest_softlock(Referee(maze), budget);
    ASSERT_EQ(softlock.route.has_value(), truth.has_value());
    ++(truth ? found : sound);
    if (!truth) continue;
    ASSERT_EQ(softlock.route->size(), truth->size());
    MazeWalk walk(maze);
    walk.follow(*softlock.route);
    ASSERT_FALSE(testing::plain_fewest_steps(walk.remainder()));

    // A beam finds most of these routes, which would hide a bound that is too high.
    std::vector<std::uint8_t> places;
    for (const NodeId start : graph.at(cells_of(maze, maze.starts))) places.push_back(start);
    for (const NodeSet& trap : traps) {
      TrapBound bound(*level, graph, trap, budget);
      bound.tune(level->starts, places);
      SoftLock one;
      search_traps(*level, {&trap, 1}, rules, graph, budget, one);
      ASSERT_LE(bound.estimate(level->starts, places), std::ssize(one.route.value()));
    }
  }
  EXPECT_GT(found, 50);
  EXPECT_GT(sound, 50);
}

TEST(Traps, LeaveAWideDoorToTheFullSearchEvenIfAButtonIsOutOfReach) {
  const Maze maze = read_maze({R"(@wWW$
#####
#b###
--- legend ---
wall = "#"
start = "@"
exit = "$"
goal = "exit"
[keys]
w = { key = "w", door = "W", spent = true, wide = true }
b = { key = "b", nearby = true, optional = true }
)"});
  const Limits limits;
  Budget budget(limits);
  Graph graph(maze, budget);
  EXPECT_FALSE(SmallLevel::of(Rules(maze, graph)));
}

// The limit is never reached, but calls for a greedy search before the exact one.
TEST(SoftLock, IsTheSameUnderATimeLimit) {
  for (const std::uint64_t seed : testing::seeds(300)) {
    SCOPED_TRACE(seed);
    const Maze maze = testing::random_level(seed);
    const SoftLock timed = find_softlock(maze, {.seconds = 1e6});
    const SoftLock untimed = find_softlock(maze);
    ASSERT_EQ(timed.outcome, untimed.outcome);
    ASSERT_EQ(timed.route, untimed.route);
  }
}

TEST(FirstAnswer, HasARouteAndATrueBound) {
  int solvable = 0;
  int routes = 0;
  int tight = 0;
  for (const std::uint64_t seed : testing::seeds(600)) {
    SCOPED_TRACE(seed);
    const Maze maze = testing::random_level(seed);
    const Limits limits;
    Budget budget(limits);
    const Solution first = first_answer(maze, budget);
    const std::optional<std::size_t> fewest = testing::plain_fewest_steps(maze);
    if (first.route) {
      MazeWalk walk(maze);
      walk.follow(*first.route);
      ASSERT_TRUE(walk.goal_met());
      ASSERT_FALSE(check(maze, *first.route).broken_step);
      ++routes;
    }
    if (!fewest) continue;
    ASSERT_LE(first.lower_bound, *fewest);
    ASSERT_TRUE(first.status != Status::solved || first.route.value().size() == *fewest);
    ++solvable;
    tight += first.lower_bound == *fewest ? 1 : 0;
  }
  EXPECT_GT(routes, solvable * 98 / 100);
  EXPECT_GT(tight, solvable / 4);
}

}  // namespace
}  // namespace wend::analysis
