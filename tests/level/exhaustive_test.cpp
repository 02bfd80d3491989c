// The engine that knows no rule must agree with those that do.
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "level/random_levels.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/exhaustive/order.hpp"
#include "maze/exhaustive/search.hpp"
#include "maze/key_names.hpp"
#include "maze/landmarks/order.hpp"
#include "wend/explain.hpp"

namespace wend::testing {
namespace {

std::optional<std::size_t> length_of(const std::optional<Route>& route) {
  return route ? std::optional(route->size()) : std::nullopt;
}

TEST(Exhaustive, AgreesOnTheShortestRouteAndSoftLock) {
  const Limits limits;
  for (const std::uint64_t seed : seeds(400)) {
    const Maze maze = random_level(seed);
    Budget budget(limits);
    const Solution solution = exhaustive::solve(maze, budget);
    ASSERT_EQ(length_of(solution.route), length_of(solve(maze).route)) << seed;
    ASSERT_TRUE(!solution.route || check(maze, *solution.route).valid) << seed;
    ASSERT_EQ(length_of(exhaustive::shortest_softlock(Referee(maze), budget)),
              length_of(find_softlock(maze).route))
        << seed;
  }
}

TEST(Exhaustive, AgreesOnFollowingAnOrderStrictly) {
  const Limits limits;
  int followed = 0;
  for (const std::uint64_t seed : seeds(400)) {
    const Maze maze = random_level(seed);
    std::vector<Key> keys = maze.keys;
    Random(seed).shuffle(keys);
    std::vector<OrderEntry> entries;
    for (const Key& key : keys) {
      const auto earlier = std::ranges::count(entries, key.name, &OrderEntry::name);
      entries.push_back(
          {key.name, keys_named(maze, key.name), static_cast<std::size_t>(earlier) + 1});
    }
    Budget budget(limits);
    const Referee referee(maze);
    exhaustive::PositionGraph graph(referee);
    const OrderVerdict plain = exhaustive::follow_order(graph, entries, Passing::refused, budget);
    const OrderVerdict fast = landmarks::follow_order(maze, entries, Passing::refused, budget);
    ASSERT_EQ(plain.status, fast.status) << seed;
    if (plain.status != Status::solved) continue;
    ASSERT_EQ(plain.route.size(), fast.route.size()) << seed;
    ++followed;
  }
  EXPECT_GT(followed, 20);
}

}  // namespace
}  // namespace wend::testing
