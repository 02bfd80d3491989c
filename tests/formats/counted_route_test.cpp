#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "wend/read.hpp"

namespace wend {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The route and then any note, or else the error.
std::string route_reading(const std::string& text, const Puzzle& puzzle, std::size_t walkers = 1) {
  std::string notes;
  try {
    const Route route =
        read_route({text, "r"}, puzzle, [&](const std::string& note) { notes += "\n" + note; });
    return to_string(route, walkers) + notes;
  } catch (const Error& error) {
    return error.what();
  }
}

const Town open_town{.width = 5, .height = 5, .exit = {4, 4}};

TEST(CountedRoute, ReadsCountsBeforeOrAfterTheirSteps) {
  for (const std::string text : {"2E 3S W",
                                 "E2 S3 W",
                                 "2e3sw",
                                 "E:2 S:3 W:1",
                                 "east: 2, south: 3, west",
                                 "Go 2 east, then 3 south and 1 west.",
                                 "2 east. 3 south. West.",
                                 "E 2 then S 3 then W 1.",
                                 "e2s3w1",
                                 "R2,D3,L",
                                 "2 east, 3 south, west",
                                 "east 2, south 3, west",
                                 "E 2\nS 3\nW 1\n",
                                 "2 E 3 S W",
                                 "2> 3v <",
                                 "→2 ↓3 ←",
                                 "2xE 3×S W",
                                 "E x2, S x3, W",
                                 "e*2 s*3 w",
                                 "[('E', 2), ('S', 3), ('W', 1)]",
                                 "(2, e) (3, s) (1, w)",
                                 "2E-3S-1W",
                                 "2E -> 3S -> W",
                                 "2 steps east, 3 steps south, 1 step west",
                                 "e 1(e2(s)s)w",
                                 "e(e)1 (s)3 w"}) {
    EXPECT_EQ(route_reading(text, open_town), "eesssw") << text;
  }
  EXPECT_EQ(route_reading("2(e2s)", open_town), "essess");
  EXPECT_EQ(route_reading("1: 2e 2: w2 1:s", read_puzzle({"@....@"}), 2), "1:ee 2:ww 1:s");
}

TEST(CountedRoute, RefusesACountThatIsUnclear) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"e2s", "r:1:2: this count may belong"},
      {"e 1,0", "r:1:5: a count of steps must be at least 1"},
      {"e 1,1", "r:1:5: this count has no direction"},
      {"1 ee 2 ss", "r:1:1: a count goes with one step"},
      {"1. e\n2. s", "r:1:2: \".\" is not a step"},
      {"e1.5s", "r:1:3: \".\" is not a step"},
      {"e moves", "r:1:3: \"m\" is not a step"},
      {"2 ee.", "r:1:1: a count goes with one step"},
      {"2(es", "r:1:1: this count has no direction, or its bracket is not closed"},
      {"9999(s 9999e)", "r:1:1: the route is too long; with counts the limit is 10000000"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(route_reading(text, open_town), StartsWith(message)) << text;
  EXPECT_THAT(route_reading("2e3", open_town), HasSubstr("two counts"));
}

TEST(CountedRoute, SuggestsRowsAndColumnsSwapped) {
  const std::string hint = "look like (row, column)";
  EXPECT_THAT(route_reading("(0,1) (0,2) (0,3)", read_puzzle({"#@.a"})), HasSubstr(hint));
  EXPECT_THAT(route_reading("0,0 0,1 0,2", read_puzzle({"@.a\n..."})), HasSubstr(hint));
  EXPECT_EQ(route_reading("0,0 1,0 2,0", read_puzzle({"@.a\n...\n..."})), "ee");
  EXPECT_EQ(route_reading("0,0 0,1", read_puzzle({"@.a\n..."})), "s");
}

TEST(CountedRoute, SuggestsTheOpening) {
  const Puzzle town = load_puzzle("example:pilgrim");
  const std::string hint = "lack the town's opening; put ee in front";
  EXPECT_THAT(route_reading("ssseennnwswwwssseeee", town), HasSubstr(hint));
  EXPECT_THAT(route_reading("2,0 2,1 2,2", town), HasSubstr(hint));
  EXPECT_EQ(route_reading("eesn", town), "eesn");
}

TEST(CountedRoute, FollowsPlacesOverIce) {
  Maze maze = read_maze({"@...a"});
  maze.ice = {{1, 0}, {2, 0}};
  for (const std::string text : {"0,0 3,0 4,0", "1,0 4,0", "0,0 1,0 2,0 3,0 4,0"}) {
    EXPECT_EQ(route_reading(text, maze), "ee") << text;
  }
}

}  // namespace
}  // namespace wend
