// The contraction engine against the plain searches, on mazes made to break each of its rules.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "maze/contraction/search.hpp"
#include "maze/tiles.hpp"
#include "support/mazes.hpp"
#include "support/scattered.hpp"
#include "support/textbook.hpp"
#include "wend/read.hpp"

namespace wend::testing {
namespace {

using Reference = std::optional<std::size_t> (*)(const Maze&);

/// What is wrong with the engine's answer on either path, or the name of the search that gave it.
std::string judge(const Maze& maze, Reference reference) {
  const std::optional<std::size_t> fewest = reference(maze);
  std::string engine;
  for (const contraction::Kernels* kernels :
       {&contraction::portable_kernels(), &contraction::fastest_kernels()}) {
    const Limits limits;
    Budget budget(limits);
    if (!contraction::supported_rules.contains(rules_used(maze))) return "declined";
    const std::optional<Solution> solution = contraction::solve(maze, budget, *kernels);
    if (!solution) return "declined";
    if (solution->status != (fewest ? Status::solved : Status::unsolvable)) return "wrong status";
    if (fewest && solution->route->size() != *fewest) return "wrong steps";
    if (fewest && !check(maze, *solution->route).valid) return "wrong route";
    engine = solution->stats.engine;
  }
  return engine;
}

/// Compares the engine with the reference, and makes sure that the search meant was exercised.
template <typename Make>
void hold(const std::string& engine, Reference reference, int mazes_for_each_seed, Make make) {
  int exercised = 0;
  EXPECT_TRUE(rc::check([&] {
    Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
    for (int i = 0; i < mazes_for_each_seed; ++i) {
      const Maze maze = make(random);
      const std::string verdict = judge(maze, reference);
      if (verdict.starts_with("wrong")) RC_FAIL(verdict);
      exercised += verdict == engine ? 1 : 0;
    }
  }));
  EXPECT_GT(exercised, 20 * mazes_for_each_seed);
}

/// No border, any density, letters twice, doors with no key, sealed rooms.
Maze rubble(Random& random, int walkers) {
  const int width = random.between(1, walkers == 1 ? 8 : 5);
  const int height = random.between(width < 4 ? 4 : 1, walkers == 1 ? 7 : 4);
  std::string cells;
  const double walls = random.between(0, 40) / 100.0;
  for (int i = 0; i < width * height; ++i) cells += random.chance(walls) ? '#' : '.';
  std::string things(walkers, '@');
  for (int i = random.between(1, 5); i > 0; --i) things += "abcde"[random.below(5)];
  for (int i = random.between(0, 4); i > 0; --i) things += "ABCDE"[random.below(5)];
  std::copy_n(things.begin(), std::min(things.size(), cells.size()), cells.begin());
  random.shuffle(cells);
  std::vector<std::string> rows(height);
  for (int y = 0; y < height; ++y) rows[y] = cells.substr(y * width, width);
  return maze_of(rows);
}

/// Any goal, with the exit and a start on any floor, and sometimes a key in hand.
Maze with_any_goal(Maze maze, Random& random) {
  const auto any_floor = [&] {
    while (true) {
      const Place place = place_of(maze, random.below(maze.tiles.size()));
      const auto is_here = [&](const Door& door) { return door.cells.front() == place; };
      if (maze.tile(place) == Tile::floor && std::ranges::none_of(maze.doors, is_here))
        return place;
    }
  };
  maze.goal = {.keys = random.chance(0.7), .exit = random.chance(0.6)};
  maze.goal.doors = !maze.goal.keys || random.chance(0.3);
  maze.exits = {any_floor()};
  if (random.chance(0.3)) maze.starts.back() = any_floor();
  if (random.chance(0.2)) maze.kinds[random.below(maze.kinds.size())].in_hand = 1;
  return maze;
}

Maze vault(Random& random, int side, int most_keys) {
  const int keys = random.between(most_keys / 2, most_keys);
  return scattered_maze({.side = side,
                         .vault = true,
                         .keys = keys,
                         .doors = random.between(keys / 2, keys),
                         .all_count = random.chance(0.7),
                         .seed = random.next()});
}

/// Several doors to a key make for long chains that go in and out of the same branches.
Maze entangled(Maze maze, Random& random) {
  for (Door& door : maze.doors) {
    if (random.chance(0.15)) door.kind = random.below(maze.kinds.size());
  }
  return maze;
}

Maze warren(Random& random, int walkers, int most_keys, double loops) {
  const int keys = random.between(most_keys / 2, most_keys);
  return scattered_maze({.side = 2 * random.between(4, 8) + 1,
                         .loops = loops,
                         .walkers = walkers,
                         .keys = keys,
                         .doors = random.between(0, keys),
                         .all_count = random.chance(0.6),
                         .seed = random.next()});
}

TEST(TreeSearch, NowLaterAndTheCrossingBoundHoldInOneTree) {
  hold("tree search", dijkstra_fewest_steps, 4,
       [](Random& random) { return entangled(warren(random, 1, 12, 0), random); });
}

TEST(TreeSearch, TheOrderOfThePortsCountsInAHall) {
  hold("tree search", dijkstra_fewest_steps, 4,
       [](Random& random) { return entangled(vault(random, 21, 13), random); });
}

TEST(TreeSearch, WalkersWaitForEachOther) {
  hold("tree search", dijkstra_fewest_steps, 4,
       [](Random& random) { return split(entangled(vault(random, 21, 13), random)); });
}

TEST(TreeSearch, MeetsEveryGoal) {
  hold("tree search", plain_fewest_steps, 2,
       [](Random& random) { return with_any_goal(vault(random, 13, 5), random); });
}

TEST(TreeSearch, OneOfSeveralWalkersLeavesByTheExit) {
  hold("tree search", plain_fewest_steps, 1,
       [](Random& random) { return with_any_goal(split(vault(random, 9, 2)), random); });
}

TEST(GraphSearch, InPassingAndTheSpanningBoundHoldOnLoops) {
  hold("graph search", dijkstra_fewest_steps, 3, [](Random& random) {
    return entangled(warren(random, 1, 10, random.between(5, 60) / 100.0), random);
  });
}

TEST(GraphSearch, InTurnHoldsWhenDoorsOpenShortCuts) {
  hold("graph search", dijkstra_fewest_steps, 2, [](Random& random) {
    const int walkers = random.between(2, 4);
    return entangled(warren(random, walkers, 10 - walkers, random.between(0, 20) / 100.0), random);
  });
}

TEST(GraphSearch, ManySmallCrews) {
  hold("graph search", dijkstra_fewest_steps, 15, [](Random& random) {
    return entangled(warren(random, random.between(2, 4), 4, 0.1), random);
  });
}

TEST(GraphSearch, ALongerRouteNeverReplacesAShorterOne) {
  const Maze maze = maze_of({"....A.@..", ".#.#A###.", "c#.#C.a#.", ".#.#.###.", ".#...#..@",
                             ".#.#.#@##", ".#...#...", ".#######.", ".......b@"});
  EXPECT_EQ(solve(maze).route.value().size(), 28U);
}

TEST(GraphSearch, AssumesNothingAboutShape) {
  hold("graph search", plain_fewest_steps, 10, [](Random& random) { return rubble(random, 1); });
}

TEST(GraphSearch, MeetsEveryGoal) {
  hold("graph search", plain_fewest_steps, 5,
       [](Random& random) { return with_any_goal(rubble(random, random.between(1, 2)), random); });
}

TEST(Contraction, AgreesWithAStarOnTwentySixKeys) {
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    const Maze loops = scattered_maze(
        {.side = 21, .loops = 0.05, .keys = 26, .doors = 26, .all_count = true, .seed = seed});
    EXPECT_EQ(judge(loops, spanning_tree_fewest_steps), "graph search");
  }
}

// A loop that no shortest route uses hands the same problem to the other search.
TEST(Contraction, BothSearchesAgreeOnMoreKeysThanAWordHolds) {
  const Maze tree = scattered_maze({.side = 41, .keys = 70, .doors = 70, .seed = 3});
  Maze looped = tree;
  looped.height += 2;
  looped.tiles.resize(static_cast<std::size_t>(looped.width) * looped.height);
  for (const Place place : {Place{1, 40}, {1, 41}, {2, 41}, {1, 42}, {2, 42}}) {
    looped.tiles[looped.index(place)] = Tile::floor;
  }
  const Solution by_tree = solve(tree);
  const Solution by_graph = solve(looped);
  ASSERT_EQ(by_tree.stats.engine, "tree search");
  ASSERT_EQ(by_graph.stats.engine, "graph search");
  EXPECT_EQ(by_tree.route->size(), by_graph.route->size());
  EXPECT_TRUE(check(tree, *by_tree.route).valid);
  EXPECT_TRUE(check(looped, *by_graph.route).valid);
}

TEST(Contraction, WideRowsDoNotWrapRound) {
  const std::string corridor(1100, '.');
  const std::string wall(corridor.size(), '#');
  const Maze tree = maze_of({"a" + corridor + "@", "#" + wall + "A", "b" + corridor + "."});
  EXPECT_EQ(judge(tree, plain_fewest_steps), "tree search");
  const Maze room = maze_of({"a" + corridor + "@", "A" + corridor + ".", "b" + corridor + "c"});
  EXPECT_EQ(judge(room, plain_fewest_steps), "graph search");
}

TEST(Contraction, DeclinesOneWayCellsWhereverTheyAre) {
  for (std::size_t cell = 0; cell < 12; ++cell) {
    Maze maze = maze_of({"....", ".@a.", "...."});
    maze.tiles[cell] = Tile::only_north;
    EXPECT_EQ(judge(maze, plain_fewest_steps), "declined");
  }
}

TEST(Contraction, FindsAMazeUnsolvableWithoutSearching) {
  Maze maze = scattered_maze({.side = 61, .loops = 0.3, .keys = 100, .doors = 0});
  maze.keys.back().place = {0, 0};
  maze.tiles.front() = Tile::floor;
  const Solution solution = solve(maze);
  EXPECT_EQ(solution.status, Status::unsolvable);
  EXPECT_EQ(solution.stats.phases.size(), 1U);
}

TEST(Contraction, StoppedEarlyItGivesARouteAndATrueBound) {
  int stopped = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const bool tree = seed % 2 == 0;
    const Maze maze = scattered_maze({.side = tree ? 81 : 41,
                                      .vault = tree,
                                      .loops = 0.2,
                                      .walkers = 2,
                                      .keys = tree ? 90 : 22,
                                      .doors = tree ? 90 : 15,
                                      .all_count = true,
                                      .seed = seed});
    const std::size_t fewest = solve(maze).route->size();
    const Solution cut = solve(maze, {.memory_bytes = 50'000});
    ASSERT_TRUE(cut.route);
    EXPECT_TRUE(check(maze, *cut.route).valid);
    EXPECT_LE(cut.lower_bound, fewest);
    EXPECT_EQ(cut.status == Status::solved, cut.route->size() == cut.lower_bound);
    stopped += cut.status == Status::stopped ? 1 : 0;
  }
  EXPECT_GE(stopped, 4);
}

}  // namespace
}  // namespace wend::testing
