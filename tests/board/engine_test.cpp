// The event engine, its heuristics and its shortcuts, against the exhaustive one.
#include <gtest/gtest.h>

#include "board/levels.hpp"
#include "core/random.hpp"
#include "maze/events/relaxed_coverage.hpp"
#include "maze/events/solvability.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/exhaustive/order.hpp"
#include "maze/exhaustive/search.hpp"
#include "support/board_levels.hpp"
#include "support/seeds.hpp"
#include "wend/explain.hpp"

namespace wend::testing {
namespace {

const Limits no_limits;

std::optional<std::size_t> fewest_steps(const Maze& maze) {
  Budget budget(no_limits);
  return length(exhaustive::solve(maze, budget).route);
}

/// A walk of some random steps.
MazeWalk wander(const Maze& maze, Random& random) {
  MazeWalk walk(maze);
  for (int tries = random.between(1, 30); tries > 0; --tries) {
    (void)walk.take(
        {directions[random.below(4)], static_cast<std::uint8_t>(random.below(maze.starts.size()))});
  }
  return walk;
}

TEST(EventEngine, FindsTheShortestRouteAndSoftLock) {
  int softlocks = 0;
  for (const std::uint64_t seed : seeds(500)) {
    const Maze maze = random_board_level(seed);
    ASSERT_EQ(length(solve(maze).route), fewest_steps(maze)) << seed;
    Budget budget(no_limits);
    const std::optional<std::size_t> stuck =
        length(exhaustive::shortest_softlock(Referee(maze), budget));
    const SoftLock found = find_softlock(maze);
    ASSERT_EQ(length(found.route), stuck) << seed;
    if (stuck.value_or(0) == 0) continue;
    MazeWalk walk(maze);
    ASSERT_FALSE(walk.follow(*found.route).broken_step) << seed;
    ASSERT_EQ(fewest_steps(walk.remainder()), std::nullopt) << seed;
    ++softlocks;
  }
  EXPECT_GT(softlocks, 50);
}

TEST(EventEngine, SolvesWhatRemainsAfterSomeSteps) {
  for (const std::uint64_t seed : seeds(300)) {
    const Maze maze = random_board_level(seed);
    Random random(seed);
    MazeWalk walk = wander(maze, random);
    const Maze left = walk.remainder();
    const std::optional<Route> route = solve(left).route;
    ASSERT_EQ(length(route), fewest_steps(left)) << seed;
    ASSERT_TRUE(!route || walk.follow(*route).valid) << seed;
  }
}

TEST(EventEngine, NoHeuristicExceedsTheTrueDistance) {
  int informed = 0;
  for (const std::uint64_t seed : seeds(600)) {
    const Maze maze = random_board_level(seed);
    const Referee referee(maze);
    Budget budget(no_limits);
    events::Solvability solvability(referee, budget);
    events::AbstractDistance* const distance = solvability.abstract_distance();
    const std::optional<Route> route = exhaustive::solve(maze, budget).route;
    Position position = referee.start();
    for (std::size_t step = 0; route && step < route->size(); ++step) {
      const std::size_t left = route->size() - step;
      ASSERT_LE(solvability.deliveries().pushes_to_targets(position), left) << seed;
      ASSERT_TRUE(events::relaxed_coverage(referee, position).covers_goal(referee, position))
          << seed;
      if (distance != nullptr) {
        const events::Cost bound = distance->improve(distance->image_of(position), events::never);
        ASSERT_LE(bound, left) << seed;
        informed += bound > 3 ? 1 : 0;
      }
      ASSERT_FALSE(referee.step(position, (*route)[step]));
    }
  }
  EXPECT_GT(informed, 300);
}

TEST(EventEngine, TheRelaxationCoversAllThatCanBeReached) {
  for (const std::uint64_t seed : seeds(500)) {
    const Maze maze = random_board_level(seed);
    const Referee referee(maze);
    Budget budget(no_limits);
    const auto exact = exhaustive::exact_coverage(referee, referee.start(), 20'000, budget);
    const events::Deliveries deliveries(referee, budget);
    const Coverage relaxed =
        events::relaxed_coverage(referee, referee.start(), {}, deliveries.last_stops());
    for (std::size_t cell = 0; exact && cell < maze.tiles.size(); ++cell) {
      ASSERT_LE(exact->walker[cell], relaxed.walker[cell]) << seed;
      ASSERT_LE(exact->crate[cell], relaxed.crate[cell]) << seed;
    }
  }
}

TEST(EventEngine, FollowsAnOrderAsSingleStepsDo) {
  for (const std::uint64_t seed : seeds(300)) {
    const Maze maze = random_board_level(seed);
    std::vector<OrderEntry> entries;
    for (std::size_t key = maze.keys.size(); key-- > 0;) entries.push_back({"", {key}, 1});
    const Referee referee(maze);
    Budget budget(no_limits);
    exhaustive::PositionGraph steps(referee);
    events::EventGraph events(referee, budget);
    const OrderVerdict plain = exhaustive::follow_order(steps, entries, Passing::refused, budget);
    const OrderVerdict fast = exhaustive::follow_order(events, entries, Passing::refused, budget);
    ASSERT_EQ(fast.status, plain.status) << seed;
    ASSERT_TRUE(fast.status != Status::solved || fast.route.size() == plain.route.size()) << seed;
  }
}

TEST(EventEngine, AgreesOnSmallDungeons) {
  for (const std::uint64_t seed : seeds(6)) {
    const Maze maze = dungeon({.rooms = 3,
                               .keys = 2,
                               .switches = 1,
                               .crates = 1,
                               .loops = 2,
                               .collect_keys = seed % 2 == 0,
                               .seed = seed});
    EXPECT_EQ(length(solve(maze).route), fewest_steps(maze)) << seed;
  }
}

TEST(EventEngine, GivesARouteAndABoundWhenStopped) {
  const Maze maze = dungeon({.seed = 4});
  const std::size_t fewest = solve(maze).route.value().size();
  bool cut_short = false;
  for (std::size_t memory = 200'000; memory < 4'000'000; memory += memory / 2) {
    const Solution solution = solve(maze, {.memory_bytes = memory});
    EXPECT_LE(solution.lower_bound, fewest);
    EXPECT_NE(solution.status, Status::unsolvable);
    cut_short |=
        solution.status == Status::stopped && solution.route && solution.lower_bound > fewest / 2;
  }
  EXPECT_TRUE(cut_short);
}

}  // namespace
}  // namespace wend::testing
