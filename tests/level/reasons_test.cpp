// The sentences that say why a level cannot be finished, and the counting behind some of them.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "level/positions.hpp"
#include "level/random_levels.hpp"
#include "maze/landmarks/key_count.hpp"
#include "maze/landmarks/successors.hpp"
#include "maze/names.hpp"
#include "maze/tiles.hpp"
#include "support/mazes.hpp"
#include "wend/explain.hpp"

namespace wend::testing {
namespace {

using Rows = std::vector<std::string>;

Maze exit_level(const Rows& rows) {
  Maze maze = level_of(rows);
  maze.goal = {.keys = false, .exit = true};
  return maze;
}

/// "[code] message" for each finding that does not follow from another.
Rows findings_of(const Maze& maze) {
  Rows lines;
  for (const Finding& finding : explain(maze).findings) {
    if (finding.follows_from.empty()) lines.push_back('[' + finding.code + "] " + finding.message);
  }
  return lines;
}

TEST(Reasons, BlameTheOneWayCellOrPortal) {
  EXPECT_EQ(findings_of(exit_level({"$.>.@"})),
            Rows{"[unsolvable] the exit at 0,0 lies beyond the one-way cell at 2,0, which leads "
                 "only east"});
  EXPECT_EQ(solve(exit_level({"@v.$", "#.##"})).reason,
            "the exit at 3,0 lies beyond the one-way cell at 1,0, which leads only south");
  EXPECT_EQ(solve(exit_level({"a.>.@A$"})).reason,
            "the exit at 6,0 lies behind door A at 5,0, whose key a at 0,0 lies beyond the one-way "
            "cell at 2,0, which leads only east");
  EXPECT_EQ(solve(exit_level({"@1$#1"})).reason,
            "the exit at 2,0 lies beyond the portal at 1,0, which takes a walker elsewhere");
  EXPECT_TRUE(solve(exit_level({"$#>.@"})).reason.starts_with("the exit at 0,0 is sealed off"));
}

TEST(Reasons, NameTheChoicesThatExcludeEachOther) {
  EXPECT_EQ(solve(exit_level({"@>k>.", "v###v", "a>...", "####D", "####A", "####$"})).reason,
            "whichever way a player goes, part of the goal is cut off: past the one-way cell at "
            "1,0, key a at 0,2 is out of reach; past the one-way cell at 0,1, key k at 2,0 is out "
            "of reach");
}

TEST(Reasons, AlwaysNameAPlace) {
  int conflicts = 0;
  for (const std::uint64_t seed : seeds(1500)) {
    SCOPED_TRACE(seed);
    Maze maze = random_level(seed);
    // A ledge across the map makes for choices that exclude each other.
    for (int x = 0; seed % 2 == 0 && x < maze.width; ++x) {
      Tile& tile = maze.tiles[maze.width + x];
      if (tile != Tile::wall) tile = Tile::only_south;
    }
    for (const Finding& finding : explain(maze).findings) {
      if (finding.code != "unsolvable") continue;
      ASSERT_FALSE(finding.places.empty());
      ASSERT_TRUE(std::ranges::any_of(finding.places, [&](Place place) {
        return finding.message.find(to_string(place)) != std::string::npos;
      }));
      conflicts += finding.message.starts_with("whichever") ? 1 : 0;
    }
  }
  EXPECT_GT(conflicts, 10);
}

TEST(Reasons, SayWhatIsLeftAfterAFatalStep) {
  EXPECT_EQ(
      find_softlock(exit_level({"kD.@k.D.D$", "####k#####", "####D#####", "####.#####"})).reason,
      "step 3 spends a key on door D at 4,2; from then on the keys run out on every way to "
      "the goal (the doors at 1,0, 6,0 and 8,0 take 3 copies of key k, and only 2 are left)");
  EXPECT_EQ(find_softlock(exit_level({"$D@kD.", "###D##", "###k##"})).reason,
            "step 2 spends a key on door D at 4,0; from then on the exit at 0,0 lies behind door D "
            "at 1,0, whose key k at 3,2 lies behind door D at 3,1, which itself needs such a key");
  EXPECT_EQ(solve(exit_level({"@D$"})).reason,
            "the exit at 2,0 lies behind door D at 1,0, for which there is no key");
}

TEST(Reasons, TellADoorThatLeadsNowhereFromOneWithAWayRound) {
  const auto last = [](const Rows& rows) { return findings_of(level_of(rows)).back(); };
  EXPECT_EQ(last({"@a..$", "##AA#"}),
            "[door-to-nowhere] door A at 2,1 and door A at 3,1 lead nowhere");
  EXPECT_EQ(last({"@a.$", "#..A"}), "[door-to-nowhere] door A at 3,1 leads nowhere");
  EXPECT_EQ(last({"@a.$", "#.#.", "#..A"}), "[bypassed-door] door A at 3,2 can be walked round");
  EXPECT_EQ(findings_of(level_of({"@a#$", "#AAA"})), Rows{});
}

TEST(Reasons, OneCauseGetsOneFinding) {
  const Rows rooms{"@.......", "A#A#A#A#", "e#.#.#$#", "##E#####"};
  EXPECT_EQ(findings_of(exit_level(rooms)),
            Rows{"[unsolvable] the exit at 6,2 lies behind door A at 6,1, for which there is no "
                 "key"});
  Rows codes;  // --deny still finds them
  for (const Finding& finding : explain(exit_level(rooms)).findings) codes.push_back(finding.code);
  EXPECT_EQ(codes, (Rows{"unsolvable", "door-without-key", "unreachable"}));

  EXPECT_EQ(findings_of(exit_level({"@.$", "A#A", "e#.", "##E"})),
            Rows{"[door-without-key] door A at 0,1 and door A at 2,1 have no key, so key e at 0,2 "
                 "and door E at 2,3 are out of reach"});
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(explain(level_of({"$D.@kD."}), {.cancel = &cancel}).findings.size(), 1U);
}

TEST(Reasons, PutAWordBeforeItsNounAndShortenAUuid) {
  Maze maze = exit_level({"@A$a"});
  maze.kinds[0].name = maze.keys[0].name = maze.doors[0].name = "small";
  maze.doors[0].id = "a2f4c5e0-66b0-11ec-9cd7-c721746049b9";
  maze.keys[0].id = "12";
  EXPECT_EQ(solve(maze).reason,
            "the exit at 2,0 lies behind the small door at 1,0 (id a2f4c5e0), whose key at 3,0 (id "
            "12) lies behind that very door");
  EXPECT_EQ(keys_of(maze.kinds[0], 2), "2 small keys");
  EXPECT_EQ(named("key", "BossKey"), "the BossKey");
  EXPECT_EQ(named("door", "key"), "the door");
  EXPECT_EQ(named("key", "red2"), "key red2");
}

/// A corridor that begins with `keys` spent keys, and above it a cupboard for each of `contents`.
Maze cupboards(std::size_t keys, const std::string& contents) {
  Rows rows{std::string(keys + 1, '#'), std::string(keys + 1, '#'), '@' + std::string(keys, 'k')};
  for (const char content : contents) {
    rows[0] += {content, '#'};
    rows[1] += "D#";
    rows[2] += "..";
  }
  return level_of(rows);
}

// A search of the 2^40 sets of doors would pass the limit.
TEST(KeyCount, ProvesAShortageWithoutTryingEveryOrder) {
  const auto reason = [](const Maze& maze) {
    const Limits limits{.memory_bytes = 4U << 20U};
    const MazeReport report = explain(maze, limits);
    EXPECT_EQ(report.solvable, false);
    EXPECT_EQ(std::ranges::count(report.findings, "not-proved", &Finding::code), 0);
    const std::string words = solve(maze, limits).reason;
    return words.substr(std::min(words.find(" more "), words.size()));
  };
  Maze doors = cupboards(39, std::string(40, '.'));
  doors.goal = {.keys = false, .doors = true};
  EXPECT_EQ(reason(doors), " more take 40 copies of key k, and there are only 39)");

  // These doors are needed only for what lies behind them.
  EXPECT_EQ(reason(cupboards(39, std::string(40, 'z'))),
            " more take 40 copies of key k, and there are only 39)");

  Maze either = cupboards(39, std::string(40, 'z'));  // each cupboard gets a second door
  either.tiles.insert(either.tiles.begin(), 2 * static_cast<std::size_t>(either.width), Tile::wall);
  either.origin.y -= 2;
  either.height += 2;
  for (int x = 0; x < either.width; ++x) either.tiles[either.index({x, -2})] = Tile::floor;
  for (int y = -1; y < 2; ++y) either.tiles[either.index({0, y})] = Tile::floor;
  for (Door door : std::vector(either.doors)) {
    door.cells[0].y = -1;
    either.tiles[either.index(door.cells[0])] = Tile::floor;
    either.doors.push_back(door);
  }
  EXPECT_EQ(reason(either),
            " more must be opened; that takes 40 copies of key k, and there are only 39)");

  Maze no_gain = cupboards(19, std::string(20, 'a') + std::string(20, 'k') + '$');
  no_gain.kinds[0].needs = 20;
  no_gain.doors.back().kind = 0;
  no_gain.goal = {.keys = false, .exit = true};
  EXPECT_EQ(
      reason(no_gain),
      " more take 20 copies of key k, and there are only 39, of which 20 each lie behind a further "
      "door)");
}

TEST(KeyCount, NeverGivesUpAPositionThatCanBeWon) {
  const Limits limits;
  Budget budget(limits);
  int shortages = 0;
  for (const std::uint64_t seed : seeds(1500)) {
    SCOPED_TRACE(seed);
    Maze maze = random_level(seed);
    for (KeyKind& kind : maze.kinds) kind.spent = kind.spent || seed % 2 == 0;
    for (std::size_t door = 0; seed % 3 == 0 && door < maze.doors.size(); ++door) {
      maze.doors[door].kind = 0;
    }
    landmarks::Graph graph(maze, budget);
    const landmarks::Rules rules(maze, graph);
    landmarks::KeyCount count(rules, budget);
    landmarks::Successors successors(rules, budget);
    Random random(seed);
    for (std::vector<landmarks::State> path{rules.start()}; !rules.goal_met(path.back());) {
      if (count.shortage(path.back())) {
        ++shortages;
        const Route route = successors.route_along(path, graph);
        ASSERT_FALSE(plain_fewest_steps(walked(maze, route).remainder()));
        break;
      }
      const std::vector<landmarks::Move> moves = successors.moves(path.back());
      if (moves.empty()) break;
      const landmarks::Move move = moves[random.below(moves.size())];
      path.push_back(path.back());
      rules.enter(path.back(), move.walker, move.to);
    }
  }
  EXPECT_GT(shortages, 300);
}

}  // namespace
}  // namespace wend::testing
