#include "wend/generate.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "level/random_levels.hpp"
#include "wend/explain.hpp"
#include "wend/read.hpp"

namespace wend::testing {
namespace {

MazeRecipe random_recipe(std::uint64_t seed) {
  Random random(seed);
  MazeRecipe recipe{.width = random.between(11, 24), .height = random.between(9, 16), .seed = seed};
  recipe.keys = random.between(2, 8);
  recipe.doors = random.below(*recipe.keys + 1);
  recipe.loops = random.between(0, 4) / 4.0;
  recipe.walkers = random.between(1, 3);
  if (random.chance(0.3)) {
    recipe.style = MazeRecipe::Style::vault;
    recipe.walkers = 1;
  }
  return recipe;
}

TEST(Generate, MakesWhatIsAskedAndEveryDoorMatters) {
  for (const std::uint64_t seed : seeds(150)) {
    SCOPED_TRACE(seed);
    const MazeRecipe recipe = random_recipe(seed);
    const std::string text = to_text(generate(recipe));
    const Maze maze = read_maze({text});
    ASSERT_EQ(Place(maze.width, maze.height), Place(recipe.width, recipe.height));
    ASSERT_EQ(maze.keys.size(), recipe.keys);
    ASSERT_EQ(maze.doors.size(), recipe.doors);
    ASSERT_EQ(maze.starts.size(), recipe.walkers);
    ASSERT_EQ(solve(maze).status, Status::solved);
    if (recipe.style == MazeRecipe::Style::vault) {
      ASSERT_EQ(solve(split(maze)).status, Status::solved);
    }
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      Maze walled = maze;
      walled.tiles[maze.index(maze.doors[door].cells[0])] = Tile::wall;
      walled.doors.erase(walled.doors.begin() + static_cast<std::ptrdiff_t>(door));
      ASSERT_EQ(solve(walled).status, Status::unsolvable);
    }
    ASSERT_GE(explain(maze).order.size(), maze.doors.empty() ? 0U : 1U);
  }
}

TEST(Generate, JustSoManyDoorsHaveAWayRound) {
  for (const std::uint64_t seed : seeds(60)) {
    SCOPED_TRACE(seed);
    MazeRecipe recipe = random_recipe(seed);
    recipe.width += 8;
    recipe.height += 4;
    recipe.bypasses = std::min<std::size_t>(*recipe.doors, 1 + seed % 5);
    const Maze maze = generate(recipe);
    ASSERT_EQ(solve(maze).status, Status::solved);
    std::size_t bypassed = 0;
    for (const Door& door : maze.doors) {
      Maze walled = maze;
      walled.doors.clear();
      walled.tiles[maze.index(door.cells[0])] = Tile::wall;
      bypassed += solve(walled).status == Status::solved ? 1 : 0;
    }
    ASSERT_EQ(bypassed, recipe.bypasses);
  }
}

TEST(Generate, ALevelNeedsAllItsPartsAndHasNoSoftLockOnRequest) {
  std::size_t with_softlocks = 0;
  for (const std::uint64_t seed : seeds(12)) {
    SCOPED_TRACE(seed);
    const LevelRecipe recipe{.spent_keys = seed % 3,
                             .gates = 1 + seed / 6 % 2,
                             .crates = seed / 3 % 2,
                             .no_softlock = seed % 2 == 0,
                             .seed = seed};
    const Maze level = generate_level(recipe);
    ASSERT_EQ(level.keys.size(), recipe.spent_keys);
    ASSERT_EQ(level.gates.size(), recipe.gates);
    ASSERT_EQ(level.crates.size(), recipe.crates);
    const MazeReport report = explain(level);
    ASSERT_EQ(report.solvable, true);
    for (const Finding& finding : report.findings) {
      ASSERT_EQ(finding.code, "softlock") << finding.message;
      ASSERT_FALSE(recipe.no_softlock) << finding.message;
      ++with_softlocks;
    }
  }
  EXPECT_GT(with_softlocks, 0U);
}

TEST(Generate, RefusesALevelThatCannotBeMade) {
  for (const LevelRecipe& recipe : {LevelRecipe{},
                                    {.crates = 9},
                                    {.width = 4, .gates = 1},
                                    {.height = 65, .gates = 1},
                                    {.width = 9, .height = 9, .gates = 4}}) {
    EXPECT_THROW((void)generate_level(recipe), Error);
  }
  EXPECT_THROW((void)generate_level({.gates = 1}, {.seconds = 0}), Unfinished);
}

TEST(Generate, ASeedAlwaysGivesTheSameMaze) {
  EXPECT_EQ(to_text(generate({.width = 15, .height = 7, .keys = 4, .loops = 0.3, .seed = 1})),
            "###############\n"
            "#..b....#dC...#\n"
            "#.#D#.#.###.#.#\n"
            "#.#a#@........#\n"
            "#.###.#######.#\n"
            "#.....#c....B.#\n"
            "###############\n");
}

TEST(Generate, TakesAtLeastTheStepsAsked) {
  MazeRecipe recipe{.width = 21, .height = 11, .keys = 6, .seed = 3};
  recipe.min_steps = solve(generate(recipe)).route->size() + 20;
  EXPECT_GE(solve(generate(recipe)).route->size(), recipe.min_steps);
  EXPECT_GE(solve(generate({.min_steps = 2000})).route->size(), 2000U);  // by adding keys
}

TEST(Generate, GoesFromNoKeysToTheLimit) {
  const Maze plain = generate({.keys = 0});
  EXPECT_TRUE(plain.goal.exit);
  EXPECT_EQ(solve(plain).status, Status::solved);
  const Maze crowded = generate({.keys = 128, .walkers = Maze::max_walkers});
  EXPECT_EQ(crowded.keys.size(), 128U);
  EXPECT_EQ(find_softlock(crowded).outcome, SoftLock::Outcome::none);  // not even at the start
}

TEST(Generate, RefusesWhatCannotBeMade) {
  const std::vector<std::pair<MazeRecipe, std::string>> cases{
      {{.width = 2}, "at least 3x3"},
      {{.width = 3, .height = 3}, "nothing but its start"},
      {{.width = 8193}, "the limit is 8192"},
      {{.width = 5, .height = 5, .keys = 4}, "room for 3 keys"},
      {{.width = 5, .height = 5, .keys = 3, .doors = 3}, "no room for 3 keys and 3 doors"},
      {{.width = 5, .height = 5, .walkers = 3}, "at least 7 cells"},
      {{.keys = 129}, "the limit is 128"},
      {{.keys = 2, .doors = 3}, "one door for each key"},
      {{.keys = 1, .doors = 1}, "needs two keys"},
      {{.doors = 2, .bypasses = 3}, "one bypass for each door"},
      {{.loops = 1.5}, "from 0 to 1"},
      {{.walkers = 2, .style = MazeRecipe::Style::vault}, "a vault has 1 walker"},
      {{.min_steps = 1'000'000}, "no maze of 41x21"},
      {{.width = 9, .height = 9, .keys = 2, .min_steps = 90}, "none of 300 mazes"}};
  for (const auto& [recipe, words] : cases) {
    try {
      (void)generate(recipe);
      ADD_FAILURE() << "no error: " << words;
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace wend::testing
