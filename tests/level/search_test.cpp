#include "maze/landmarks/search.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "level/positions.hpp"
#include "level/random_levels.hpp"
#include "maze/landmarks/heuristic.hpp"
#include "maze/landmarks/successors.hpp"
#include "maze/tiles.hpp"
#include "support/mazes.hpp"
#include "wend/generate.hpp"

namespace wend::testing {
namespace {

Solution search(const Maze& maze, const Limits& limits = {}) {
  validate(maze);
  Budget budget(limits);
  return landmarks::solve(maze, budget);
}

TEST(LevelSearch, AgreesWithThePlainSearch) {
  int solvable = 0;
  for (const std::uint64_t seed : seeds(800)) {
    SCOPED_TRACE(seed);
    const Maze maze = random_level(seed);
    const Solution solution = search(maze);
    const auto fewest = plain_fewest_steps(maze);
    ASSERT_EQ(solution.status, fewest ? Status::solved : Status::unsolvable);
    if (!fewest) {
      ASSERT_FALSE(solve(maze).reason.empty());
      continue;
    }
    ++solvable;
    ASSERT_EQ(solution.route->size(), *fewest);
    ASSERT_EQ(solution.lower_bound, *fewest);
    ASSERT_TRUE(check(maze, *solution.route).valid);
  }
  EXPECT_GT(solvable, 350);
}

/// A generated maze with an exit and coins, and with some of its rules changed at random.
Maze coin_level(std::uint64_t seed, int width, std::size_t coins) {
  Random random(seed);
  Maze maze = generate({.width = width,
                        .height = width * 2 / 3,
                        .keys = 3,
                        .doors = 2,
                        .loops = random.between(0, 3) / 4.0,
                        .walkers = width < 11 && random.chance(0.3) ? 2U : 1U,
                        .seed = seed});
  std::vector<Place> free;
  for (std::size_t cell = 0; cell < maze.tiles.size(); ++cell) {
    if (maze.tiles[cell] == Tile::floor) free.push_back(place_of(maze, cell));
  }
  for (const Place start : maze.starts) std::erase(free, start);
  for (const Key& key : maze.keys) std::erase(free, key.place);
  for (const Door& door : maze.doors) std::erase(free, door.cells[0]);
  random.shuffle(free);
  const std::size_t coin = maze.kinds.size();
  maze.kinds.push_back({"z", random.between(2, static_cast<int>(coins)), random.chance(0.3)});
  for (std::size_t i = 0; i < coins; ++i) maze.keys.push_back({free[i], coin, "z", ""});
  maze.exits = {free[coins]};
  maze.doors.push_back({maze.exits, coin, "Z", ""});
  maze.kinds[0].spent = random.chance(0.5);
  maze.goal = {random.chance(0.4), random.chance(0.2), true};
  return maze;
}

TEST(LevelSearch, AgreesWithThePlainSearchOnCoins) {
  for (const std::uint64_t seed : seeds(120)) {
    SCOPED_TRACE(seed);
    const Maze maze = seed % 2 == 0 ? coin_level(seed, 13, 7) : coin_level(seed, 10, 3);
    const Solution solution = search(maze);
    ASSERT_EQ(solution.route ? std::optional(solution.route->size()) : std::nullopt,
              plain_fewest_steps(maze));
  }
}

// The first beam often finds the shortest route, which would hide a bound that is too high.
TEST(LevelSearch, TheBoundIsNeverTooHigh) {
  const Limits limits;
  Budget budget(limits);
  int tight = 0;
  for (const std::uint64_t seed : seeds(400)) {
    SCOPED_TRACE(seed);
    const Maze maze = seed % 4 == 0 ? coin_level(seed, 11, 5) : random_level(seed);
    const Solution solution = search(maze);
    if (!solution.route) continue;
    landmarks::Graph graph(maze, budget);
    const landmarks::Rules rules(maze, graph);
    landmarks::Heuristic bound(rules, budget);
    landmarks::Successors successors(rules, budget);
    std::vector<landmarks::Weight> penalties = bound.start_penalties();
    ASSERT_LE(bound.at_start(), solution.route->size());
    tight += bound.at_start() == solution.route->size() ? 1 : 0;
    Random random(seed);
    for (std::vector<landmarks::State> line{rules.start()}; !rules.goal_met(line.back());) {
      const Maze left = walked(maze, successors.route_along(line, graph)).remainder();
      const std::size_t truth = plain_fewest_steps(left).value_or(landmarks::never);
      ASSERT_LE(line.size() > 1 ? bound.after_move(line.back()) : 0, truth);
      const landmarks::Cost least = bound.evaluate(
          line.back(), penalties,
          seed % 2 == 0 ? landmarks::Tuning::brief : landmarks::Tuning::thorough, landmarks::never);
      ASSERT_LE(least, truth);
      const std::vector<landmarks::Move> moves = successors.moves(line.back());
      if (moves.empty() || least == landmarks::never) break;
      const landmarks::Move move = moves[random.below(moves.size())];
      line.push_back(line.back());
      rules.enter(line.back(), move.walker, move.to);
    }
  }
  EXPECT_GT(tight, 150);
}

TEST(LevelSearch, ProvesMostLevelsWithDozensOfCoinsInLittleMemory) {
  int proved = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Maze maze = coin_level(seed, 31, 40);
    maze.goal = {.keys = true, .exit = true};
    const Solution solution = search(maze, {.memory_bytes = 1U << 20U});
    proved += solution.status != Status::stopped ? 1 : 0;
    if (solution.route) {
      EXPECT_TRUE(check(maze, *solution.route).valid);
    }
  }
  EXPECT_GE(proved, 6);
}

TEST(LevelSearch, GivesItsBestRouteAndABoundAtALimit) {
  Maze maze = coin_level(1, 61, 120);
  maze.goal = {.keys = true, .exit = true};
  const Solution solution = search(maze, {.memory_bytes = 1U << 20U});
  ASSERT_EQ(solution.status, Status::stopped);
  EXPECT_EQ(solution.reason, "the memory limit was reached");
  ASSERT_TRUE(solution.route);
  EXPECT_TRUE(check(maze, *solution.route).valid);
  EXPECT_LT(solution.lower_bound, solution.route->size());
  EXPECT_GT(solution.lower_bound, solution.route->size() / 2);
}

TEST(LevelSearch, SeesAKeyOutOfReachWithoutTryingOrders) {
  std::vector<std::string> rows(10, std::string(12, 'z') + "##");
  rows[0] = "@...........Aa";
  const Solution solution = search(maze_of(rows));
  EXPECT_EQ(solution.status, Status::unsolvable);
  EXPECT_EQ(solution.stats.phases.back().name, "survey");
}

TEST(LevelSearch, CopesWithThousandsOfDoorsRoundOneRoom) {
  std::vector<std::string> rows(60, std::string(60, '.'));
  for (int y = 1; y < 60; y += 2) {
    for (int x = 1; x < 60; x += 2) rows[y][x] = 'A';
  }
  rows[0][0] = '@';
  rows[0][59] = 'a';
  rows.push_back('A' + std::string(59, '#'));
  rows.push_back('>' + std::string(59, '#'));
  EXPECT_EQ(search(maze_of(rows)).route->size(), 59U + 59U + 61U);
}

}  // namespace
}  // namespace wend::testing
