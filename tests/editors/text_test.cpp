// Legends on text maps.
#include "editors/reading.hpp"
#include "support/mazes.hpp"

namespace wend::testing {
namespace {

const std::string basics = "wall = '#'\nfloor = '.'\nstart = '@'\nexit = '$'\n";

std::optional<std::size_t> steps(const std::string& map, const std::string& rules) {
  return plain_fewest_steps(level_of(map, basics + rules));
}

TEST(TextLegend, GivesEachRuleOfKeys) {
  EXPECT_EQ(steps("@kD.D$", "keys.a = { key = 'k', door = 'D' }"), 5);
  EXPECT_EQ(steps("@kDD$", "keys.a = { key = 'k', door = 'D', spent = true }"), std::nullopt);
  EXPECT_EQ(steps("@kDE$", "keys.a = { key = 'k', door = 'DE', spent = true, wide = true }"), 4);
  EXPECT_EQ(steps("k.@kD$", "keys.a = { key = 'k', door = 'D', needs = 2 }"), 7);
  EXPECT_EQ(steps("kk@kD$", "keys.a = { key = 'k', door = 'D', needs = 'all' }"), 7);
  EXPECT_EQ(steps("@D$", "keys.a = { door = 'D', in_hand = 1 }"), 2);
}

TEST(TextLegend, ANearbyKeyIsSolidUnlessItSaysNot) {
  EXPECT_EQ(steps("#b#\n@.B\n##$", "keys.a = { key = 'b', door = 'B', nearby = true }"), 3);
  EXPECT_EQ(steps("@b$", "keys.a = { key = 'b', nearby = true }"), std::nullopt);
  EXPECT_EQ(steps("@b$", "keys.a = { key = 'b', nearby = true, solid = false }"), 2);
}

TEST(TextLegend, ReadsPortalsAndOneWayCells) {
  EXPECT_EQ(steps("@1#12#2$", "portals = '123'"), 3);
  EXPECT_EQ(steps("@>$", "one_way = { east = '>' }"), 2);
  EXPECT_EQ(steps("$>@", "one_way = { east = '>' }"), std::nullopt);
  EXPECT_EQ(steps("@.#.$", "portals = [[1, 0], [3, 0]]"), 2);
}

TEST(TextLegend, TakesAnySymbolsAndNamesThingsByThem) {
  const Maze maze = level_of("🧙·🗝️🚪🏁\n██*██",
                             "wall = '█*'\nfloor = '·'\nstart = '🧙'\nexit = '🏁'\n"
                             "keys.gold = { key = '🗝', door = '🚪' }");
  EXPECT_EQ(sketch(maze), "@.aA>/#####/");
  EXPECT_EQ(maze.keys.at(0).name, "🗝");
  EXPECT_EQ(maze.doors.at(0).name, "🚪");
  EXPECT_EQ(maze.kinds.at(0).name, "gold");
}

TEST(TextLegend, RefusesASymbolOfSeveralCodePoints) {
  const std::vector<std::array<std::string, 2>> cases{
      {"'🧙\u200D♂'", "zero-width joiner"},
      {"'👍🏽'", "skin tone"},
      {"'🇳🇴'", "flag"},
      {"'e\u0301'", "combining mark"},
      {"{ symbol = '1\uFE0F\u20E3' }", "combining mark"}};
  for (const auto& [symbol, cause] : cases) {
    EXPECT_THAT(refusal("@$", concat(basics, "ignore = ", symbol)),
                AllOf(HasSubstr("legend:5:10: a symbol must be one code point"), HasSubstr(cause)));
  }
  EXPECT_EQ(sketch("@❤\uFE0F$", basics + R"(ignore = "❤\uFE0F")"), "@.>/");
}

TEST(TextLegend, TrimmedBlanksAreWallsIfASpaceIsOne) {
  EXPECT_EQ(sketch("@..\n.\n. $", "wall = ' '\nfloor = '.'\nstart = '@'\nexit = '$'"),
            "@../.##/.#>/");
}

TEST(TextLegend, ALostExitDoesNotPassInSilence) {
  std::string notes;
  const ReadOptions options{.on_note = [&](const std::string& note) { notes += note; }};
  level_of("@$", basics, options);
  EXPECT_EQ(notes, "");
  level_of("@.", basics + "goal = 'keys'", options);
  EXPECT_THAT(notes,
              AllOf(HasSubstr("nothing to do"), ::testing::Not(HasSubstr("lacks the exit"))));
  level_of("@.", basics, options);
  EXPECT_THAT(notes, HasSubstr("lacks the exit"));
  EXPECT_THAT(refusal("@aA.", draft_legend({"@aA.>"})), HasSubstr("the goal is an exit"));
}

TEST(TextLegend, OptionsReplaceStartExitAndGoal) {
  const Maze maze = level_of("....", basics, {.start = Place{3, 0}, .exit = Place{1, 0}});
  EXPECT_EQ(sketch(maze), ".>.@/");
  EXPECT_EQ(maze.goal, (Goal{.keys = false, .exit = true}));
  EXPECT_EQ(level_of("@$", basics + "goal = ['Keys', 'exit']").goal, (Goal{.exit = true}));
  EXPECT_EQ(level_of("@$", basics + "goal = 'exit'", {.goal = Goal{}}).goal, Goal{});
}

TEST(TextLegend, RefusesWithPlaceAndCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {"@.a$", "", "map:1:3: unknown symbol \"a\"; legend does not name it"},
      {"@1$", "portals = '1'", "map:1:2: \"1\" at 1,0 is a portal with 1 end"},
      {"@111$", "portals = '1'", "map:1:4:"},
      {"@$", "keys.a = { key = '.' }", "legend:5:18: the symbol \".\" has two meanings"},
      {"@$", "keys.a = { key = 'k', door = 'k' }", "two meanings"},
      {"@$", "ice = 'a-f'\npits = 'A-F'", "write { range = "},
      {"@$", "keys.a = { key = 'a-z', door = 'A-Z', in_pairs = true }", "write { range = "},
      {"@b$", "keys.a = { key = 'a-f' }", "write { range = \"a-f\" }"},
      {"@0$", "ice = '0'\npits = '10'", "\"10\" is split into its characters"},
      {"@$", "undecided = { class = 'Up', optional = true }", "meaning of class \"Up\";"},
      {"@$", "keys.a = { key = 'k', spend = true }", "legend:5:23: unknown key \"spend\""},
      {"@$", "keys.a = { key = 'k', needs = 0 }", "\"needs\" must be a whole number from 1"},
      {"@$", "keys.a = { key = 'k', solid = true }", "needs `nearby = true`"},
      {"@$", "keys.a = {}", "must have a `key` or a `door`"},
      {"@$", "goal = 'gold'", "unknown goal \"gold\""},
      {"@$", "version = 2", "version"},
      {"@$", "one_way = { up = '^' }", "unknown key \"up\""},
      {"@$", "open = [5, 5]", "legend:5:8: the place 5,5 is outside the map"},
      {"@$", "open = { optional = true }", "must say what to look for"},
      {"@$", "open = { class = 'Door' }", "this selector is for a Tiled or LDtk map"},
      {"@.", "goal = 'exit'", "the goal is an exit, but the maze has none"},
      {".$", "", "has no start"},
      {"@..\n.$", "", "cut short"},
      {"@" + std::string(1025, 'k'), "keys.a = { key = 'k' }", "1025 keys; the limit is 1024"},
      {"@@@@@@@@@$", "", "9 walkers; the limit is 8"},
  };
  for (const auto& [map, rules, cause] : cases) {
    EXPECT_THAT(refusal(map, basics + rules), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace wend::testing
