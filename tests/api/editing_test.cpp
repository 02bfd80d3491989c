#include <gtest/gtest.h>

#include "api/approach.hpp"
#include "api/editing/edit.hpp"

namespace wend::api {
namespace {

std::string map_after(std::string_view map, const Stroke& stroke) {
  return simplest_text(painted(read_maze({map}), stroke)).map;
}

TEST(Editing, PaintsOverAllButTheOnlyWalker) {
  EXPECT_EQ(map_after("b.A.@.a", {Tool::wall, {{2, 0}, {3, 0}, {4, 0}}}), "b.##@.a\n");
  EXPECT_EQ(map_after("b.A.@.a", {Tool::start, {{0, 0}}}), "@.A...a\n");
  EXPECT_EQ(map_after("b.A.@.a", {Tool::door, {{5, 0}}, 'b'}), "b.A.@Ba\n");
  EXPECT_THROW(map_after("b.A.@.a", {Tool::wall, {{4, 0}}}), Error);
  EXPECT_THROW(map_after("b.A.@.a", {Tool::wall, {{7, 0}}}), Error);
}

TEST(Editing, KeepsTheUsualGoalAndRemovesBothEndsOfAPortal) {
  Maze maze = painted(read_maze({"@....a"}), {Tool::exit, {{4, 0}}});
  EXPECT_EQ(solve(maze).route->size(), 4);
  maze = painted(maze, {Tool::portal, {{1, 0}, {3, 0}}});
  const TextLevel level = simplest_text(maze);
  EXPECT_EQ(solve(read_maze({level.map}, {.legend = Source{level.legend}})).route->size(), 2);
  maze = painted(maze, {Tool::floor, {{3, 0}, {4, 0}}});
  EXPECT_EQ(simplest_text(maze).map, "@....a\n");
  EXPECT_EQ(simplest_text(maze).legend, "");
}

TEST(Editing, PutsACrateOnATarget) {
  Maze maze = painted(read_maze({"@..a"}), {Tool::target, {{2, 0}}});
  maze = painted(maze, {Tool::crate, {{2, 0}}});
  EXPECT_EQ(maze.crates, maze.targets);
}

TEST(Editing, MovesTheOuterWall) {
  const Maze maze = read_maze({"#####\n#@.a#\n#####"});
  EXPECT_EQ(to_text(resized(maze, {6, 4})), "######\n#@.a.#\n#....#\n######\n");
  EXPECT_EQ(to_text(resized(maze, {4, 3})), "####\n#@.#\n####\n");
  EXPECT_THROW(std::ignore = resized(maze, {2, 3}), Error);
}

TEST(Editing, ShutsStreetsAndMovesTheTemple) {
  const Town town = read_town({"width = 3\nheight = 3"});
  const Town shut = with_street_toggled(town, {2, 1}, {2, 2});
  EXPECT_FALSE(shut.is_open({{2, 2}, Direction::north}));
  EXPECT_EQ(to_text(with_street_toggled(shut, {2, 2}, {2, 1})), to_text(town));
  EXPECT_EQ(resized(shut, {2, 5}).exit, (Place{1, 4}));
  EXPECT_TRUE(resized(shut, {2, 5}).closed.empty());
}

TEST(Approach, GoesRoundCratesAndPushesOnlyFromNextToThem) {
  const Game game(painted(read_maze({"@..a\n...."}), {Tool::crate, {{1, 0}}}));
  EXPECT_EQ(to_string(approach(game, 0, {2, 0})), "seen");
  EXPECT_EQ(to_string(approach(game, 0, {1, 0})), "e");
}

}  // namespace
}  // namespace wend::api
