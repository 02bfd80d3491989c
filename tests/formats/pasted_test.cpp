// Maps as programs print them, spreadsheets save them and people paste them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/text.hpp"
#include "support/puzzles.hpp"
#include "wend/read.hpp"

namespace wend {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Texts = std::vector<std::string>;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

/// The map with "/" after each row, and then the notes; or else the error.
std::string reading_of(const std::string& text, ReadOptions options = {}) {
  std::string notes;
  options.on_note = [&](const std::string& note) { notes += "\n" + note; };
  try {
    std::string map = to_text(read_maze({text, "m"}, options));
    std::ranges::replace(map, '\n', '/');
    return map + notes;
  } catch (const Error& error) {
    return error.what();
  }
}

std::string map_read_from(const std::string& text, const ReadOptions& options = {}) {
  const std::string reading = reading_of(text, options);
  return reading.substr(0, reading.find('\n'));
}

struct Layout {
  std::string before;
  std::string row_opening;
  std::string quote;
  std::string between_cells;
  std::string row_closing;
  std::string between_rows;
  std::string after;

  [[nodiscard]] std::string of(const Texts& rows) const {
    Texts lines;
    for (const std::string& row : rows) {
      Texts cells;
      for (const char cell : row) cells.push_back(quote + cell + quote);
      lines.push_back(row_opening + join(cells, between_cells) + row_closing);
    }
    return before + join(lines, between_rows) + after;
  }
};

const std::vector<Layout> layouts{
    {"", "", "", " ", "", "\n", "\n"},
    {"", "  ", "", " ", " ", "\r\n", "\r\n"},
    {"", "", "", "   ", "", "\n", ""},
    {"", "", "", " ", "", "\n\n", ""},
    {"Level 2\n", "", "", " ", "", "\n", "\nShortest: 12\n"},
    {"", "", "", "\t", "", "\n", "\n"},
    {"", "\t\t", "", "\t", "\t", "\n", "\n"},
    {"", "", "", ",", "", "\n", "\n"},
    {"", "", "", ", ", ",", "\n", "\n"},
    {"sep=;\n", "", "", ";", "", "\r\n", "\r\n"},
    {"My maze,,,\n,,,\n", ",", "", ",", ",,", "\n", "\n,,,\n"},
    {"", "", "\"", ",", "", "\n", "\n"},
    {"", "", "'", " ", "", "\n", "\n"},
    {"Here:\n```csv\n", "", "", ",", "", "\n", "\n```\nThanks\n"},
    {"[", "[", "\"", ",", "]", ",", "]"},
    {"Input: grid = [", "[", "\"", ",", "]", ",", "]\nOutput: [\"e\",\"e\"]\n"},
    {"", "[", "'", ", ", "]", "\n", "\n"},
    {"[", "[", "'", " ", "]", "\n ", "]\n"},
    {"array([", "[", "'", ", ", "]", ",\n       ", "], dtype='<U1')\n"},
    {"[", "[", "", ", ", "]", ", ", "]\n"},
    {"char grid[9][9] = {\n", "  {", "'", ", ", "}", ",  // a row\n", "\n};\n"},
    {"char[][] g = {", "new char[]{", "'", ",", "}", ",\n", "};"},
    {"{", "\"", "", "", "\"", ", ", "}"},
    {"#include <vector>\nint main() {\n  vector<string> grid{\n", "\"", "", "", "\"",
     ", /* a row */\n", "};\n  solve(grid);\n}\n"},
    {"String[] grid = new String[]{", "\"", "", "", "\"", ",", "};"},
    {"var grid = List.of(", "\"", "", "", "\"", ", ", ");"},
    {"char[][] g = {", "\"", "", "", "\".toCharArray()", ",\n", "};"},
    {"let maze = vec![", "\"", "", "", "\"", ",\n", ",\n];"},
    {"maze = [  # the first\n", "list(\"", "", "", "\")", ",  # a row\n",
     "\n]\nprint(solve(maze))"},
    {"{", "\"", "", "", "\"s", ", ", "}"},
    {"{", "L\"", "", "", "\"", ", ", "}"},
    {"{\"grid\": [", "\"", "", "", "\"", ", ", "], \"expected\": 2}"},
    {"{\n  \"name\": \"cave\",\n  \"grid\": [\n    ", "\"", "", "", "\"", ",\n    ",
     "\n  ],\n  \"steps\": 2\n}\n"},
    {"{\n  \"id\": 1,\n  \"tags\": [\"easy\", \"small\"],\n  \"start\": [1, 1],\n  \"map\": [", "[",
     "\"", ", ", "]", ", ", "]\n}"},
    {"Try ```", "", "", "", "", "\n", "``` please"},
    {"level = (", "'", "", "", "'", ",\n", ")"},
    {"testcase:\n[", "\"", "", "", "\"", ",", "]\nExpected: 2\n"},
    {"Why does [", "\"", "", "", "\"", ",", "] fail (twice)?"},
    {"[", "", "", "", "", ", ", "]"},
    {"", "\"", "", "", "\"", ",\n", "\n"},
    {"String s = ", "\"", "", "", "\\n\"", " +\n", ";\n"},
    {"\"", "", "", "", "", "\\n", "\\n\""},
    {"grid = \"\"\"\\\n", "", "", "", "", "\n", "\n\"\"\"\n"},
    {"```python\ngrid = '''", "", "", "", "", "\n", "'''.split()\n```\n"},
    {"auto grid = R\"(\n", "", "", "", "", "\n", "\n)\";"},
    {"const grid = `\n", "", "", "", "", "\n", "`;"},
    {"```", "", "", "", "", "\n", "```"},
    {"Try this: ```", "", "", "", "", "\n", "``` please"},
    {"```\n", "", "", "", "", "\n", "```\n"},
    {"Run:\n```sh\nwend solve\n```\non\n```\n", "", "", "", "", "\n", "\n```\n"},
};

TEST(Pasted, EveryLayoutOfAnyMapReadsAsTheCleanOne) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const int width = random.between(3, 9);
    Texts rows(random.between(3, 6), std::string(width, '#'));
    const int border = round % 2;
    for (int y = border; y < std::ssize(rows) - border; ++y) {
      for (int x = border; x < width - border; ++x) rows[y][x] = "###....aAb>"[random.below(11)];
    }
    rows[1][1] = '@';
    if (border == 0) rows[1][0] = '.';
    for (const Layout& layout : layouts) {
      const std::string text = layout.of(rows);
      EXPECT_EQ(map_read_from(text), join(rows, "/") + "/") << text;
    }
    if (HasFailure()) break;
  }
}

TEST(Pasted, SaysHowTheCellsWereParted) {
  EXPECT_THAT(reading_of("@ . a\n"), StartsWith("@.a/\nm:1:1: read as cells parted by spaces"));
  EXPECT_THAT(reading_of("@;;a\n"), StartsWith("@.a/\nm:1:1: read as cells parted by semicolons"));
  EXPECT_EQ(reading_of("@ . a\n", {.separator = Separator::none}), "@...a/");
  EXPECT_EQ(reading_of("@   a\n", {.separator = Separator::space}), "@.a/");
  EXPECT_THAT(reading_of("@,a\n", {.separator = Separator::none}), HasSubstr("unknown symbol"));
}

TEST(Pasted, TellsSpacesThatPartCellsFromFloor) {
  const TextPairs cases{
      {"# # # # #\n# @   a #\n# # # # #\n", "#####/#@.a#/#####/"},
      {"    # # #\n# # # a #\n# @     #\n# # # # #\n", "..###/###a#/#@..#/#####/"},
      {"# # # #\n# @  a #\n# # # #\n", "####/#@a#/####/"},
      {"@ # a\nb A c\n", "@#a/bAc/"},
      {"b A @ a\n", "b.A.@.a/"},
      {"@   a\nb   c\n", "@...a/b...c/"},
      {"#######\n#@ # a#\n# # # #\n#######\n", "#######/#@.#.a#/#.#.#.#/#######/"},
      {"@. a\n. ..\n", "@..a/..../"},
      {"a  @\n. . \n", "a..@/..../"},
      {"a .  @\n", "a....@/"},
      {"# a .  @ #\n", "#a.@#/"},
      {"a .  @\n. . .\n. # .\n", "a.@/.../.#./"},
  };
  for (const auto& [text, map] : cases) EXPECT_EQ(map_read_from(text), map) << text;
  for (const std::string text : {"b A @ a\n", "a .  @\n"})
    EXPECT_THAT(reading_of(text), HasSubstr("give --separator space")) << text;
  for (const std::string text : {"# @ a #\n", "@ a\n# b\n", "# # #\n@   a\n# # #\n",
                                 "@ .   a\n. . . .\n", "# # # #\n# @.a #\n# . . #\n# # # #\n"}) {
    EXPECT_THAT(reading_of(text), HasSubstr("may be floor, or may only part the cells")) << text;
  }
}

TEST(Pasted, SkipsATitleOfAnyWidth) {
  for (const std::string title : {"Input",   "Caves",      "CAVES",    "Big cave",
                                  "Cave",    "Level 1",    "# Maze",   "MyMap",
                                  "map.txt", "Cave\n====", "地下室",   "Lair!",
                                  "Dark\n",  "n = 5",      "Case #1:", "2 5",
                                  "5x2",     "1\n2 5",     "2\n5",     "Sample Input\n2 5 1"}) {
    EXPECT_THAT(reading_of(title + "\n@...b\n.###.\n"), StartsWith("@...b/.###./\nm:1:1: skipped"))
        << title;
  }
  EXPECT_THAT(reading_of("@...b\n.###.\nSolve\n"), StartsWith("@...b/.###./\nm:3:1: skipped"));
  for (const std::string title : {"BigCave", "old.txt"})
    EXPECT_EQ(map_read_from(title + "\n@.....b\n"), "@.....b/") << title;
  EXPECT_EQ(map_read_from("@.a\nend\n"), "@.a/");
  EXPECT_THAT(reading_of("1 3\n@ . a\n"), StartsWith("@.a/\nm:1:1: skipped the size line"));
}

TEST(Pasted, SkipsATitleAsWideAsTheMap) {
  const TextPairs cases{{"AdventOfCode", "@..........a"},
                        {"## Map", "@....a"},
                        {"### Cave", "@......a"},
                        {"Ex1", "@.a"},
                        {"No. 1", "@...a"},
                        {"地下室", "@.a"},
                        {"Пещера", "@....a"},
                        {"Café", "@..a"}};
  for (const auto& [title, row] : cases)
    EXPECT_THAT(reading_of(concat(title, '\n', row)),
                StartsWith(row + "/\nm:1:1: skipped the title"));
  for (const std::string row : {"a1b", "ab1", "A.1", "aéb", "墙墙墙", "┌─┐"})
    EXPECT_THAT(reading_of(row + "\n@.a\n"), HasSubstr("unknown symbol")) << row;
}

TEST(Pasted, FindsTheRowsAnywhereInAJsonObject) {
  for (const std::string text :
       {R"({"name":"cave","grid":["@.a"]})", R"({"rows":1,"cols":3,"grid":["@.a"]})",
        R"({"id": 1, "input": {"tiles": [["@", ".", "a"]]}})",
        "{\n \"name\": \"cave\",\n \"grid\": [\n  \"@.a\"\n ]\n}"})
    EXPECT_THAT(reading_of(text), AllOf(StartsWith("@.a/\n"), HasSubstr("skipped the text before")))
        << text;
  EXPECT_THAT(reading_of(R"({"tags":["@.a"],"levels":[]})"), HasSubstr("needs a legend"));
}

TEST(Pasted, KeepsARowOfLetters) {
  for (const std::string row :
       {"abcde", "aAbBc", "ABCDE", "edcba", "faced", "Aaced", "ab.cd", "a b c"}) {
    std::string map = row + "/@...b/.###./";
    std::ranges::replace(map, ' ', '.');
    EXPECT_EQ(reading_of(row + "\n@...b\n.###.\n"), map);
  }
}

TEST(Pasted, KeepsARowOfTheFirstKeysAndDoors) {
  EXPECT_EQ(map_read_from("Acd\n@.g\n"), "Acd/@.g/");
  EXPECT_EQ(map_read_from("BadDec\n@....g\n"), "BadDec/@....g/");
}

TEST(Pasted, SaysWhenItKeepsARowThatIsSpeltLikeWords) {
  for (const std::string text : {"#cave\n@...b\n", "Go\n@b\n", "Ex. A\n@...b\n", "AoC\n@.a\n",
                                 "Bad\n@.a\n", "tmp\n@.a\n", "myCave\n@....a\n"}) {
    EXPECT_THAT(reading_of(text),
                AllOf(HasSubstr("\nm:1:1: read \""), HasSubstr("if it is a title")));
    EXPECT_EQ(reading_of(text, {.separator = Separator::none}), map_read_from(text));
  }
}

TEST(Pasted, KnowsAHeaderOfThreeColumns) {
  EXPECT_EQ(map_read_from("0,1,2\n@,.,a\n.,.,.\n"), "@.a/.../");
  EXPECT_THAT(reading_of("A,B,C\n@,.,a\n.,.,.\n"),
              AllOf(StartsWith("ABC/@.a/.../"), HasSubstr("if it names the columns")));
}

TEST(Pasted, RefusesWhatIsUnclearOrCut) {
  const TextPairs cases{
      {"caves\n@...b\n", "m:1:1: \"caves\" may be a title or a row"},
      {"Cave\n@.ce\n.a..\n", "m:1:1: \"Cave\" may be a title or a row"},
      {"Oola\n@..b\n", "m:1:1: \"Oola\" may be a title or a row"},
      {"@..g\nAecb\n", "m:2:1: \"Aecb\" may be a title or a row"},
      {"#c#a\naeb@\nAoad\n", "m:3:1: \"Aoad\" may be a title or a row"},
      {"# cave\n@....b\n", "m:1:1: \"# cave\" may be a title or a row"},
      {"```bAa\n@..```\n", "m:1:4: this may name a language or be a row"},
      {"g[0] = \"@.a\";\ng[1] = \"bAc\";\n", "m:2:9: this may be another row"},
      {"4 5\n#####\n#@.a#\n#####\n", "m:1:1: this size line says \"4 5\", but 3 rows of 5 cells"},
      {"A,B,C,D\n@,.,.,a\n.,.,.,.\n", "m:1:1: this line may name the columns"},
      {"#,#,#,#\n#,@,#\n#,#,#,#\n",
       "m:2:6: this row is cut short: it has 3 cells where line 1 has 4"},
      {"@,.,a\n\n@,.,b\n", "m:2:1: an empty line inside the map"},
      {"#,#,#\n@,?,a\n", "m:2:3: unknown symbol \"?\""},
      {"#,#,#\n@,10,a\n", "m:2:3: unknown symbol \"10\""},
      {"?,?,?\n@,.,a\n", "m:1:1: unknown symbol \"?\""},
      {"[['@','a'],\n ['.','.'],\n", "m:2:12: expected another row or the closing bracket"},
      {"grid = {\"@a\",\n\"..\",", "m:1:8: this list lacks its closing bracket"},
      {"a = [\"@.a\"]\nb = [\"@.b\"]\n", "m:2:5: a second list"},
      {"['@', 'a']\n['.', '.']\n\n['@', 'b']\n['.', '.']\n", "m:4:1: a second list"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(reading_of(text), StartsWith(message)) << text;
  EXPECT_EQ(reading_of("caves\n@...b\n", {.separator = Separator::none}), "caves/@...b/");
}

TEST(Pasted, TakesNoTitleForAListOrAFence) {
  for (const std::string title : {"Level (\"a.b.\")", "`first.txt`", "[1, 2]", "It's \"@home\""}) {
    EXPECT_EQ(map_read_from(title + "\n####\n#@a#\n####\n"), "####/#@a#/####/") << title;
  }
}

TEST(Pasted, FindsATownInAFence) {
  for (const std::string text :
       {"Try this town:\n\n```toml\nwidth = 3\nheight = 2\n```\nIt's hard, if x = 2.\n",
        "```sh\nwend count t\n```\non\n```\nwidth = 3\nheight = 2\n```\n```\n4 routes\n```\n",
        "Try ```toml\nwidth = 3\nheight = 2\n```", "```width = 3\nheight = 2```",
        "width = 3\n```\nheight = 2\n```\n"}) {
    const Town town = std::get<Town>(read_puzzle({text}));
    EXPECT_EQ(town.exit, (Place{2, 1})) << text;
  }
}

TEST(Pasted, TellsWordsRoundATownFromMistypedLines) {
  const std::string town = "width = 3\nheight = 2\n";
  for (const std::string words :
       {"Try this town:\n\n", "My town\n", "Can you find the exit?\n", "thanks\n"}) {
    for (const std::string& text : {words + town, town + words}) {
      std::string note;
      const Puzzle puzzle =
          read_puzzle({text}, {.on_note = [&](const std::string& said) { note = said; }});
      EXPECT_EQ(std::get<Town>(puzzle).exit, (Place{2, 1})) << text;
      EXPECT_THAT(note, HasSubstr("skipped the words"));
    }
  }
  for (const std::string line :
       {"target 4\n", "Target: min.\n", "traget min\n", "revisit\n", "goal 4\n", "[toll\n",
        "east x\n", "and then\ntarget = 1\nso\nexit = 1,1\n"}) {
    EXPECT_THAT(reading_of(town + line), HasSubstr("not valid TOML")) << line;
  }
}

TEST(Pasted, NamesAFormatThatIsNotRead) {
  const TextPairs cases{
      {"[gd_scene format=3]\n\n[node name=\"A\"]\nscript = 1\n", "a Godot scene"},
      {"levels:\n  - |\n    W W W\n    W A g\n", "YAML"},
      {"; Engine configuration file.\nconfig_version=5\n", "a Godot project"},
      {"width: 3\nheight: 3\n", "YAML"},
      {"%YAML 1.1\n%TAG !u! tag\n", "a Unity scene"},
      {R"({"data":[0],"events":[null],"tilesetId":1,"width":1})", "an RPG Maker map"},
      {"return {\n  luaversion = \"5.1\",\n  width = 3,\n}", "a Tiled map exported as Lua"},
      {"PK\x03\x04", "a zip archive"},
      {"\xFF\xD8\xFF\xE0", "a JPEG picture"},
  };
  for (const auto& [text, name] : cases) {
    EXPECT_THAT(reading_of(text),
                AllOf(StartsWith("m: this is " + name), HasSubstr("does not read; ")));
  }
  EXPECT_EQ(map_read_from("map: |\n  ####\n  #@a#\n  ####\n"), "####/#@a#/####/");
  EXPECT_THAT([] { (void)read_maze({"map: |\n  ####\n  #@a#\n  ####\n", "m.yml"}); },
              ::testing::ThrowsMessage<Error>(HasSubstr("this is YAML")));
  EXPECT_EQ(map_read_from("BM@.a"), "BM@.a/");
}

}  // namespace
}  // namespace wend
