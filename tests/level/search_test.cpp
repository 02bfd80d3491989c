#include "maze/level/search.hpp"

#include <gtest/gtest.h>

#include "level/random_levels.hpp"
#include "support/mazes.hpp"

namespace wend::testing {
namespace {

Solution search(const Maze& maze, const Limits& limits = {}) {
  validate(maze);
  Budget budget(limits);
  return search_level(maze, budget);
}

TEST(LevelSearch, AgreesWithThePlainSearch) {
  int solvable = 0;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    const Maze maze = random_level(seed);
    const Solution solution = search(maze);
    const auto fewest = plain_fewest_steps(maze);
    ASSERT_EQ(solution.status, fewest ? Status::solved : Status::unsolvable);
    if (!fewest) {
      ASSERT_FALSE(solution.reason.empty());
      continue;
    }
    ++solvable;
    ASSERT_EQ(solution.route->size(), *fewest);
    ASSERT_EQ(solution.lower_bound, *fewest);
    ASSERT_TRUE(check(maze, *solution.route).valid);
  }
  EXPECT_GT(solvable, 600);
}

}  // namespace
}  // namespace wend::testing
