#include "wend/explain.hpp"

#include <gtest/gtest.h>

#include "board/levels.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/exhaustive/search.hpp"
#include "support/board_levels.hpp"
#include "support/seeds.hpp"

namespace wend::testing {
namespace {

std::string stuck(const Maze& maze) { return find_softlock(maze).reason; }

std::vector<Place> places_with(const MazeReport& report, const std::string& code) {
  std::vector<Place> places;
  for (const Finding& finding : report.findings) {
    if (finding.code == code)
      places.insert(places.end(), finding.places.begin(), finding.places.end());
  }
  return places;
}

TEST(BoardReport, SaysWhatTheFatalStepDid) {
  EXPECT_EQ(stuck(drawn(".....#>|..$@.#.|._...B.")),
            "step 2 pushes the crate at 1,1 against the wall; from then on the exit at 6,0 is "
            "behind the gate at 5,2, and no crate can reach its plate at 1,2");
  EXPECT_EQ(stuck(drawn("c@a.A>")),
            "step 3 gives up key a for key c at 0,0; from then on the exit at 5,0 is behind door A "
            "at 4,0, which needs key a, and none is left");
  EXPECT_EQ(
      stuck(drawn(".%@.>")),
      "step 2 breaks the floor at 1,0; from then on the exit at 4,0 is beyond the pit at 1,0");
  EXPECT_EQ(stuck(drawn(".tT@.>")),
            "step 2 turns trap on at 1,0; from then on the exit at 5,0 is behind the gate at 2,0, "
            "which nothing opens");
  EXPECT_EQ(stuck(drawn("2#1@.>")),
            "step 1 takes the warp at 2,0 to 0,0; from then on the exit at 5,0 is sealed off: no "
            "way leads there, even with every door open");
  EXPECT_EQ(stuck(drawn(".....|.x$@.|.x$.>", "goal = 'targets'")),
            "step 2 pushes the crate at 1,1 against the wall; from then on no crate can reach the "
            "target at 1,1");
}

TEST(BoardReport, SaysWhyALevelCannotBeSolved) {
  EXPECT_EQ(solve(drawn("@.O>")).reason, "the exit at 3,0 is beyond the pit at 2,0");
  EXPECT_EQ(solve(drawn("@$#|#>#")).reason,
            "the exit at 1,1 is behind the crate at 1,0, which cannot be pushed out of the way");
  EXPECT_EQ(solve(drawn("sH@R>")).reason,
            "the exit at 4,0 is behind the gate at 3,0, whose switch at 0,0 is behind door H at "
            "1,0, which needs key h, and there is none");
  EXPECT_EQ(solve(drawn("@acA>")).reason,
            "the exit at 4,0 is behind door A at 3,0, which needs key a, and no route gets there "
            "with that in hand");
  EXPECT_EQ(solve(drawn("@sRr>")).reason,
            "the exit at 4,0 is behind the gate at 3,0, which is shut whenever a walker stands "
            "before it");
  EXPECT_EQ(solve(drawn("@~~.|#>##")).reason,
            "the exit at 1,1 is beside the ice at 1,0, where walkers slide past");
  EXPECT_EQ(solve(drawn("$.x@>", "goal = 'targets'")).reason,
            "no crate can reach the target at 2,0");
}

TEST(BoardReport, CountsTheCratesThatCanStillMove) {
  EXPECT_EQ(solve(drawn("x$$.x.|...$..|@....>", "goal = 'targets'")).reason,
            "the crates at 1,0 and 2,0 can reach no target, which leaves 1 crate for 2 targets");
}

TEST(BoardReport, RunningOutOfStepsIsNoSoftLock) {
  EXPECT_EQ(length(find_softlock(drawn(".<..@>", "max_steps = 3")).route), 3U);
  const MazeReport report = explain(drawn(".<..@>", "max_steps = 2"));
  EXPECT_EQ(report.softlock.outcome, SoftLock::Outcome::none);
  EXPECT_EQ(explain(drawn("@..>", "max_steps = 2")).solvable, false);
}

TEST(BoardReport, FindsWhatNoSolutionNeeds) {
  const MazeReport report = explain(drawn("_$@$O.>|B.s.###|R######"));
  EXPECT_EQ(places_with(report, "unneeded-crate"), (std::vector<Place>{{1, 0}}));
  EXPECT_EQ(places_with(report, "unneeded-plate"), (std::vector<Place>{{0, 0}}));
  EXPECT_EQ(places_with(report, "unneeded-switch"), (std::vector<Place>{{2, 1}}));
}

TEST(BoardReport, IsTrueOfRandomLevels) {
  const Limits limits;
  int unneeded = 0;
  for (const std::uint64_t seed : seeds(300)) {
    const Maze maze = random_board_level(seed);
    const MazeReport report = explain(maze);
    Budget budget(limits);
    ASSERT_EQ(report.solvable, exhaustive::solve(maze, budget).route.has_value()) << seed;
    const Referee referee(maze);
    const auto covered = exhaustive::exact_coverage(referee, referee.start(), 20'000, budget);
    const std::vector<Place> lost = places_with(report, "unreachable");
    for (std::size_t key = 0; covered && key < maze.keys.size(); ++key) {
      const bool named = std::ranges::count(lost, maze.keys[key].place) > 0;
      ASSERT_TRUE(named || covered->covers_key(referee, referee.start(), key)) << seed;
    }
    for (const Place crate : report.solvable == true ? maze.crates : std::vector<Place>{}) {
      Maze without = maze;
      std::erase(without.crates, crate);
      const bool spare = exhaustive::solve(without, budget).route.has_value();
      ASSERT_EQ(std::ranges::count(places_with(report, "unneeded-crate"), crate) > 0, spare)
          << seed;
      unneeded += spare ? 1 : 0;
    }
  }
  EXPECT_GT(unneeded, 20);
}

}  // namespace
}  // namespace wend::testing
