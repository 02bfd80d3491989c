// The bounds and searches by tours, which `solve` keeps for levels too large for the exhaustive
// one.
#include <gtest/gtest.h>

#include <bit>
#include <map>

#include "core/random.hpp"
#include "level/random_levels.hpp"
#include "maze/exhaustive/search.hpp"
#include "maze/landmarks/reduce.hpp"
#include "maze/landmarks/tour_bound.hpp"
#include "maze/landmarks/tour_search.hpp"
#include "maze/tiles.hpp"
#include "maze/tours/coin_search.hpp"
#include "maze/tours/flow_search.hpp"
#include "wend/generate.hpp"

namespace wend::testing {
namespace {

struct TourRecipe {
  int width = 7;
  int height = 5;
  double loops = 0.3;
  std::size_t walkers = 1;
  int keys = 5;
  int doors = 0;  ///< besides the one on the exit
  KeyKind kind{"k"};
  Goal goal{.keys = false, .exit = true};
};

/// Keys and doors of one kind, strewn over a maze.
Maze tour_level(const TourRecipe& recipe, std::uint64_t seed) {
  const Maze ground = generate({.width = recipe.width,
                                .height = recipe.height,
                                .keys = 1,
                                .doors = 0,
                                .loops = recipe.loops,
                                .seed = seed});
  Maze maze{.width = ground.width, .height = ground.height, .tiles = ground.tiles};
  std::vector<Place> free;
  for (std::size_t cell = 0; cell < maze.tiles.size(); ++cell) {
    if (maze.tiles[cell] == Tile::floor) free.push_back(place_of(maze, cell));
  }
  Random(seed).shuffle(free);
  std::size_t next = 0;
  while (maze.starts.size() < recipe.walkers) maze.starts.push_back(free.at(next++));
  for (int key = 0; key < recipe.keys; ++key) maze.keys.push_back({free.at(next++), 0, "k", ""});
  for (int door = 0; door <= recipe.doors; ++door)
    maze.doors.push_back({{free.at(next++)}, 0, "K", ""});
  maze.exits = maze.doors.back().cells;
  maze.kinds = {recipe.kind};
  maze.goal = recipe.goal;
  return maze;
}

Maze small_tour_level(std::uint64_t seed) {
  if (seed % 2 == 0) return random_level(seed);
  Random random(seed);
  TourRecipe recipe{.loops = random.between(0, 4) / 4.0,
                    .walkers = seed % 16 == 1 ? 3U : 1 + seed / 2 % 2};
  if (recipe.walkers == 3) recipe.keys = 3;
  if (recipe.walkers == 1) recipe = {.width = 9, .height = 7, .loops = recipe.loops, .keys = 6};
  if (random.chance(0.5)) {
    recipe.kind.needs = random.between(1, recipe.keys);
  } else {
    recipe.kind.spent = true;
    recipe.doors = recipe.keys / 2 + random.between(-1, 1);
    recipe.goal = {.keys = false, .doors = true, .exit = random.chance(0.2)};
  }
  return tour_level(recipe, seed);
}

TEST(Tours, AgreeWithTheExhaustiveSearch) {
  const Limits limits;
  Budget budget(limits);
  int played = 0;
  int spoilt = 0;
  for (const std::uint64_t seed : seeds(500)) {
    SCOPED_TRACE(seed);
    const Maze maze = small_tour_level(seed);
    if (!is_two_way(maze)) continue;
    const std::optional<Route> shortest = exhaustive::solve(maze, budget).route;
    if (!shortest || shortest->empty()) continue;
    landmarks::Graph graph(maze, budget);
    landmarks::Rules rules(maze, graph);
    landmarks::reduce(graph, rules, budget);
    landmarks::TourBound bound(rules, budget);
    Solution solution;
    bound.solve(landmarks::never, landmarks::TourBound::quick_work, solution);
    ASSERT_LE(solution.lower_bound, shortest->size());
    if (solution.route) {
      ASSERT_TRUE(check(maze, *solution.route).valid);
      ASSERT_EQ(solution.route->size(), solution.lower_bound);
      ++played;
    }
    // With no step to spare, a heuristic that is too high loses the route.
    landmarks::Findings findings{.best = static_cast<landmarks::Cost>(shortest->size() + 1)};
    if (!landmarks::search_by_tours(rules, bound, 0, findings, budget)) continue;
    ASSERT_EQ(findings.best, shortest->size());
    const Route route = landmarks::Successors(rules, budget).route_along(findings.best_path, graph);
    ASSERT_EQ(route.size(), shortest->size());
    ASSERT_TRUE(check(maze, route).valid);
    spoilt += solution.lower_bound < shortest->size() ? 1 : 0;
  }
  EXPECT_GT(played, 100);
  EXPECT_GT(spoilt, 30);
}

/// The steps by flows and by walks, if the exit's door let every walker through.
std::pair<tours::Steps, tours::Steps> both_ways(const Maze& maze, Budget& budget) {
  std::map<tours::Cell, tours::Stop> stops;
  for (const Place start : maze.starts) ++stops[landmarks::cell_of(maze, start)].starts;
  for (const Key& key : maze.keys) stops[landmarks::cell_of(maze, key.place)].coin = true;
  stops[landmarks::cell_of(maze, maze.exits[0])].finish = true;
  tours::Network network = tours::network_of(maze, stops, {}, budget).value();
  network.spare_coins = static_cast<int>(maze.keys.size()) - maze.kinds[0].needs;
  tours::Bounds flows;
  tours::Bounds walks;
  tours::search_flows(network, tours::decompose(network, budget).value(), flows, budget);
  tours::search_coins(network, walks, budget);
  EXPECT_EQ(flows.lower, flows.upper);
  EXPECT_EQ(walks.lower, walks.upper);
  return {flows.upper, walks.upper};
}

TEST(Tours, FlowsAndWalksAgreeWithTheExhaustiveSearch) {
  const Limits limits;
  Budget budget(limits);
  for (const std::uint64_t seed : seeds(45)) {
    const int needs = Random(seed).between(1, 4);
    Maze maze = tour_level({.walkers = 1 + seed % 3, .keys = 4, .kind = {"k", needs}}, seed);
    const auto [by_flows, by_walks] = both_ways(maze, budget);
    maze.doors.clear();
    // The quota is the best choice of keys, all of which are then wanted.
    std::size_t fewest = SIZE_MAX;
    for (unsigned chosen = 0; chosen < 16; ++chosen) {
      if (std::popcount(chosen) != needs) continue;
      Maze some = maze;
      std::erase_if(some.keys, [&](const Key& key) {
        return (chosen >>
                    (std::ranges::find(maze.keys, key.place, &Key::place) - maze.keys.begin()) &
                1U) == 0;
      });
      some.goal.keys = true;
      fewest = std::min(fewest, exhaustive::solve(some, budget).route.value().size());
    }
    ASSERT_EQ(by_flows, fewest) << seed;
    ASSERT_EQ(by_walks, fewest) << seed;
  }
}

TEST(Tours, FlowsAndWalksAgreeOnDozensOfCoins) {
  const Limits limits;
  Budget budget(limits);
  for (const std::uint64_t seed : seeds(8)) {
    const TourRecipe recipe{17, 17, 0.15, 1 + seed % 4, 24, 0, {"k", Random(seed).between(8, 22)}};
    const auto [by_flows, by_walks] = both_ways(tour_level(recipe, seed), budget);
    ASSERT_EQ(by_flows, by_walks) << seed;
  }
}

TEST(Tours, ProveWhatHasTooManyOrdersToSearch) {
  const Goal every_door{.keys = false, .doors = true};
  for (const TourRecipe& recipe :
       {TourRecipe{31, 31, 0.1, 1, 128, 0, {"k"}, {}},
        TourRecipe{31, 31, 0.05, 3, 128, 0, {"k"}, {}}, TourRecipe{21, 21, 1, 1, 40, 0, {"k", 30}},
        TourRecipe{25, 25, 0.1, 1, 20, 17, {"k", 1, true}, every_door}}) {
    const Solution solution = solve(tour_level(recipe, 1), {.memory_bytes = 16U << 20U});
    EXPECT_EQ(solution.status, Status::solved) << recipe.keys;
  }
}

TEST(Tours, LeaveARouteAndATrueBoundWhenMemoryRunsOut) {
  const Maze maze = tour_level({31, 31, 0.1, 2, 128, 0, {"k"}, {}}, 2);
  const std::size_t fewest = solve(maze).route.value().size();
  int stopped = 0;
  for (const std::size_t bytes : {100'000U, 200'000U, 300'000U}) {
    const Solution solution = solve(maze, {.memory_bytes = bytes});
    EXPECT_GE(solution.route.value().size(), fewest);
    EXPECT_LE(solution.lower_bound, fewest);
    EXPECT_GT(solution.lower_bound, 0U);
    stopped += solution.status == Status::stopped ? 1 : 0;
  }
  EXPECT_GT(stopped, 0);
}

}  // namespace
}  // namespace wend::testing
