#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "formats/document.hpp"
#include "support/mazes.hpp"
#include "support/puzzles.hpp"
#include "wend/read.hpp"

namespace wend {
namespace {

using testing::error_of;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

const std::string three_by_three = "width = 3\nheight = 3\n";

Town town_of(const std::string& text, const ReadOptions& options = {}) {
  return std::get<Town>(read_puzzle({text, "t"}, options));
}

std::string town_error(const std::string& text, const ReadOptions& options = {}) {
  return error_of([&] { return town_of(text, options); });
}

const std::string full_town = R"(width = 4
height = 3
start = [0, 1]
exit = [2, 2]
opening = "en"
initial = "-1/2"
target = "<=7"

[toll]
east = "+2"
west = "-2"
north = "/2"
south = "*3+1"

[streets]
"2,1 east" = "closed"
"3,2 west" = "-7"
)";

TEST(TownText, ReadsEveryKeyAndWritesItBack) {
  const Town town = town_of(full_town);
  EXPECT_EQ(town.start, (Place{0, 1}));
  EXPECT_EQ(town.exit, (Place{2, 2}));
  EXPECT_EQ(town.opening, testing::route_of("en"));
  EXPECT_EQ(town.initial, Number(-1) / 2);
  EXPECT_EQ(town.target, (Target{Target::Kind::at_most, 7}));
  EXPECT_EQ(town.toll({{0, 0}, Direction::south}), (Toll{3, 1}));
  EXPECT_EQ(town.toll({{3, 2}, Direction::west}), (Toll{1, -7}));
  EXPECT_FALSE(town.is_open({{3, 1}, Direction::west}));
  EXPECT_EQ(to_text(town), full_town);
}

TEST(TownText, ReadsItAsPeopleTypeIt) {
  const std::string typed =
      "```toml\r\n#.@.#\r\nVersion = 1\r\nWIDTH = “4”\r\n  Height=3.0 # it's “three”\r\n"
      "start = 0,1\rexit = '(2, 2)’\nopening = [\"East\",\n ‘N’]\ninitial = −0.5\ntarget = ≤ 7\n"
      "Toll = { EAST = 2, west = “−2”, north = ÷2, south = \"\"\"× 3 + 1\"\"\" }\n"
      "[Streets]\n“2, 1 East” = CLOSED\n\"(3,2) w\" = -7\n```\n\x1A";
  EXPECT_EQ(to_text(town_of(typed)), full_town);
  const Town windows = town_of(three_by_three + "toll.east = \x93\xD7" + "2\x94\n");
  EXPECT_EQ(windows.toll({{}, Direction::east}), (Toll{2, 0}));
}

TEST(TownText, KeepsNumbersExact) {
  const std::string hundred(100, '9');
  for (const auto& [written, value] : Cases{{"0.1", "1/10"},
                                            {"1_000", "1000"},
                                            {"25e-3", "1/40"},
                                            {"-1.5E+2", "-150"},
                                            {"0xff", "255"},
                                            {"7/2", "7/2"},
                                            {hundred, hundred}}) {
    EXPECT_EQ(to_string(town_of(three_by_three + "initial = " + written).initial), value);
  }
}

TEST(TownText, ADefaultExitFollowsTheSize) {
  const ReadOptions eight{.width = 8, .height = 7};
  EXPECT_EQ(town_of(three_by_three, eight).exit, (Place{7, 6}));
  EXPECT_EQ(town_of(full_town, eight).exit, (Place{2, 2}));
  ReadOptions small{.width = 2, .height = 2};
  EXPECT_THAT(town_error(three_by_three + "opening = 'ee'", small),
              StartsWith("t:3:11: the opening cannot be walked"));
  small.opening = Route();
  EXPECT_EQ(town_error(three_by_three + "opening = 'ee'", small), "no error");
  EXPECT_THAT(town_error(three_by_three, {.start = Place{3, 0}}), StartsWith("t: the start 3,0"));
}

TEST(TownText, NamesThePlaceAndTheCause) {
  const Cases cases{
      {"openning = 'e'", R"(t:3:1: unknown key "openning"; did you mean "opening"?)"},
      {"colour = 1", "t:3:1: unknown key \"colour\"; the keys are width,"},
      {"'clé' = 1", "t:3:1: unknown key \"clé\""},
      {"target = '1'é", "t:3:13: not valid TOML"},
      {"initial = \f", "t:3:11: "},
      {"Width = 4", "t:3:1: \"width\" is given twice"},
      {"width = 4", "t:3:9: not valid TOML"},
      {"version = 2\nnovelty = 1", "t:3:11: version 2 of this format"},
      {"start = [1]", "t:3:9: \"start\" must be a place"},
      {"exit = [3, 0]", "t:3:8: the exit 3,0 is outside"},
      {"opening = 'eq'", "t:3:11: in the opening: \"q\" is not a step"},
      {"initial = 1,000", "t:3:11: \"1,000\" is not a number"},
      {"initial = nan", "t:3:11: \"nan\" is not a number"},
      {"initial = 1e100", "t:3:11: the number is too long; the limit is 100 digits"},
      {"target = true", "t:3:10: \"target\" must be a string"},
      {"target = \"0", "t:3:10: this string lacks its closing quote"},
      {"toll = 2", "t:3:8: \"toll\" must be a table"},
      {"toll = { west = '×1', east = '/0' }", "t:3:30: the toll \"/0\" is a division by zero"},
      {"[toll]\ntarget = 1", "t:4:1: unknown key \"target\" in \"toll\"; move it above"},
      {"[streets]\n'1,1' = 'closed'", "t:4:1: \"1,1\" is not a street"},
      {"[streets]\n'2,1 east' = '+1'", "t:4:1: the street \"2,1 east\" is outside"},
      {"[streets]\n'1,1 e' = 1\n'1,1 east' = 2", "t:5:1: the street \"1,1 east\" is given twice"},
      {"[streets]\n'1,1 e' = 'close'", R"(t:4:11: "close" is not a toll; did you mean "closed"?)"},
      {R"("\u001b[2J" = 1)", "t:3:1: unknown key \"<U+001B>[2J\""},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(town_error(three_by_three + text), StartsWith(message));
  }
  EXPECT_THAT(town_error("height = 3"), StartsWith("t:1:1: a town needs a width"));
  EXPECT_THAT(town_error("width = 65\nheight = 1"), HasSubstr("limit of 64"));
  EXPECT_THAT(town_error("wall = 'w'"), HasSubstr("this is a legend"));
}

std::string repeated(const std::string& piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

TEST(Document, NestsUpToTheLimit) {
  const auto forms = [](int depth) {
    return std::vector{"a = " + repeated("[", depth) + repeated("]", depth),
                       "a = " + repeated("{b = ", depth) + "1" + repeated("}", depth),
                       repeated("a.", depth) + "a = 1", "[" + repeated("a.", depth - 1) + "a]"};
  };
  const auto error = [](const std::string& text) {
    return error_of([&] { return read_document({text}); });
  };
  for (const std::string& text : forms(64)) EXPECT_EQ(error(text), "no error");
  for (const int depth : {65, 100'000}) {
    for (const std::string& text : forms(depth)) EXPECT_THAT(error(text), HasSubstr("limit is 64"));
  }
}

TEST(Document, LeavesStringsAsTheyAre) {
  const Node root = read_document({"z = \"#“\\\"”\"\nY = '''\n```\n['''\nx = [TRUE, 012]"});
  ASSERT_EQ(root.items.size(), 3);
  EXPECT_EQ(root.items[0].as_text(), "#“\"”");
  EXPECT_EQ(root.find("y")->as_text(), "```\n[");
  EXPECT_TRUE(root.find("x")->one_or_many().at(0)->as_bool());
  EXPECT_EQ(root.find("x")->one_or_many().at(1)->as_text(), "012");
  EXPECT_THAT(error_of([] { return read_document({"floor = .#"}); }), HasSubstr("in quotes"));
}

std::string route_text(const std::string& text, const Puzzle& puzzle, std::size_t walkers = 1) {
  return to_string(read_route({text}, puzzle), walkers);
}

TEST(RouteText, ReadsEveryNotation) {
  const Puzzle town = town_of(three_by_three);
  for (const std::string text :
       {"eeswn", "E E S W N\r\n", "e,e|s, w;n", "RRDLU", "rrdlu", ">>v<^", "→→↓←↑", "1:ees 1: wn",
        "East east, SOUTH left up", "['e', 'e', \"s\", “w”, 'n']", "e->e->s->w->n",
        "```\nees\nwn\n```", "0,0 1,0 2,0 2,1 1,1 1,0", "1,0\n2,0\n2,1\n1,1\n1,0\n",
        "[[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [1, 0]]",
        "(0,0) -> (1,0) → (2,0) > (2,1)-(1,1)|(1,0)"}) {
    EXPECT_EQ(route_text(text, town), "eeswn") << text;
  }
  EXPECT_EQ(route_text(" \n", town), "");
  EXPECT_EQ(route_text("0,0 -1,0", town), "w");
}

TEST(RouteText, FollowsSeveralWalkersAndPortals) {
  Maze maze = read_maze({"@.....@\n......a"});
  for (const std::string text : {"1:e 2:sw 1:s", "1: 1,0 2: 6,0 6,1 5,1 1: 1,1", "1,0 6,1 5,1 1,1",
                                 "0,0 1,0 6,0 6,1 5,1 1,0 1,1"}) {
    EXPECT_EQ(route_text(text, maze, 2), "1:e 2:sw 1:s") << text;
  }
  maze.portals.push_back({{1, 0}, {3, 1}});
  for (const std::string text : {"1,0 4,1", "3,1 4,1", "0,0 1,0 3,1 4,1"}) {
    EXPECT_EQ(route_text(text, maze), "ee") << text;
  }
}

TEST(RouteText, NamesThePlaceAndTheCause) {
  const Puzzle maze = read_maze({"@.a.@.@"});
  const Cases cases{
      {"ee\nwx", "r:2:2: \"x\" is not a step"},
      {"3e", "r:1:1: this may be a count or a walker's number"},
      {"1,0 e", "r:1:5: a route is directions or places"},
      {"e → s", "r:1:3: a route is arrows or letters"},
      {"0:e", "r:1:1: there is no walker 0"},
      {"4: 1,0", "r:1:4: there is no walker 4"},
      {"0,0 1,1", "r:1:5: 1,1 is not one step from 0,0"},
      {"1,0 1,0", "r:1:5: 1,0 is not one step"},
      {"0,0 1", "r:1:5: this place lacks its second number"},
      {"5,0", "r:1:1: several walkers could go to 5,0"},
      {"99999999999,0", "r:1:1: this number is too large"},
  };
  for (const auto& [text, message] : cases) {
    const Source source{text, "r"};
    EXPECT_THAT(error_of([&] { return read_route(source, maze); }), StartsWith(message));
  }
}

}  // namespace
}  // namespace wend
