#include <gtest/gtest.h>

#include "board/levels.hpp"
#include "support/mazes.hpp"

namespace wend::testing {
namespace {

/// Where the walker ends, or why it cannot.
std::string outcome(const std::string& rows, const std::string& letters) {
  const Maze maze = drawn(rows);
  MazeWalk walk(maze);
  const Verdict verdict = walk.follow(route_of(letters));
  return verdict.broken_step ? verdict.reason : to_string(walk.walkers().front());
}

TEST(BoardRules, ACrateIsPushedOneAtATime) {
  EXPECT_EQ(outcome("@$..>", "ee"), "2,0");
  EXPECT_EQ(outcome("@$$.>", "e"),
            "the crate at 1,0 cannot be pushed east: there is another crate at 2,0");
  EXPECT_EQ(outcome("@$#>", "e"), "the crate at 1,0 cannot be pushed east: there is a wall at 2,0");
  EXPECT_EQ(outcome("@$h>", "e"),
            "the crate at 1,0 cannot be pushed east: key h at 2,0 is in the way");
  EXPECT_EQ(outcome("@h$H.>", "ee"), "2,0");
  EXPECT_EQ(outcome("@k$D.>", "ee"),
            "the crate at 2,0 cannot be pushed east: door D at 3,0 has not been opened yet");
  EXPECT_EQ(outcome("@$!>", "e"),
            "the crate at 1,0 cannot be pushed east: crates cannot enter the reset at 2,0");
}

TEST(BoardRules, PitsWaterAndFragileFloor) {
  EXPECT_EQ(outcome("@O>", "e"), "there is a pit at 1,0");
  EXPECT_EQ(outcome("@$O.>", "eee"), "3,0");
  EXPECT_EQ(outcome("@w>f", "e"), "there is water at 1,0: it needs a crate, or key f");
  EXPECT_EQ(outcome("@fw.>", "eee"), "3,0");
  EXPECT_EQ(outcome("@$w.>f", "eee"), "3,0");
  EXPECT_EQ(outcome("@%.>", "eew"), "there is a pit at 1,0, where the floor broke");
  EXPECT_EQ(outcome("@%!>", "eew"), "1,0");
}

TEST(BoardRules, ASlideIsOneStep) {
  EXPECT_EQ(outcome("@~~.>", "e"), "3,0");
  EXPECT_EQ(outcome("@~~$.>", "e"), "2,0");
  EXPECT_EQ(outcome("@S#>|#E~.", "e"), "3,1");
  EXPECT_EQ(outcome("@EW>", "e"), "a walker that enters 1,0 would never come to rest");
  EXPECT_EQ(outcome("@1#2>", "e"), "3,0");

  const Maze maze = drawn("@$~~O>");
  MazeWalk walk(maze);
  ASSERT_FALSE(walk.take({Direction::east}));
  EXPECT_EQ(walk.walkers().front(), (Place{1, 0}));
  EXPECT_EQ(walk.moves().size(), 4U);
  EXPECT_EQ(walk.crates().front(), std::nullopt);
  EXPECT_FALSE(walk.is_pit({4, 0}));
}

TEST(BoardRules, GatesFollowSwitchesAndPlates) {
  EXPECT_EQ(outcome("s@R>", "e"), "the gate at 2,0 is shut while lever is off");
  EXPECT_EQ(outcome("@sR>", "ee"), "2,0");
  EXPECT_EQ(outcome("@sR>", "ewee"), "the gate at 2,0 is shut while lever is off");
  EXPECT_EQ(outcome("@Tt.>", "eew"), "the gate at 1,0 is shut while trap is on");
  EXPECT_EQ(outcome("@_B>", "ee"), "2,0");
  EXPECT_EQ(outcome("@_.B>", "eee"),
            "the gate at 3,0 is shut unless the plate at 1,0 bears a crate or a walker");
  EXPECT_EQ(outcome("_$@B>", "wee"), "3,0");
}

TEST(BoardRules, SlotsCombinedDoorsAndChests) {
  EXPECT_EQ(
      outcome("@acA>", "eee"),
      "door A at 3,0 is locked: it needs key a, which was given up for another in the slot coat");
  EXPECT_EQ(outcome("@L>ha", "e"), "door L at 1,0 is locked: it needs key h or key a");
  EXPECT_EQ(outcome("@aL>h", "ee"), "2,0");
  EXPECT_EQ(outcome("@hV>f", "ee"), "door V at 2,0 is locked: it needs key h and key f");
  EXPECT_EQ(length(solve(drawn("k@KH>")).route), 5U);
}

TEST(BoardRules, GoalsAndTheLimitOnSteps) {
  EXPECT_EQ(length(solve(drawn("h.@hf>", "goal = 'kinds'")).route), 2U);
  EXPECT_EQ(length(solve(drawn("@.h>", "goal = ['keys', 'home']")).route), 4U);
  EXPECT_EQ(length(solve(drawn("@$.x$>", "goal = 'targets'")).route), 2U);
  EXPECT_EQ(length(solve(drawn("@..>", "max_steps = 3")).route), 3U);
  const Maze tight = drawn("@..>", "max_steps = 2");
  EXPECT_EQ(solve(tight).reason, "the shortest route has 3 steps, and at most 2 are allowed");
  EXPECT_EQ(check(tight, route_of("eee")).reason, "a route may have at most 2 steps");
}

TEST(BoardRules, AnOrderOfKeysIsFollowed) {
  const Maze maze = drawn("h.@$O.f.k>", "goal = 'keys'");
  EXPECT_EQ(check_order(maze, {"h", "f", "k"}).route.size(), 10U);
  EXPECT_EQ(check_order(maze, {"f", "k", "h"}).route.size(), 14U);
  const OrderVerdict in_passing = check_order(maze, {"h", "k", "f"});
  EXPECT_EQ(in_passing.route.size(), 10U);
  EXPECT_EQ(in_passing.legs.back().steps, 0U);
  EXPECT_EQ(check_order(drawn("h.@%f>", "goal = 'keys'"), {"f", "h"}).reason,
            "leg 2, to key h at 0,0, is blocked: no way that keeps to the order leads there");
}

TEST(BoardRules, DistancesSayWhatTheyAssume) {
  EXPECT_EQ(distances(drawn("@$O.>")).assumed, "no crate is in the way and every pit is filled");
  EXPECT_THROW((void)distances(drawn("@~.>")), Error);
}

}  // namespace
}  // namespace wend::testing
