// The textbook searches against the plain search, on levels that mix all the rules.
#include "maze/textbook/textbook.hpp"

#include <gtest/gtest.h>

#include <array>

#include "level/random_levels.hpp"
#include "maze/textbook/searches.hpp"
#include "support/board_levels.hpp"
#include "support/mazes.hpp"
#include "support/scattered.hpp"

namespace wend::testing {
namespace {

using textbook::Method;

constexpr std::array all_methods{Method::bfs, Method::dijkstra, Method::astar};

std::uint64_t states_taken(const Solution& solution) { return solution.stats.phases.at(0).states; }

void expect_fewest(const Maze& maze, const Solution& solution, std::optional<std::size_t> fewest) {
  ASSERT_EQ(solution.status, fewest ? Status::solved : Status::unsolvable);
  if (!fewest) return;
  EXPECT_EQ(solution.route->size(), *fewest);
  EXPECT_TRUE(check(maze, *solution.route).valid);
}

TEST(Textbook, EachMethodFindsTheFewestSteps) {
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    const Maze maze = random_level(seed);
    if (textbook::beyond_landmarks(maze)) continue;
    const auto fewest = plain_fewest_steps(maze);
    for (const Method method : all_methods) {
      expect_fewest(maze, textbook::find_route(maze, method, {}), fewest);
    }
    solved += fewest ? 1 : 0;
  }
  EXPECT_GT(solved, 80);
}

TEST(Textbook, BothBreadthFirstSearchesTakeTheSameStates) {
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Maze maze = seed < 10
                          ? scattered_maze({.side = 21, .loops = 0.1, .keys = 6, .seed = seed})
                          : random_level(seed);
    if (maze.starts.size() > 1 || textbook::beyond_landmarks(maze)) continue;
    const Limits limits;
    Budget budget(limits);
    Solution unused;
    textbook::Tally fast(budget, unused);
    textbook::Tally plain(budget, unused);
    EXPECT_EQ(search_cells(maze, fast, nullptr), search_positions(maze, plain, nullptr)) << seed;
    EXPECT_EQ(fast.states(), plain.states()) << seed;
    ++compared;
  }
  EXPECT_GT(compared, 100);
}

TEST(Textbook, OnlyBreadthFirstSearchKnowsEveryRule) {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const Maze maze = random_board_level(seed);
    const Solution own = solve(maze);
    expect_fewest(maze, textbook::find_route(maze, Method::bfs, {}),
                  own.route ? std::optional(own.route->size()) : std::nullopt);
    if (!textbook::beyond_landmarks(maze)) continue;
    EXPECT_THROW(std::ignore = textbook::find_route(maze, Method::astar, {}), Error);
    ++refused;
  }
  EXPECT_GT(refused, 20);
}

TEST(Textbook, EachMethodTakesFewerStatesThanTheLastAndStopsWithABound) {
  const Maze maze = scattered_maze({.side = 31, .loops = 0.05, .keys = 10, .doors = 2, .seed = 1});
  const std::size_t fewest = solve(maze).route->size();
  std::uint64_t before = UINT64_MAX;
  for (const Method method : all_methods) {
    const Solution solution = textbook::find_route(maze, method, {});
    expect_fewest(maze, solution, fewest);
    EXPECT_LT(states_taken(solution), before);
    before = states_taken(solution);
    for (std::size_t bytes = 1000; bytes < 200'000; bytes *= 2) {
      const Solution cut = textbook::find_route(maze, method, {.memory_bytes = bytes});
      EXPECT_LE(cut.lower_bound, fewest);
      EXPECT_EQ(cut.route.has_value(), cut.status == Status::solved);
      if (bytes == 1000) EXPECT_EQ(cut.status, Status::stopped);
    }
  }
}

}  // namespace
}  // namespace wend::testing
