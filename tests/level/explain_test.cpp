#include "wend/explain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "level/positions.hpp"
#include "level/random_levels.hpp"
#include "support/mazes.hpp"

namespace wend::testing {
namespace {

std::set<Place> places_of(const MazeReport& report, const std::string& code) {
  std::set<Place> places;
  for (const Finding& finding : report.findings) {
    if (finding.code == code) places.insert(finding.places.begin(), finding.places.end());
  }
  return places;
}

std::string messages_of(const std::vector<std::string>& rows, const std::string& code) {
  std::string messages;
  for (const Finding& finding : explain(level_of(rows)).findings) {
    if (finding.code == code) messages += (messages.empty() ? "" : " | ") + finding.message;
  }
  return messages;
}

TEST(SoftLock, AgreesWithThePlainSearch) {
  int traps = 0;
  int sound = 0;
  for (const std::uint64_t seed : seeds(600)) {
    SCOPED_TRACE(seed);
    const Maze maze = random_level(seed);
    const auto fewest = Positions(maze).steps_to_softlock();
    const SoftLock found = find_softlock(maze);
    ASSERT_EQ(found.outcome, fewest ? SoftLock::Outcome::found : SoftLock::Outcome::none);
    sound += fewest ? 0 : 1;
    if (!fewest) continue;
    traps += *fewest > 0 ? 1 : 0;
    ASSERT_EQ(found.route->size(), *fewest);
    ASSERT_FALSE(plain_fewest_steps(walked(maze, *found.route).remainder()));
  }
  EXPECT_GT(traps, 25);
  EXPECT_GT(sound, 200);
}

TEST(SoftLock, NamesTheFatalStep) {
  EXPECT_EQ(messages_of({"$D.@kD."}, "softlock"),
            "a player can get stuck: step 2 spends a key on door D at 5,0; from then on the exit "
            "at 0,0 lies behind door D at 1,0, for which no key is left");
  EXPECT_TRUE(find_softlock(level_of({"$.@1#1#"}))
                  .reason.starts_with("step 1 takes the portal at 3,0 to 5,0"));
  EXPECT_TRUE(find_softlock(level_of({"$@.>."}))
                  .reason.starts_with("step 2 enters the one-way cell at 3,0"));
}

TEST(SoftLock, CannotLieBeyondTheExitThatEndsPlay) {
  EXPECT_EQ(find_softlock(level_of({"@.$>."})).outcome, SoftLock::Outcome::none);
}

TEST(SoftLock, IsRuledOutWithoutASearchIfEveryMoveCanBeUndone) {
  // 2^100 sets of coins, and a ledge with a way back up.
  std::vector<std::string> rows(10, "." + std::string(10, 'c') + ".#");
  rows[0][0] = '@';
  rows.insert(rows.end(), {"v##########.#", "...........=$"});
  rows[10][11] = '#';
  rows[10][5] = '.';
  Maze maze = level_of(rows);
  maze.kinds['c' - 'a'].needs = 50;
  EXPECT_EQ(find_softlock(maze, {.memory_bytes = 1U << 20U}).outcome, SoftLock::Outcome::none);
}

TEST(SoftLock, IsFoundPastCoinsThatOnlyTheGoalCounts) {
  std::vector<std::string> rows(9, "..z.z.z.z.z.z.z.z");
  rows[0][16] = 'k';
  rows.insert(rows.end(), {"@################", "D################"});
  rows[9].replace(2, 1, "D");
  rows[10].replace(2, 1, "$");
  Maze maze = level_of(rows);
  maze.goal = {.keys = true, .exit = true};
  const SoftLock found = find_softlock(maze, {.memory_bytes = 1U << 20U});
  ASSERT_EQ(found.outcome, SoftLock::Outcome::found);
  EXPECT_EQ(found.route->size(), 2 * (16 + 9) + 1);
}

TEST(SoftLock, IsShownEvenIfTheShortestIsOutOfReach) {
  std::vector<std::string> rows(13, "##" + std::string(13, '.'));
  for (int y = 0; y < 13; y += 2) rows[y] = "##c.c.c.c.c.c.c";
  rows[1] = "##.@...........";
  rows.insert(rows.end(), {"##=############", "$D.kD.#########"});
  Maze maze = level_of(rows);
  maze.kinds['c' - 'a'].needs = 40;
  const SoftLock found = find_softlock(maze, {.memory_bytes = 1U << 20U});
  EXPECT_EQ(found.outcome, SoftLock::Outcome::stopped);
  ASSERT_TRUE(found.route);
  EXPECT_EQ(solve(walked(maze, *found.route).remainder()).status, Status::unsolvable);
}

TEST(Explain, SaysNotProvedWhenCutShort) {
  const std::atomic<bool> cancel = true;
  const MazeReport report = explain(level_of({"$D.@kD."}), {.cancel = &cancel});
  EXPECT_EQ(report.softlock.outcome, SoftLock::Outcome::stopped);
  EXPECT_FALSE(report.solvable.has_value());
  EXPECT_EQ(std::ranges::count(report.unproved, "softlock"), 1);
  EXPECT_GT(std::ranges::count(report.findings, "not-proved", &Finding::code), 0);
}

TEST(Explain, SaysWhyALevelIsUnsolvable) {
  const auto why = [](const std::vector<std::string>& rows) {
    return messages_of(rows, "unsolvable");
  };
  EXPECT_EQ(why({"@Aa"}), "key a at 2,0 lies behind door A at 1,0, its own door");
  EXPECT_EQ(why({"eA@Ea"}),
            "key e at 0,0 lies behind door A at 1,0, whose key a at 4,0 lies behind door E at 3,0: "
            "a circle of keys and doors (2 keys are out of reach in all)");
  EXPECT_EQ(why({"@A$"}), "the exit at 2,0 lies behind door A at 1,0, for which there is no key");
  EXPECT_EQ(
      why({"@c=$"}),
      "the exit at 3,0 lies behind door C at 2,0, which needs 2 copies of key c, and there is only "
      "1: too few keys");
  EXPECT_EQ(why({"@#$"}),
            "the exit at 2,0 is sealed off: no way leads there, even with every door open");
  EXPECT_EQ(why({"@kD.D$"}),
            "too few keys: they run out on every way to the goal (the doors at 2,0 and 4,0 take 2 "
            "copies of key k, and there is only 1)");
  EXPECT_EQ(
      why({"a<@>e"}),
      "whichever way a player goes, part of the goal is cut off: past the one-way cell at 3,0, key "
      "a at 0,0 is out of reach; past the one-way cell at 1,0, key e at 4,0 is out of reach");
}

TEST(Explain, FindsWhatIsUnmatched) {
  EXPECT_EQ(messages_of({"A@e$"}, "door-without-key"), "door A at 0,0 has no key");
  EXPECT_EQ(messages_of({"A@e$"}, "key-without-door"), "key e at 2,0 opens no door");
  EXPECT_EQ(messages_of({"aAeE@$"}, "door-without-key"), "");
}

TEST(Explain, FindsDoorsThatCanBeWalkedRound) {
  EXPECT_EQ(messages_of({"@aA.$", ".##.#", "....#"}, "bypassed-door"),
            "door A at 2,0 can be walked round");
  EXPECT_EQ(messages_of({"@aA.$", "e##.#", "..E.#"}, "bypassed-door"), "");
  EXPECT_EQ(messages_of({"@aA.$", "..A.#"}, "bypassed-door"), "");
  EXPECT_EQ(messages_of({"@aA.$", ".##.#", "..<.#"}, "bypassed-door"), "");
}

TEST(Explain, OrdersKeysWithoutTheImpliedPairs) {
  const MazeReport report = explain(level_of({"fEeA@a"}));
  EXPECT_EQ(report.order, (std::vector<MazeReport::Precedence>{{1, 0}, {2, 1}}));
}

/// The same level with a goal that cannot be met, so that play never ends.
Maze endless(Maze maze) {
  maze.tiles.resize(maze.tiles.size() + 2 * static_cast<std::size_t>(maze.width), Tile::wall);
  maze.tiles.back() = Tile::floor;
  maze.height += 2;
  maze.exits = {{maze.origin.x + maze.width - 1, maze.origin.y + maze.height - 1}};
  maze.goal = {.keys = false, .exit = true};
  return maze;
}

TEST(Explain, FindingsAgreeWithThePlainSearch) {
  std::size_t out_of_reach = 0;
  std::size_t unneeded = 0;
  std::size_t ordered = 0;
  for (const std::uint64_t seed : seeds(200)) {
    SCOPED_TRACE(seed);
    const Maze maze = random_level(seed);
    const MazeReport report = explain(maze);
    ASSERT_EQ(report.solvable, plain_fewest_steps(maze).has_value());
    const Maze roaming = endless(maze);
    const Positions positions(roaming);
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      const auto has_key = [&](const MazeWalk& walk) { return walk.taken(key); };
      const bool reached = std::ranges::any_of(positions.walks, has_key);
      const Place place = maze.keys[key].place;
      if (std::ranges::count(maze.exits, place) > 0) continue;  // a place for two findings
      ASSERT_EQ(places_of(report, "unreachable").contains(place), !reached);
      out_of_reach += reached ? 0 : 1;

      Maze without = maze;
      without.keys.erase(without.keys.begin() + static_cast<std::ptrdiff_t>(key));
      const bool has_door = std::ranges::count(maze.doors, maze.keys[key].kind, &Door::kind) > 0;
      const bool spare = reached && has_door && !maze.goal.keys && plain_fewest_steps(without);
      ASSERT_EQ(places_of(report, "unneeded-key").contains(place), spare);
      unneeded += spare ? 1 : 0;
    }
    for (const auto& pair : report.order) {
      ++ordered;
      ASSERT_TRUE(std::ranges::none_of(positions.walks, [&](const MazeWalk& walk) {
        return walk.taken(pair.later) && !walk.taken(pair.first);
      }));
    }
  }
  EXPECT_GT(std::min({out_of_reach, unneeded, ordered}), 30U);
}

}  // namespace
}  // namespace wend::testing
