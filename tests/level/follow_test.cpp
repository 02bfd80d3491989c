// Following a route takes short cuts across bare floor, and must end where single steps do.
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "level/random_levels.hpp"
#include "support/board_levels.hpp"

namespace wend::testing {
namespace {

/// Wanders by legal steps, and stops at the goal or, sometimes, on a step that is refused.
Route wander(MazeWalk& walk, Random& random) {
  Route route;
  Step step;
  for (int tries = 0; tries < 400; ++tries) {
    if (random.chance(0.4)) step.direction = directions[random.below(4)];
    if (random.chance(0.1))
      step.walker = static_cast<std::uint8_t>(random.below(walk.walkers().size()));
    const bool refused = walk.take(step).has_value();
    if (refused && !random.chance(0.01)) continue;
    route.push_back(step);
    if (refused) break;
  }
  return route;
}

TEST(Follow, EndsWhereSingleStepsDo) {
  int broken = 0;
  int valid = 0;
  for (const std::uint64_t seed : seeds(1000)) {
    SCOPED_TRACE(seed);
    const Maze maze = seed % 4 == 0 ? random_board_level(seed) : random_level(seed);
    Random random(seed);
    MazeWalk stepped(maze);
    const Route route = wander(stepped, random);
    MazeWalk followed(maze);
    const Verdict verdict = followed.follow(route);

    ASSERT_EQ(verdict.steps, stepped.steps());
    ASSERT_EQ(verdict.broken_step.has_value(), route.size() > stepped.steps());
    ASSERT_EQ(followed.walkers(), stepped.walkers());
    ASSERT_EQ(followed.order(), stepped.order());
    ASSERT_EQ(followed.missing(), stepped.missing());
    for (std::size_t kind = 0; kind < maze.kinds.size(); ++kind) {
      ASSERT_EQ(followed.held(kind), stepped.held(kind));
    }
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      ASSERT_EQ(followed.stepped_on(door), stepped.stepped_on(door));
      ASSERT_EQ(followed.passable(door), stepped.passable(door));
    }
    broken += verdict.broken_step ? 1 : 0;
    valid += verdict.valid ? 1 : 0;
  }
  EXPECT_GT(broken, 100);
  EXPECT_GT(valid, 5);
}

}  // namespace
}  // namespace wend::testing
