#include <gtest/gtest.h>

#include "api/show/game_screen.hpp"
#include "render/puzzles.hpp"
#include "render/terminal/playback.hpp"

namespace wend::render {
namespace {

using testing::maze_of;
using testing::route_of;

void type(Interactive& interactive, std::string keys) {
  while (const auto press = take_press(keys, true)) interactive.press(*press);
}

::testing::AssertionResult shows(Interactive& interactive, std::string_view text) {
  Screen screen(80, 24, true);
  interactive.draw(screen);
  if (screen.text().find(text) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << screen.text();
}

TEST(Screen, SendsOnlyWhatChanged) {
  Screen before(20, 3, false);
  before.write({0, 1}, "step 19 of 30");
  Screen after = before;
  EXPECT_EQ(after.changes_from(before), "");
  after.write({5, 1}, "20", {Ink::bad});
  EXPECT_EQ(after.changes_from(before), "\x1b[2;6H20");
  EXPECT_TRUE(after.changes_from(Screen(21, 3, false)).starts_with("\x1b[2J"));
}

TEST(Screen, KeepsControlCharactersOutAndWideOnesWhole) {
  Screen screen(9, 2, false);
  screen.write({0, 0}, "\x1b[2J");
  screen.write({0, 1}, "鍵鍵鍵鍵鍵");
  screen.put({3, 1}, U'x');
  EXPECT_EQ(screen.text(), "\\x1b[2J\n鍵 x鍵鍵\n");
}

TEST(Keys, WaitForTheRestOfASequence) {
  std::string bytes = "\x1b[";
  EXPECT_FALSE(take_press(bytes, false));
  bytes += "1;5AW\x1bOD\x1b[15~\x1b";
  EXPECT_EQ(take_press(bytes, false), (Press{.arrow = Direction::north}));
  EXPECT_EQ(take_press(bytes, false), Press{'w'});
  EXPECT_EQ(take_press(bytes, false), (Press{.arrow = Direction::west}));
  EXPECT_EQ(take_press(bytes, false), Press{});
  EXPECT_FALSE(take_press(bytes, false));
  EXPECT_EQ(take_press(bytes, true), Press{'q'});
}

TEST(Playback, PlaysBothActsAndObeysItsKeys) {
  const Maze maze = maze_of({"b.A.@.a"});
  MazeScene scene(maze, route_of("eewwwwww"));
  scene.search = release_bots(maze, distances(maze));
  Playback playback(scene, 4);
  type(playback, "..");
  EXPECT_TRUE(shows(playback, "3 of 6 distances"));
  playback.pass_time(10);
  EXPECT_EQ(playback.moment().time, 2);
  type(playback, " ");
  for (int second = 0; second < 10; ++second) playback.pass_time(1);
  EXPECT_FALSE(playback.moving());
  EXPECT_TRUE(shows(playback, "The goal is met in 8 steps"));
  type(playback, ",");
  EXPECT_TRUE(shows(playback, "keys held: a\n"));
}

TEST(Playback, KeepsTheWalkerInAWindowOfAnySize) {
  Maze maze = std::get<Maze>(load_puzzle("example:vault"));
  const MazeScene scene(maze, *solve(maze).route);
  for (const bool colour : {true, false}) {
    Viewpoint viewpoint;
    for (std::size_t steps = 0; steps < scene.history.steps(); steps += 37) {
      Screen screen(static_cast<int>(steps % 45), static_cast<int>(steps % 13), colour);
      draw(screen, scene, {Act::walk, static_cast<double>(steps)}, viewpoint);
      if (screen.width() < 4 || screen.height() < 4) continue;
      ASSERT_NE(screen.text().find('@'), std::string::npos) << screen.text();
    }
  }
}

TEST(GameScreen, RefusesUndoesAndComparesWithTheBest) {
  const Maze maze = maze_of({"b.A.@.a"});
  api::Game game(maze);
  api::GameScreen screen(game, "");
  type(screen, "aa");
  EXPECT_TRUE(shows(screen, "door A at 2,0 is locked"));
  type(screen, "h");
  EXPECT_TRUE(shows(screen, "go 3 steps east. The goal is 9 steps away"));
  type(screen, "ddu");
  EXPECT_EQ(to_string(game.route()), "we");
  type(screen, "dd\x1b[Daaaaa");
  type(screen, "d");
  EXPECT_TRUE(shows(screen, "You reached the goal in 10 steps"));
  EXPECT_FALSE(screen.over());
  type(screen, "\r");
  EXPECT_TRUE(screen.over());
  EXPECT_EQ(game.verdict(), "You reached the goal in 10 steps. The best is 8, which is 2 fewer.");
}

TEST(GameScreen, SaysWhenTheGoalIsLost) {
  Maze maze = maze_of({"A@a.A.b"});
  maze.kinds[maze.doors[0].kind].spent = true;
  api::Game game(maze);
  api::GameScreen screen(game, "");
  type(screen, "daah");
  EXPECT_TRUE(shows(screen, "can no longer be reached"));
  type(screen, "rh");
  EXPECT_TRUE(shows(screen, "5 steps away"));
}

TEST(GameScreen, SteersEachWalker) {
  const Maze maze = maze_of({"@a#@Ab"});
  api::Game game(maze);
  api::GameScreen screen(game, "");
  type(screen, "\thd\tdd");
  EXPECT_EQ(to_string(game.route(), 2), "1:e 2:ee");
  EXPECT_TRUE(game.won());
}

TEST(GameScreen, BeginsATownAfterItsOpeningAndWantsTheTrueExtreme) {
  Town town = pilgrim_town();
  town.target = Target::parse("min");
  api::Game game(town);
  api::GameScreen screen(game, "");
  type(screen, "udru");
  EXPECT_EQ(to_string(game.route()), "ee");
  type(screen, "ddssss");
  EXPECT_FALSE(game.won());
  EXPECT_TRUE(shows(screen, "another route costs less"));
}

}  // namespace
}  // namespace wend::render
