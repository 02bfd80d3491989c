#include "render/features.hpp"

#include <gtest/gtest.h>

#include "api/show/game_screen.hpp"
#include "render/picture/board.hpp"
#include "render/puzzles.hpp"

namespace wend::render {
namespace {

Maze with_all_rules(std::string_view map) {
  constexpr std::string_view legend = R"(
    wall = "#"
    floor = "."
    start = "@"
    exit = ">"
    crates = "$"
    targets = "x"
    pits = "O"
    fragile = "%"
    ice = "~"
    resets = "!"
    belts = { south = "v" }
    gates.bars = { plate = "_", shut = "G" }
    keys.red = { key = "a", door = "A", slot = "coat" }
    keys.blue = { key = "b", slot = "coat" })";
  return read_maze({map}, {.legend = Source{legend}});
}

std::string names_at(const MazeScene& scene, Place place, std::size_t steps) {
  std::string names;
  for (const Feature& feature : features_of(scene, Badges(*scene.maze, any_character))) {
    if (feature.place == place && feature.seen_after(steps)) names += feature.name;
  }
  return names;
}

std::vector<Point> centres_at(const Movers& movers, double time) {
  Movers dots = movers;
  for (Drawing& figure : dots.figures) figure = {{{Box{}}}};
  std::vector<Point> centres;
  for (const Shape& shape : dots.at(time).shapes)
    centres.push_back(std::get<Box>(shape.figure).centre);
  return centres;
}

TEST(Features, ASlideIsOneStepOfSeveralMovesThatABeltTurns) {
  const Maze maze = with_all_rules("@~~v\n>...");
  const MazeScene scene(maze, testing::route_of("ew"));
  EXPECT_EQ(scene.history.steps(), 2);
  ASSERT_EQ(scene.history.moves_until(1).size(), 4);
  EXPECT_EQ(scene.history.moves[3].step.direction, Direction::south);
  const Board board = maze_board(scene, Badges(maze, any_character), {});
  EXPECT_EQ(centres_at(board.walkers, 0.5), (std::vector<Point>{{2.5, 0.5}}));
  EXPECT_EQ(centres_at(board.walkers, 0.875), (std::vector<Point>{{3.5, 1}}));
  EXPECT_EQ(centres_at(board.walkers, 2), (std::vector<Point>{{2.5, 1.5}}));
}

TEST(Features, ACrateSlidesIntoAPitAndAResetBringsBothBack) {
  const Maze maze = with_all_rules("!%@$~O>");
  const MazeScene scene(maze, testing::route_of("ewww"));
  const Board board = maze_board(scene, Badges(maze, any_character), {});
  EXPECT_EQ(centres_at(board.crates, 0.5), (std::vector<Point>{{4.5, 0.5}}));
  EXPECT_EQ(centres_at(board.walkers, 0.25), (std::vector<Point>{{3, 0.5}}));
  EXPECT_TRUE(centres_at(board.crates, 1).empty());
  EXPECT_EQ(names_at(scene, {5, 0}, 0), "pit");
  EXPECT_EQ(names_at(scene, {5, 0}, 1), "filled pit");
  EXPECT_EQ(centres_at(board.crates, 4), (std::vector<Point>{{3.5, 0.5}}));
  EXPECT_EQ(names_at(scene, {5, 0}, 4), "pit");
  EXPECT_EQ(names_at(scene, {1, 0}, 4), "fragile floor");
}

TEST(Features, GatesAndDoorsShutAgain) {
  const Maze maze = with_all_rules("@_abAG>");
  const MazeScene scene(maze, testing::route_of("eee"));
  EXPECT_EQ(names_at(scene, {5, 0}, 1), "open gate of bars");
  EXPECT_EQ(names_at(scene, {5, 0}, 2), "shut gate of bars");
  EXPECT_TRUE(scene.door_open[0].at(2));
  EXPECT_FALSE(scene.door_open[0].at(3));
}

TEST(Features, AGameUndoesAPushAndHintsPastIt) {
  api::Game game(with_all_rules("#@$O%>#"));
  api::GameScreen keys(game, "");
  const auto after = [&](std::string_view presses) {
    for (const char press : presses) keys.press({press});
    Screen screen(80, 8, false);
    keys.draw(screen);
    return screen.text();
  };
  EXPECT_NE(after("d").find("##╶─@ ==░░> ##"), std::string::npos) << after("");
  EXPECT_NE(after("u").find("##@ $ ()░░> ##"), std::string::npos) << after("");
  EXPECT_NE(after("ddh").find("The goal is 2 steps away"), std::string::npos) << after("");
  EXPECT_NE(after("dah").find("can no longer be reached"), std::string::npos) << after("");
}

TEST(Marks, AreThePlacesOfTheMapThatTheWordsName) {
  Maze maze = testing::maze_of({"@...........a"});
  maze.origin = maze.starts[0] = {-2, 0};
  maze.keys[0].place = {10, 0};
  MazeScene scene(maze, {});
  scene.end_with_marks("key a at 10,0, from -2,0; 10,0 again, 99,0, 1,000 states, x3,0 and 4,");
  EXPECT_EQ(scene.history.ending.marks, (std::vector<Place>{{10, 0}, {-2, 0}}));
}

}  // namespace
}  // namespace wend::render
