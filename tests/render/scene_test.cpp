#include "render/scene.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/random.hpp"
#include "render/labels.hpp"
#include "render/picture/trail.hpp"
#include "render/puzzles.hpp"

namespace wend::render {
namespace {

using testing::maze_of;
using testing::route_of;

TEST(Scene, RecordsWhenKeysAreTakenAndDoorsOpen) {
  const Maze maze = maze_of({"b.A.@.a"});
  const MazeScene scene(maze, route_of("eewwwwww"));
  const std::size_t a = maze.keys[0].name == "a" ? 0 : 1;
  EXPECT_EQ(scene.taken_at[a], 2);
  EXPECT_EQ(scene.taken_at[1 - a], 8);
  EXPECT_FALSE(scene.door_open[0].at(1));
  EXPECT_TRUE(scene.door_open[0].at(2));
  EXPECT_EQ(scene.held[maze.keys[a].kind].at(1), 0);
  EXPECT_EQ(scene.held[maze.keys[a].kind].at(2), 1);
  EXPECT_EQ(scene.history.walkers[0].at(3), (Place{5, 0}));
  EXPECT_TRUE(scene.history.ending.good);
}

TEST(Scene, EndsAtTheStepThatBreaksARule) {
  const Maze maze = maze_of({"b.A.@.a"});
  const History history = MazeScene(maze, route_of("wwww")).history;
  EXPECT_EQ(history.steps(), 1);
  EXPECT_EQ(history.ending.words, "Step 2 breaks a rule: door A at 2,0 is locked: it needs key a");
  EXPECT_EQ(history.ending.fault->to(), (Place{2, 0}));
  EXPECT_FALSE(MazeScene(maze, route_of("e", 5)).history.ending.fault);
}

TEST(Scene, ADoorThatSpendsAKeyOpensOnlyWhenItIsEntered) {
  Maze maze = maze_of({"A@a.A.b"});
  maze.kinds[maze.doors[0].kind].spent = true;
  const MazeScene scene(maze, route_of("eeeee"));
  EXPECT_FALSE(scene.door_open[0].at(never));
  EXPECT_FALSE(scene.door_open[1].at(2));
  EXPECT_TRUE(scene.door_open[1].at(3));
  EXPECT_EQ(scene.held[maze.doors[0].kind].at(3), 0);
}

TEST(Scene, KeepsATownsRunningCost) {
  const Town town = pilgrim_town();
  const TownRoute route = TownScene(town, {route_of("eesw")}).routes.front();
  EXPECT_EQ(route.costs, (std::vector<Number>{0, 2, 4, 8, 6}));
  EXPECT_FALSE(route.history.ending.good);
}

/// Open ground with every kind of cell scattered on it, at a negative origin.
Maze scattered_maze(Random& random) {
  Maze maze{.width = 7, .height = 6, .origin = {-3, -9}};
  std::vector<Place> free;
  for (int cell = 0; cell < maze.width * maze.height; ++cell) {
    free.push_back({cell % maze.width - 3, cell / maze.width - 9});
    maze.tiles.push_back(Tile::floor);
  }
  random.shuffle(free);
  const auto next = [&] {
    const Place place = free.back();
    free.pop_back();
    return place;
  };
  maze.kinds = {{.name = "a"}, {.name = "b", .nearby = true}};
  maze.starts = {next(), next()};
  maze.exits = {next()};
  maze.keys = {{next(), 0, "a"}, {next(), 1, "b"}};
  maze.doors = {{{next(), next()}, 0, "A"}, {{next()}, 1, "B"}};
  if (random.chance(0.5)) maze.tiles[maze.index(maze.keys[1].place)] = Tile::wall;
  for (int wall = 0; wall < 9; ++wall) maze.tiles[maze.index(next())] = Tile::wall;
  if (random.chance(0.3)) return maze;
  maze.portals = {{next(), next()}};
  for (int cell = 0; cell < 4; ++cell) {
    maze.tiles[maze.index(next())] = static_cast<Tile>(random.between(2, 5));
  }
  return maze;
}

TEST(Bots, ArriveWhenTheTableOfDistancesSays) {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    const Maze maze = scattered_maze(random);
    const Search search = release_bots(maze, distances(maze));
    for (std::size_t from = 0; from < search.floods.size(); ++from) {
      std::map<std::uint32_t, std::size_t> arrivals;
      for (std::size_t steps = 0; steps < search.length; ++steps) {
        for (const Bot bot : search.floods[from].wave(steps)) {
          ASSERT_TRUE(arrivals.emplace(bot.cell, steps).second) << "a cell is entered twice";
        }
      }
      for (std::size_t to = 0; to < search.floods.size(); ++to) {
        if (to == from) continue;
        std::size_t first = never;
        for (const Bot bot : search.floods[to].wave(0)) {
          if (arrivals.contains(bot.cell)) first = std::min(first, arrivals[bot.cell]);
        }
        ASSERT_EQ(search.distance(from, to, never).value_or(never), first) << "round " << round;
      }
    }
  }
}

TEST(Bots, AreRefusedPastTheirLimit) {
  EXPECT_FALSE(why_no_search(maze_of({"@" + std::string(1022, '.') + "a"})));
  EXPECT_TRUE(
      why_no_search(maze_of({"@" + std::string(1023, '.') + "a"}))->ends_with("1024 x 1024"));
}

TEST(Trail, TakesANewLaneEachTimeAndHasNoGaps) {
  const Maze maze = maze_of({"@...a"});
  const auto strides = lay_trail(MazeScene(maze, route_of("eewweewwee")).history, {});
  std::set<double> lanes;
  for (std::size_t step = 0; step < strides.size(); ++step) {
    if (strides[step].middle.x == 0.5) lanes.insert(strides[step].middle.y);
    if (step > 0) EXPECT_EQ(strides[step].line.front(), strides[step - 1].line.back());
  }
  ASSERT_EQ(lanes.size(), 5);
  for (auto lane = std::next(lanes.begin()); lane != lanes.end(); ++lane) {
    EXPECT_GT(*lane - *std::prev(lane), strides[0].width);
  }
}

TEST(Badges, GiveLongOrUnknownNamesLettersOfTheirOwn) {
  Maze maze = maze_of({"@abkAB"});
  maze.kinds[0].name = maze.keys[0].name = maze.doors[0].name = "KeyA";
  maze.kinds[1].name = maze.keys[1].name = "🔑";
  const Badges badges(maze, [](char32_t character) { return character < 128; });
  EXPECT_EQ(badges.key(0).label, "a");  // k is taken
  EXPECT_EQ(badges.door(0).label, "A");
  EXPECT_EQ(badges.notes(0), "KeyA");
  EXPECT_EQ(badges.key(1).label, "c");  // B is taken
  EXPECT_EQ(Badges(maze, any_character).key(1).label, "🔑");
}

TEST(Badges, PairKeysAndDoorsInWordsWhereTheLettersDoNot) {
  Maze maze = maze_of({"@abAB"});
  maze.kinds[0].name = maze.keys[0].name = maze.doors[0].name = "KeyC";
  maze.doors[1].name = "2";
  const Badges badges(maze, any_character);
  EXPECT_EQ(badges.door(0).label, "C");
  EXPECT_EQ(badges.notes(0), "KeyC");
  EXPECT_EQ(badges.notes(1), "opens 2");
}

TEST(Labels, SayWhenACostIsRounded) {
  EXPECT_EQ(pretty(Number::parse("-7/2"), 6), "−7/2");
  EXPECT_EQ(pretty(Number::parse("123456789012"), 6), "≈1.2e11");
}

}  // namespace
}  // namespace wend::render
