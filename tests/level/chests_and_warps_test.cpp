// The landmark engine and its analysis against the engine that knows no rule.
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

#include "core/random.hpp"
#include "level/random_levels.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/exhaustive/search.hpp"
#include "maze/tiles.hpp"
#include "wend/explain.hpp"

namespace wend::testing {
namespace {

/// Tries some changes, and keeps those that make a valid maze.
Maze with_chests_and_warps(Maze maze, Random random) {
  const auto anywhere = [&] { return place_of(maze, random.below(maze.tiles.size())); };
  for (int change = 0; change < 6; ++change) {
    Maze changed = maze;
    if (change < 2 && !maze.doors.empty() && !maze.keys.empty()) {
      changed.keys[random.below(maze.keys.size())].place =
          maze.doors[random.below(maze.doors.size())].cells.front();
    } else {
      const bool shares_end = !maze.warps.empty() && random.chance(0.3);
      changed.warps.push_back({random.chance(0.1) ? maze.starts.front() : anywhere(),
                               shares_end ? maze.warps.back().to : anywhere()});
    }
    try {
      validate(changed);
      maze = changed;
    } catch (const Error&) {
      continue;
    }
  }
  return maze;
}

TEST(ChestsAndWarps, AgreeWithTheExhaustiveEngine) {
  const auto length = [](const std::optional<Route>& route) {
    return route ? std::optional(route->size()) : std::nullopt;
  };
  const Limits limits;
  int solved_with_warps = 0;
  int softlocks = 0;
  for (const std::uint64_t seed : seeds(800)) {
    SCOPED_TRACE(seed);
    const Maze maze = with_chests_and_warps(random_level(seed), Random(seed));
    const Solution solution = solve(maze);
    ASSERT_TRUE(solution.stats.engine == "level" || maze.warps.empty());
    const MazeReport report = explain(maze);
    Budget budget(limits);
    ASSERT_EQ(length(solution.route), length(exhaustive::solve(maze, budget).route));
    ASSERT_EQ(length(report.softlock.route),
              length(exhaustive::shortest_softlock(Referee(maze), budget)));
    for (const Finding& finding : report.findings) {
      ASSERT_TRUE(finding.code != "unsolvable" || !finding.places.empty());
    }
    solved_with_warps += solution.route && !maze.warps.empty() ? 1 : 0;
    softlocks += solution.route && report.softlock.route ? 1 : 0;
  }
  EXPECT_GT(solved_with_warps, 150);
  EXPECT_GT(softlocks, 40);
}

TEST(ChestsAndWarps, AreNamedAsCauses) {
  Maze maze = level_of({"@..$#."});
  maze.warps = {{{2, 0}, {5, 0}}};
  EXPECT_EQ(solve(maze).reason,
            "the exit at 3,0 lies beyond the warp at 2,0, which takes a walker elsewhere");
  maze.starts = {{1, 0}};
  maze.exits = {{0, 0}};
  EXPECT_TRUE(find_softlock(maze).reason.starts_with("step 1 takes the warp at 2,0 to 5,0"));

  Maze chest = level_of({"@A.e"});
  chest.keys[0].place = chest.doors[0].cells[0];
  EXPECT_EQ(solve(chest).reason,
            "key e at 1,0 is locked in door A at 1,0, for which there is no key");
}

}  // namespace
}  // namespace wend::testing
