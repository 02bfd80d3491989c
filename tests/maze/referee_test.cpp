#include <gtest/gtest.h>

#include "support/mazes.hpp"
#include "wend/maze.hpp"

namespace wend::testing {
namespace {

TEST(MazeReferee, NamesTheStepAndTheRuleItBreaks) {
  const Maze maze = maze_of({"b.A.@.a#"});
  EXPECT_TRUE(check(maze, route_of("eewwwwww")).valid);
  const Verdict locked = check(maze, route_of("ww"));
  EXPECT_EQ(locked.broken_step, 1U);
  EXPECT_EQ(locked.reason, "door A at 2,0 is locked: it needs key a");
  EXPECT_EQ(check(maze, route_of("eee")).reason, "there is a wall at 7,0");
  EXPECT_EQ(check(maze, route_of("n")).reason, "4,-1 is outside the map");
  EXPECT_EQ(check(maze, route_of("e", 1)).reason, "there is no walker 2: the maze has 1");
  EXPECT_EQ(check(maze, route_of("ee")).reason, "still to be picked up: key b at 0,0");
}

TEST(MazeReferee, PlayEndsWhenTheGoalIsMet) {
  Maze maze = maze_of({"@>a"});
  EXPECT_EQ(check(maze, route_of("ee")).broken_step, 1U);
  maze.goal.keys = true;
  EXPECT_TRUE(check(maze, route_of("eew")).valid);
}

TEST(MazeReferee, ADoorTakesSpentKeysOnceAndStaysOpen) {
  Maze maze = maze_of({"@aaA.A>"});
  maze.kinds[0] = {.name = "a", .needs = 2, .spent = true};
  const Verdict verdict = check(maze, route_of("eeeewee"));
  EXPECT_EQ(verdict.broken_step, 6U);
  EXPECT_EQ(verdict.reason, "door A at 5,0 is locked: it needs 2 copies of key a, and 0 are held");
}

TEST(MazeReferee, OneWayCellsAreEnteredAndLeftInTheirDirection) {
  Maze maze = maze_of({"@..", "..>"});
  maze.tiles[1] = Tile::only_east;
  EXPECT_TRUE(check(maze, route_of("ees")).valid);
  EXPECT_EQ(check(maze, route_of("es")).broken_step, 1U);
  EXPECT_EQ(check(maze, route_of("sen")).broken_step, 2U);
}

TEST(MazeReferee, APortalLandsOnItsOtherEnd) {
  Maze maze = maze_of({"@.#.>"});
  maze.portals = {{{1, 0}, {3, 0}}};
  EXPECT_TRUE(check(maze, route_of("ee")).valid);
}

TEST(MazeReferee, AButtonIsPressedFromTheNextCell) {
  Maze maze = maze_of({"#b##", "@.B>"});
  maze.kinds[1].nearby = true;
  maze.tiles[1] = Tile::wall;
  EXPECT_TRUE(check(maze, route_of("eee")).valid);
}

TEST(MazeReferee, TheRemainderPlaysOnFromThePosition) {
  const Maze maze = maze_of({"@aA.A.b"});
  MazeWalk walk(maze);
  for (const Step step : route_of("ee")) ASSERT_FALSE(walk.take(step));
  EXPECT_EQ(plain_fewest_steps(walk.remainder()), 4U);
}

TEST(MazeSplit, PutsAWalkerOnEachCornerOfAnOpenSquare) {
  const Maze four = split(maze_of({"a...", "#.@.", "#..."}));
  EXPECT_EQ(four.starts, (std::vector<Place>{{1, 0}, {3, 0}, {1, 2}, {3, 2}}));
  EXPECT_EQ(four.tile({2, 1}), Tile::wall);
  EXPECT_EQ(split(four).tiles, four.tiles);
  EXPECT_THROW((void)split(maze_of({".a.", ".@.", "..."})), Error);
  EXPECT_THROW((void)split(maze_of({".@.", "..."})), Error);
}

TEST(MazeValidate, RefusesAMazeThatContradictsItself) {
  const Maze sound = maze_of({"@aA#"});
  const auto refused = [&](auto spoil) {
    Maze maze = sound;
    spoil(maze);
    EXPECT_THROW(validate(maze), Error);
  };
  EXPECT_NO_THROW(validate(sound));
  refused([](Maze& maze) { maze.tiles.pop_back(); });
  refused([](Maze& maze) { maze.starts = {{3, 0}}; });
  refused([](Maze& maze) { maze.starts = {{2, 0}}; });
  refused([](Maze& maze) { maze.starts.assign(9, {0, 0}); });
  refused([](Maze& maze) { maze.keys[0].place = {3, 0}; });
  refused([](Maze& maze) { maze.keys.push_back(maze.keys[0]); });
  refused([](Maze& maze) { maze.keys[0].kind = 26; });
  refused([](Maze& maze) { maze.goal.exit = true; });
}

}  // namespace
}  // namespace wend::testing
