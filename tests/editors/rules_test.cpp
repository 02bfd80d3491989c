// The rules that change the board, and the ways to pair things, as legends give them.
#include "editors/facts.hpp"
#include "editors/reading.hpp"

namespace wend::testing {
namespace {

using Places = std::vector<Place>;

const std::string plain = "extends = 'plain'\n";
const std::string ends = "start = [0, 0]\nexit = 'Exit'\n";

std::optional<std::size_t> fewest(const Maze& maze) {
  const Solution solution = solve(maze);
  return solution.status == Status::solved ? std::optional(solution.route->size()) : std::nullopt;
}

std::optional<std::size_t> fewest(const std::string& map, const std::string& rules) {
  return fewest(level_of(map, plain + rules));
}

TEST(Extends, StartsFromAPlainMazeAndWhatIsNamedWins) {
  EXPECT_EQ(facts_of(level_of("#@a.A b>", plain)), facts_of(read_maze({"#@a.A b>"})));
  EXPECT_EQ(fewest("0aAeE.1", "start = '0'\nexit = '1'"), 6);
  EXPECT_EQ(fewest("@aAO>", "floor = 'O'"), 4);
  EXPECT_EQ(fewest("@aAA>", "keys.a.spent = true"), std::nullopt);
  EXPECT_EQ(level_of("@aA>", plain).kinds.size(), 1);
  EXPECT_THAT(refusal("@>", "extends = 'base.toml'"),
              HasSubstr("legend:1:11: a legend can extend only"));
  EXPECT_THAT(refusal(corridor({}), plain), HasSubstr("only a text map"));
}

TEST(Ranges, StandForEachSymbolAndADashInAStringStaysOne) {
  const std::string letters =
      "start = '0'\nexit = '1'\n[keys.letters]\nin_pairs = true\n"
      "key.range = 'a-f'\ndoor.range = 'A-F'";
  EXPECT_EQ(fewest(level_of("0aAeE1", letters)), 5);
  EXPECT_EQ(fewest(level_of("0aE1", letters)), std::nullopt);
  EXPECT_EQ(sketch("@159>", plain + "wall.range = ['0-4', '9-9']\nfloor = '5'"), "@#.#>/");
  EXPECT_EQ(sketch("@1-3>", plain + "wall = '1-3'"), "@###>/");
  EXPECT_THAT(refusal("@2>", plain + "wall = '1-3'"), HasSubstr("unknown symbol"));
}

TEST(BoardRules, EachHasItsEntry) {
  EXPECT_EQ(fewest("@$O>", "crates = '$'\npits = 'O'"), 3);
  EXPECT_EQ(fewest("@.O>", "pits = 'O'"), std::nullopt);
  EXPECT_EQ(fewest("@$.x", "crates = '$'\ntargets = 'x'"), 2);
  EXPECT_EQ(fewest("a%@A>", "fragile = '%'"), std::nullopt);
  EXPECT_EQ(fewest("!a%@A>", "fragile = '%'\nresets = '!'"), 8);
  EXPECT_EQ(fewest("@~~~>", "ice = '~'"), 1);
  EXPECT_EQ(fewest("@EES\n###>", "belts = { east = 'E', south = 'S' }"), 1);
  EXPECT_EQ(fewest("@1#2>", "warps = [{ from = '1', to = '2' }]"), 2);
  EXPECT_EQ(fewest("@2#1>", "warps = { from = '1', to = '2' }"), std::nullopt);
  EXPECT_EQ(fewest("@..>", "max_steps = 2"), std::nullopt);
  EXPECT_EQ(fewest("aa@b", "goal = ['kinds', 'home']"), 4);
}

TEST(BoardRules, GatesHaveEachTrigger) {
  EXPECT_EQ(fewest("@sR>", "gates.g = { switch = 's', shut = 'R' }"), 3);
  EXPECT_EQ(fewest("@R>", "gates.g = { switch = 's', shut = 'R', on = true }"), 2);
  EXPECT_EQ(fewest("@tuT>", "gates.g = { set = 't', clear = 'u', open = 'T' }"), 4);
  EXPECT_EQ(fewest("@tT>", "gates.g = { set = 't', clear = 'u', open = 'T' }"), std::nullopt);
  EXPECT_EQ(fewest("@.R>\n#s##", "gates.g = { switch = 's', shut = 'R', nearby = true }"), 3);
  EXPECT_EQ(fewest("@__B>", "gates.g = { plate = '_', shut = 'B' }"), std::nullopt);
  EXPECT_EQ(fewest("@__B>", "gates.g = { plate = '_', shut = 'B', needs = 1 }"), 4);
  EXPECT_EQ(fewest("@sRQ>",
                   "[gates]\ng = { switch = 's', shut = 'R' }\nh = { switch = 's', shut = 'Q' }"),
            4);
}

TEST(BoardRules, KeysHaveSlotsCombinationsAndChests) {
  EXPECT_EQ(fewest("@abA>", "keys = { a.slot = 'coat', b.slot = 'coat' }"), std::nullopt);
  EXPECT_EQ(fewest("a@L>", "keys.ledge = { door = 'L', any_of = ['a', 'z'] }"), 4);
  EXPECT_EQ(fewest("a@L>", "keys.ledge = { door = 'L', all_of = ['a', 'z'] }"), std::nullopt);
  const std::string chest = "keys = { a.door = '=', b.key = '=' }";
  EXPECT_EQ(fewest("@a=B>", chest), 4);
  EXPECT_EQ(fewest("@=B>", chest), std::nullopt);
}

TEST(BoardRules, ASymbolMayBeAGroundAndWhatStandsOnIt) {
  const Maze maze = level_of("+*w&", plain +
                                         "start = '+'\ncrates = '*'\ntargets = '+*'\npits = 'w'\n"
                                         "ice = '&'\nkeys.fins = { key = '&', door = 'w' }");
  EXPECT_EQ(maze.targets, (Places{{0, 0}, {1, 0}}));
  EXPECT_EQ(maze.crates, (Places{{1, 0}}));
  EXPECT_EQ(maze.doors.at(0).cells, maze.pits);
  EXPECT_EQ(Places{maze.keys.at(0).place}, maze.ice);
  EXPECT_EQ(maze.goal, (Goal{.keys = false, .targets = true}));
}

TEST(BoardRules, AContradictionIsRefusedWhereItStands) {
  const std::vector<std::array<std::string, 3>> cases{
      {"@>", "gates.g = { plate = '_', switch = 's', shut = 'B' }",
       "legend:2:26: \"g\" is on exactly while"},
      {"@>", "gates.g = { plate = '_', on = true, shut = 'B' }", "both `plate` and `on`"},
      {"@>", "gates.g = { switch = 's' }", "legend:2:11: \"g\" must have gates"},
      {"@>", "gates.g = { switch = 's', shut = 'B', needs = 2 }",
       "legend:2:47: `needs` counts plates"},
      {"@>", "gates.g = { shut = 'B', open = 'B' }", "two meanings, gates.g.shut and gates.g.open"},
      {"@_B>", "gates.g = { plate = '_', shut = 'B', needs = 2 }",
       "legend:2:11: the gates \"g\" need 2"},
      {"@>", "warps = [{ from = '1' }]", "legend:2:10: this warp has no end"},
      {"@1>", "warps = { from = '1', to = '2' }", "map:1:2: \"1\" at 1,0 is a warp with no end"},
      {"@122>", "warps = { from = '1', to = '2' }", "more than one end, at 2,0 and 3,0"},
      {"@>", "ice = '~'\npits = '~'", "has two meanings, pits and ice"},
      {"@>", "wall = '$'\ncrates = '$'", "has two meanings, wall and crates"},
      {"@>", "keys.l = { door = 'L', any_of = 'hook' }",
       "legend:2:10: \"l\" names \"hook\", which is no kind"},
      {"@>", "keys.l = { door = 'L', any_of = 'a', key = '1' }", "has no keys of its own"},
      {"@>", "keys = { a.spent = true, l = { door = 'L', all_of = 'a' } }", "which is spent"},
      {"@>", "keys = { a.any_of = 'b', b.any_of = 'a' }", "legend:2:"},
      {"@>", "goal = 'home'", "legend:2:8: the goal home goes with another"},
      {"@>", "wall.range = 'z-a'", "a first and a last symbol"},
      {"@@!>", "resets = '!'", "at 2,0 works for one walker only"},
  };
  for (const auto& [map, rules, cause] : cases) {
    EXPECT_THAT(refusal(map, plain + rules), HasSubstr(cause)) << rules;
  }
}

TEST(BoardRules, AMapMayCarryItsLegend) {
  const std::string level = "@~~>\n\n--- legend ---\nextends = 'plain'\nice = '~'\n";
  EXPECT_EQ(read_maze({level}).ice.size(), 2);
  EXPECT_EQ(sketch(level, plain + "wall = '~'"), "@##>/");
  EXPECT_THAT([&] { (void)read_maze({level + "pit = 'O'", "level"}); },
              ::testing::ThrowsMessage<Error>(HasSubstr("level:6:1: unknown key")));
}

TEST(BoardRules, SelectorsPaintFloorsInLayers) {
  const std::string map =
      tmx(6, 1,
          csv_layer("Ice", "1,1,1,1,1,1") + csv_layer("Holes", "0,1,1,0,0,0") +
              csv_layer("Walls", "0,0,0,1,0,0") + csv_layer("Belts", "0,0,0,0,2147483649,0") +
              objects(object(1, "Bridge", {2, 0}) + object(2, "Exit", {5, 0})));
  const Maze maze = level_of(map, ends +
                                      "ice = 'Ice'\npits = 'Holes'\nwall = 'Walls'\n"
                                      "belts.east = 'Belts'\nopen = 'Bridge'");
  EXPECT_EQ(maze.ice, (Places{{0, 0}, {2, 0}, {5, 0}}));
  EXPECT_EQ(maze.pits, (Places{{1, 0}}));
  EXPECT_EQ(maze.belts.at(0).direction, Direction::west);
}

TEST(Pairing, ASwitchMayWorkSeveralGroupsOfGates) {
  const std::string gates = ends + "[gates.g]\nswitch = 'Lever'\nshut = 'Gate'\n";
  const Maze matched = level_of(corridor({{"Lever", "net", "1,2"},
                                          {"Lever", "net", "2"},
                                          {"Gate", "net", "1"},
                                          {"Gate", "net", "2"}}),
                                gates + "match = 'net'");
  ASSERT_EQ(matched.gates.size(), 2);
  EXPECT_EQ(matched.gates[0].switches, (Places{{1, 0}}));
  EXPECT_EQ(matched.gates[1].switches, (Places{{1, 0}, {2, 0}}));
  EXPECT_EQ(fewest(level_of(corridor({{"Lever", "to", "2"}, {"Gate"}}), gates + "link = 'to'")), 3);
  EXPECT_EQ(
      fewest(level_of(corridor({{"Lever", "to", "2"}, {"Gate"}, {"Gate"}}), gates + "link = 'to'")),
      std::nullopt);
}

TEST(Pairing, WarpsFindTheirEnds) {
  const std::string warps = ends + "[warps]\nfrom = 'Hole'\n";
  const std::string linked = corridor({{"Hole", "to", "4"}, {"Hole", "to", "3"}, {"Mat"}, {"Mat"}});
  EXPECT_EQ(fewest(level_of(linked, warps + "to = 'Mat'\nlink = 'to'")), 2);
  EXPECT_THAT(refusal(linked, warps + "to = 'Mat'"), HasSubstr("more than one end"));
  const std::string matched = corridor({{"Hole", "n", "a"}, {"Mat", "m", "b"}, {"Mat", "m", "a"}});
  EXPECT_EQ(fewest(level_of(matched, warps + "to = 'Mat'\nmatch = { from = 'n', to = 'm' }")), 2);
  EXPECT_EQ(fewest(level_of(corridor({{"Hole", "at", "2,0"}}), warps + "link = 'at'")), 1);
}

TEST(Pairing, AFieldMayHoldAListAndSeveralFieldsMustAgree) {
  const std::string keys = ends + "[keys.k]\nkey = 'Key'\ndoor = 'Door'\n";
  const auto steps = [&](const std::vector<std::vector<std::string>>& things,
                         const std::string& rule) {
    return fewest(level_of(corridor(things), keys + rule));
  };
  EXPECT_EQ(steps({{"Key", "n", "1, 2"}, {"Door", "n", "1"}, {"Door", "n", "2"}}, "match = 'n'"),
            4);
  // Places are no lists.
  EXPECT_EQ(steps({{"Key", "n", "1,2"}, {"Door", "n", "1,2"}, {"Door", "n", "2,1"}}, "match = 'n'"),
            std::nullopt);
  const std::vector<std::vector<std::string>> shared{
      {"Key", "n", "1,2"}, {"Door", "n", "1"}, {"Door", "n", "2"}, {"Key", "n", "2"}};
  EXPECT_EQ(steps(shared, "match = 'n'"), 5);
  EXPECT_EQ(steps(shared, "match = 'n'\nneeds = 'all'"), std::nullopt);
  const std::vector<std::vector<std::string>> one_short{{"Key", "n", "1"}, {"Door", "n", "1,2"}};
  EXPECT_EQ(steps(one_short, "match = 'n'"), 3);
  EXPECT_THAT(refusal(corridor(one_short), keys + "match = 'n'\nneeds = 'all'"),
              HasSubstr("there is no key for \"2\""));
  EXPECT_THAT(
      refusal(corridor({{"Key"}, {"Key", "n", "1"}, {"Door", "n", "1"}}), keys + "match = 'n'"),
      HasSubstr("its \"n\" is not set"));
  std::string notes;
  (void)level_of(corridor({{"Key", "n", "01"}, {"Door", "n", "1"}}), keys + "match = 'n'",
                 {.on_note = [&](const std::string& note) { notes += note; }});
  EXPECT_THAT(notes, HasSubstr("does not match a key's \"01\""));
  EXPECT_THAT(refusal(corridor(shared), keys + "match = 'n'\nspent = true"),
              HasSubstr("not supported"));
  const std::vector<std::vector<std::string>> rooms{{"Key", "n", "1", "room", "a"},
                                                    {"Door", "n", "1", "room", "b"}};
  EXPECT_EQ(steps(rooms, "match = ['n']"), 3);
  EXPECT_EQ(steps(rooms, "match = ['n', 'room']"), std::nullopt);
}

TEST(Pairing, ADoorThatIsLinkedToNothingStaysShut) {
  const std::string map = corridor({{"Key", "to", "2"}, {"Door"}, {"Door", "locked", "true"}});
  const std::string legend = ends + "keys.k = { key = 'Key', door = 'Door', link = 'to' }\n";
  std::string notes;
  const ReadOptions options{.on_note = [&](const std::string& note) { notes += note; }};
  EXPECT_EQ(sketch(map, legend, options), "@kKU>/");
  EXPECT_THAT(notes, HasSubstr("at 3,0 (id 3) is paired with nothing"));
  EXPECT_EQ(sketch(map, legend + "floor = 'Door'", options), "@kK.>/");
  EXPECT_THAT(notes, HasSubstr("is locked and paired with nothing"));
}

TEST(BoardRules, EachFamilyHasAnExample) {
  for (const auto& [name, steps] :
       {std::pair{"quarry", 21}, {"sluice", 22}, {"rink", 13}, {"wardrobe", 26}, {"rafters", 35}}) {
    EXPECT_EQ(fewest(std::get<Maze>(load_puzzle(concat("example:", name)))), steps) << name;
  }
}

}  // namespace
}  // namespace wend::testing
