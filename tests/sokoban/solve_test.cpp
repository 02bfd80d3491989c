// The engine against the exhaustive one and the plain search.
#include "maze/sokoban/solve.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "maze/exhaustive/search.hpp"
#include "sokoban/levels.hpp"
#include "support/plain_sokoban.hpp"

namespace wend::testing {
namespace {

using Steps = std::optional<std::size_t>;

Steps steps_of(const Solution& solution) {
  EXPECT_NE(solution.status, Status::stopped);
  EXPECT_EQ(solution.route.has_value(), solution.status == Status::solved);
  if (!solution.route) return std::nullopt;
  EXPECT_EQ(solution.lower_bound, solution.route->size());
  return solution.route->size();
}

/// `solve` has the referee replay the route.
Steps engine_steps(const Maze& maze) {
  const Solution solution = solve(maze);
  EXPECT_EQ(solution.stats.engine, "sokoban");
  return steps_of(solution);
}

Steps exhaustive_steps(const Maze& maze) {
  const Limits limits;
  Budget budget(limits);
  return steps_of(exhaustive::solve(maze, budget));
}

Steps plain_steps(const Maze& maze) {
  const PlainSokoban answer = plain_sokoban(maze, 10'000'000);
  EXPECT_TRUE(answer.finished);
  return answer.steps;
}

void compare(const SokobanRecipe& recipe, int levels, Steps (*truth)(const Maze&)) {
  int solved = 0;
  for (int seed = 0; seed < levels; ++seed) {
    const Maze maze = random_sokoban(seed, recipe);
    SCOPED_TRACE(xsb_of(maze));
    const Steps steps = truth(maze);
    ASSERT_EQ(engine_steps(maze), steps);
    solved += steps > 0U ? 1 : 0;
  }
  EXPECT_GT(solved, levels / 10);
  EXPECT_LT(solved, levels);
}

TEST(Sokoban, AgreesWithTheExhaustiveEngine) { compare({}, 300, exhaustive_steps); }

TEST(Sokoban, AgreesWithSpareCrates) {
  compare({.crates = 2, .spare_crates = 1}, 200, exhaustive_steps);
  compare({.height = 4, .crates = 2, .spare_crates = 3}, 100, exhaustive_steps);
}

TEST(Sokoban, AgreesOnLevelsThatNeedDeadlocks) {
  compare({.width = 7, .height = 6, .crates = 5}, 50, plain_steps);
}

TEST(Sokoban, AgreesOnSymmetricLevels) {
  compare({.width = 5, .crates = 4, .symmetric = true}, 300, plain_steps);
}

TEST(Sokoban, AgreesOnFloorsOfEverySize) {
  for (const int corridor : {15, 30, 50, 100}) compare({.corridor = corridor}, 50, plain_steps);
  compare({.width = 20, .height = 15, .crates = 1}, 20, exhaustive_steps);
  compare({.width = 11, .height = 10, .crates = 2}, 20, plain_steps);
}

TEST(Sokoban, ThePlainSearchAgreesWithTheExhaustiveEngine) {
  for (int seed = 0; seed < 100; ++seed) {
    const Maze maze = random_sokoban(seed, {});
    ASSERT_EQ(plain_steps(maze), exhaustive_steps(maze)) << xsb_of(maze);
  }
}

TEST(Sokoban, CratesOutOfReachStayWhereTheyAre) {
  EXPECT_EQ(engine_steps(sokoban_of({"@$ .#* "})), 2U);
  EXPECT_EQ(engine_steps(sokoban_of({"@$ .# $ "})), 2U);
  EXPECT_EQ(engine_steps(sokoban_of({"@$ .# $."})), std::nullopt);
  EXPECT_EQ(engine_steps(sokoban_of({"@ *"})), 0U);
}

TEST(Sokoban, LeavesAHugeFloorToAnotherEngine) {
  for (const int side : {40, 100}) {
    std::vector<std::string> rows(side, std::string(side, ' '));
    rows[5].replace(4, 4, "@$ .");
    const Solution solution = solve(sokoban_of(rows));
    EXPECT_NE(solution.stats.engine, "sokoban");
    EXPECT_EQ(steps_of(solution), 2U);
  }
}

TEST(Sokoban, GivesATrueBoundWhereverMemoryEnds) {
  int stopped = 0;
  for (int seed = 0; seed < 30; ++seed) {
    const Maze maze = random_sokoban(seed, {.width = 7, .height = 7, .crates = 5});
    const Steps truth = engine_steps(maze);
    for (std::size_t bytes = 1000; truth && bytes < 1'000'000; bytes *= 3) {
      const Solution solution = solve(maze, {.memory_bytes = bytes});
      EXPECT_NE(solution.status, Status::unsolvable);
      EXPECT_LE(solution.lower_bound, *truth);
      stopped += solution.status == Status::stopped && solution.lower_bound > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(stopped, 10);
}

TEST(Sokoban, GivesARouteWhenTheProofIsOutOfReach) {
  const Maze maze = sokoban_of({"@------------",  //
                                "-$-$-$-$-$-$-",  //
                                "-------------",  //
                                "--$-$-$-$-$--",  //
                                "-------------",  //
                                "-------------",  //
                                "-.-.-.-.-.-.-",  //
                                "--.-.-.-.-.--"});
  const Solution solution = solve(maze, {.memory_bytes = 8'000'000});
  ASSERT_EQ(solution.status, Status::stopped);
  ASSERT_TRUE(solution.route);
  EXPECT_GE(solution.lower_bound, 50U);  // the pushes alone
  EXPECT_LT(solution.lower_bound, solution.route->size());
}

}  // namespace
}  // namespace wend::testing
