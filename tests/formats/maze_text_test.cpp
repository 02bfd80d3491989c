#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "formats/bytes16.hpp"
#include "formats/text_grid.hpp"
#include "maze/rules.hpp"
#include "support/mazes.hpp"
#include "support/puzzles.hpp"
#include "wend/read.hpp"

namespace wend {
namespace {

using ::testing::ElementsAre;
using testing::error_of;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Rows = std::vector<std::string>;

std::string reread(const std::string& text) { return to_text(read_maze({text})); }

std::string maze_error(const std::string& text, const ReadOptions& options = {}) {
  return error_of([&] { return read_maze({text, "m"}, options); });
}

std::string pasted(const Rows& rows, const std::string& before = "",
                   const std::string& after = "\n") {
  std::string text;
  for (const std::string& row : rows) text += before + row + after;
  return text;
}

std::string widened(const std::string& ascii, std::size_t unit, bool big_endian) {
  std::string bytes;
  for (const char byte : ascii) {
    const std::string zeros(unit - 1, '\0');
    bytes += big_endian ? zeros + byte : byte + zeros;
  }
  return bytes;
}

/// The forms that suit a map of any shape.
std::vector<std::string> forms_of(const Rows& rows) {
  const std::string clean = pasted(rows);
  const std::string windows = pasted(rows, "", "\r\n");
  return {clean,
          clean.substr(0, clean.size() - 1),
          windows,
          windows + "\x1A",
          clean + "\x1A\n",
          pasted(rows, "", "\r"),
          pasted(rows, "", "\r\r\n"),
          pasted(rows, "", "\u2028"),
          "\xEF\xBB\xBF" + windows,
          "\xFF\xFE" + widened(windows + "\x1A", 2, false),
          "\xFE\xFF" + widened(clean, 2, true),
          widened(windows, 2, false),
          widened(clean, 2, true),
          widened(clean, 4, false),
          widened(clean, 4, true),
          "\n  \n" + clean + "\t\n\n",
          pasted(rows, "", "  \n"),
          pasted(rows, "\t", "\t\r\n"),
          pasted(rows, "\u00a0\u00a0"),
          "```\n" + clean + "```",
          "Mine:\n\n  ~~~text\n" + pasted(rows, "  ") + "  ~~~\nThanks!\n",
          "[" + pasted(rows, "\"", "\",") + "]",
          "Input: grid = [\n" + pasted(rows, "  '", "',\r\n") + "];\nOutput: 8\n",
          "```python\ngrid=[" + pasted(rows, "“", "”, ") + "]\n```\n"};
}

const Rows cellar{"#######", "#a.@.A#", "#.###b#", "#######"};

RC_GTEST_PROP(MazeText, EveryFormOfAnyMapReadsAsTheCleanOne, ()) {
  const std::size_t width = *rc::gen::resize(100, rc::gen::inRange(1, 50));
  const std::size_t height = *rc::gen::inRange(1, 5);
  const auto cell = rc::gen::elementOf(std::string("#####......abzAZ>"));
  Rows rows = *rc::gen::container<Rows>(height, rc::gen::container<std::string>(width, cell));
  rows[*rc::gen::inRange<std::size_t>(0, height)][*rc::gen::inRange<std::size_t>(0, width)] = '@';
  const Maze expected = testing::maze_of(rows);
  for (const std::string& form : forms_of(rows)) {
    const Maze maze = read_maze({form});
    RC_ASSERT(to_text(maze) == pasted(rows));
    RC_ASSERT(maze.tiles == expected.tiles && maze.goal == expected.goal);
  }
}

TEST(MazeText, HasKindsForItsOwnLettersOnly) {
  const Maze maze = read_maze({"z@Q.zZ"});
  ASSERT_EQ(maze.kinds.size(), 2);
  EXPECT_EQ(maze.kinds[0].name + maze.kinds[1].name, "qz");
  ASSERT_EQ(maze.keys.size(), 2);
  EXPECT_EQ(maze.keys[1].place, (Place{4, 0}));
  EXPECT_EQ(maze.keys[1].kind, 1);
  EXPECT_EQ(maze.doors.at(0).name, "Q");
  EXPECT_EQ(maze.doors.at(0).kind, 0);
}

TEST(MazeText, SkipsATitleWithANote) {
  for (const std::string title :
       {"Level 3: the cellar\n\n", "Cellar\n", "Cellars\n", "The end.\n", "# Day 18\n", "x\n",
        "### Maze ###\n\n", "size = 7\n", "[Level]\n", "Cave\n====\n", "Caf\xE9\n", "地下室\n",
        "Meet me @ the cellar\n"}) {
    Rows notes;
    const ReadOptions options{.on_note = [&](const std::string& note) { notes.push_back(note); }};
    EXPECT_EQ(to_text(read_maze({title + pasted(cellar, "  "), "m"}, options)), pasted(cellar));
    EXPECT_THAT(notes, ElementsAre(StartsWith("m:1:1: skipped the title"))) << title;
  }
}

/// The notes on reading a text, which must give that map.
Rows notes_on(const std::string& text, const std::string& map) {
  Rows notes;
  const ReadOptions options{.on_note = [&](const std::string& note) { notes.push_back(note); }};
  EXPECT_EQ(to_text(read_maze({text, "m"}, options)), map) << text;
  return notes;
}

TEST(MazeText, SkipsWordsUnderAWalledMap) {
  const std::string map = pasted(cellar);
  for (const std::string words : {"Part Four", "Shortest path is 8 steps\nThanks!\n", "Cellars"}) {
    const std::string text = map + words;
    EXPECT_THAT(notes_on(text, map), ElementsAre(StartsWith("m:5:1: skipped the text under")));
    EXPECT_THAT(notes_on("Cellar\n" + text, map),
                ElementsAre(StartsWith("m:1:1: skipped the title"), StartsWith("m:6:1: skipped")));
  }
  EXPECT_THAT(notes_on("###\n#@#\n#>#\n\nThe end", "###\n#@#\n#>#\n"),
              ElementsAre(StartsWith("m:5:1:")));
  for (const std::string whole : {"###\n#@#\n#.#\nabc\n", ".@.\n...\n###\nabc\n"}) {
    EXPECT_THAT(notes_on(whole, whole), ElementsAre());
  }
}

TEST(MazeText, SkipsTheMarksOfAQuoteOnlyBesideAWall) {
  const std::string map = pasted(cellar);
  for (const std::string mark : {"> ", ">> ", "> > ", "  >     "}) {
    EXPECT_THAT(notes_on(pasted(cellar, mark), map), ElementsAre(HasSubstr("quotes each row")));
  }
  EXPECT_EQ(reread("You wrote:\n> Cellar\n>\n" + pasted(cellar, "> ") + "\nNice!\n"), map);
  EXPECT_EQ(reread("> ```\n" + pasted(cellar, "> ") + "> ```\n"), map);
  EXPECT_THAT(notes_on("> @.\n> .a\n", ">.@.\n>..a\n"), ElementsAre(HasSubstr("part of the map")));
  EXPECT_THAT(notes_on("####\n> @#\n####\n", "####\n>.@#\n####\n"), ElementsAre());
}

TEST(MazeText, NotesAnOpenBottomAndNothingToDo) {
  const auto notes = [](const std::string& map) { return notes_on(map, map); };
  EXPECT_THAT(notes("#####\n#@.a#\n#.#.#\n"),
              ElementsAre(StartsWith("m:3:1: the map is walled on three")));
  EXPECT_THAT(notes("####\n#@.#\n####\n"), ElementsAre(HasSubstr("nothing to do")));
  for (const std::string map :
       {"####\n#@.#\n##>#\n", "####\n#a.#\n#@##\n", "####\n#@a.\n#..#\n", "@a\n"}) {
    EXPECT_THAT(notes(map), ElementsAre());
  }
}

TEST(MazeText, TakesNoRowForATitle) {
  for (const std::string map : {"abc\n.@.\n...\n...\n", "abc\n###\n.@.\n...\n",
                                "@ab\n###\n#c#\n###\n", "..a\n###\n#@#\n###\n"}) {
    EXPECT_EQ(reread(map), map);
  }
  EXPECT_THAT(maze_error("###?###\n" + pasted(cellar)), StartsWith("m:1:4: unknown symbol"));
  EXPECT_THAT(maze_error("Level 3\n####\n#@.a?\n#..#\n####\n"), StartsWith("m:3:5: unknown"));
}

TEST(MazeText, TellsSpacesThatAreFloorFromMargins) {
  EXPECT_EQ(reread("@ a  \n### #\nb A B\n"), "@.a..\n###.#\nb.A.B\n");
  EXPECT_EQ(reread("  @ a   \n  ### # \n    A B \n"), "@.a..\n###.#\n..A.B\n");
  EXPECT_EQ(reread("@#a\n   \n###\n"), "@#a\n...\n###\n");
  EXPECT_EQ(reread(R"([" @# ", "   a"])"), ".@#.\n...a\n");
  EXPECT_EQ(reread("###   \n#@###\n#..a# \n#####\n"), "#####\n#@###\n#..a#\n#####\n");
}

TEST(MazeText, MendsWhatCopyingDoesToLines) {
  EXPECT_EQ(reread(pasted(cellar, "    ").substr(4)), pasted(cellar));
  EXPECT_EQ(reread(pasted(cellar, "", "\n\n")), pasted(cellar));
  EXPECT_EQ(reread(pasted(cellar) + "```\n"), pasted(cellar));
  EXPECT_EQ(reread("@.#\n  .##\n  a##\n"), "@.###\n...##\n..a##\n");
}

TEST(MazeText, RefusesACutRow) {
  EXPECT_THAT(maze_error("#####\n#@..#\n#.#\n#..a#\n#####"),
              StartsWith("m:3:4: this row is cut short: it has 3 cells where line 1 has 5"));
  EXPECT_THAT(maze_error("#####\n#@.a\n#####"), StartsWith("m:2:5: this row is cut"));
  EXPECT_THAT(maze_error("#####\n#@.a#\n##"), StartsWith("m:3:3: this row is cut"));
  EXPECT_THAT(maze_error(" #####  \n #@.a  \n #####  "), StartsWith("m:2:6: this row is cut"));
  EXPECT_THAT(maze_error("#####\n#@.a#\n\n#####"), StartsWith("m:3:1: this row is cut"));
  EXPECT_THAT(maze_error(R"(["@.a", ".."])"), StartsWith("m:1:12: this row is cut"));
}

TEST(MazeText, NamesThePlaceAndTheCause) {
  const std::string wall(40, '#');
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "m:1:1: there is no puzzle"},
      {"```\n```\n", "m:1:1: there is no puzzle"},
      {"[\"\"]", "m:1:3: there is no puzzle"},
      {"\n#a#", "m:2:1: the maze has no start: mark one with @"},
      {"\r\n  ###\r\n  #@?\r\n", "m:3:5: unknown symbol \"?\""},
      {"\u00a0@.é", "m:1:4: unknown symbol \"é\" (U+00E9)"},
      {"@.\ta.", "m:1:3: unknown symbol tab"},
      {"@\x1B[2J", "m:1:2: unknown symbol U+001B"},
      {"@" + wall + "█", "m:1:42: unknown symbol"},
      {"@.a\n...?\n", "m:2:4: unknown symbol"},
      {std::string("@.a\n.\0.", 7), "m:2:2: this is not a text file"},
      {"é\n@\xFF", "m:2:2: this is not valid UTF-8"},
      {"\xFF\xFE" + widened("@a", 2, false) + "#", "m:1:3: the UTF-16 text is damaged"},
      {R"(["@a", ".. )", "m:1:8: this row lacks its closing quote"},
      {R"(["@a" "..", ".."])", "m:1:7: expected a comma"},
      {R"(["@a"] ..)", "m:1:8: unexpected text"},
      {"```\n@a\n```\n```\n@b\n```", "m:4:1: a second fenced block"},
      {"```\n@a\n```\n..\n", "m:4:1: this looks like a row"},
      {"width = 2\nheight = 2", "m: this is a town"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(maze_error(text), StartsWith(message));
}

TEST(MazeText, TakesAllUpToEachLimitAndNoMore) {
  const std::vector<std::array<std::string, 3>> cases{
      {"@" + std::string(1024, 'a'), "b", "m:1:1026: too many keys; the limit is 1024"},
      {std::string(8, '@'), "@", "m:1:9: too many walkers; the limit is 8"},
      {"@" + std::string(8191, '.'), ".", "m:1:8193: the map has too many columns; the limit is"},
      {"@\n" + pasted(Rows(8191, ".")), ".", "m:8193:1: the map has too many rows; the limit is"},
  };
  for (const auto& [full, more, message] : cases) {
    EXPECT_EQ(maze_error(full), "no error");
    EXPECT_THAT(maze_error(full + more), StartsWith(message));
  }
}

TEST(MazeText, OptionsReplaceWhatTheFileSays) {
  const Maze maze = read_maze({"..a>"}, {.start = Place{1, 0}, .exit = Place{0, 0}});
  EXPECT_EQ(to_text(maze), ">@a.\n");
  EXPECT_EQ(read_maze({"@.a"}, {.exit = Place{1, 0}}).goal, (Goal{.keys = false, .exit = true}));
  EXPECT_EQ(read_maze({"@>a"}, {.goal = Goal{}}).goal, Goal{});
  EXPECT_EQ(maze_error("@#a", {.start = Place{1, 0}}), "m: the start at 1,0 is in a wall");
  EXPECT_THAT(maze_error("@a", {.goal = Goal{.exit = true}}), HasSubstr("has none"));
}

TEST(MazeText, IsNotWrittenIfItWouldLoseARule) {
  Maze maze = read_maze({"@aAb"});
  maze.kinds[0].name = "gold";
  maze.kinds[1].name = "a";
  EXPECT_EQ(to_text(maze), "@bBa\n");
  maze.kinds[0].spent = true;
  EXPECT_THAT(error_of([&] { return to_text(maze); }), HasSubstr("without a legend"));
}

TEST(TextGrid, CountsCharactersOfAnyAlphabet) {
  const auto meaning = [](char32_t symbol) {
    return symbol == U'█' ? Symbol::wall : symbol == U'🗝' ? Symbol::other : Symbol::unknown;
  };
  const Text text({"Título\n  ███\n  █🗝\uFE0F█\n  ███\n", "m"});
  const TextGrid grid(text, {meaning, ""}, {});
  EXPECT_THAT(grid.rows(), ElementsAre("███", "█🗝█", "███"));
  EXPECT_EQ(grid.width(), 3);
  EXPECT_EQ(to_string(grid.locate({2, 1})), "m:3:5");
}

RC_GTEST_PROP(Bytes16, PortablePathAgrees, (const std::array<char, 16>& bytes)) {
  RC_ASSERT(sign_bits(load16(bytes.data())) == portable_sign_bits(load16(bytes.data())));
}

TEST(Examples, AllLoadAndTheSmallMazesAreSolvable) {
  std::map<std::string_view, std::optional<std::size_t>> steps;
  for (const Example& example : examples()) {
    const Puzzle puzzle = load_puzzle("example:" + std::string(example.name));
    const auto* maze = std::get_if<Maze>(&puzzle);
    if (maze != nullptr && maze->width < 20 && monotone_rules.contains(rules_used(*maze)))
      steps[example.name] = testing::plain_fewest_steps(*maze);
  }
  EXPECT_EQ(steps, (decltype(steps){{"crew", 45}, {"detour", 31}, {"escape", 58}, {"first", 20}}));
  const Maze vault = std::get<Maze>(load_puzzle("example:vault"));
  EXPECT_EQ(vault.tiles.size(), 81 * 81);
  EXPECT_EQ(vault.keys.size(), 26);
  EXPECT_EQ(vault.doors.size(), 26);
  EXPECT_EQ(split(vault).starts.size(), 4);
}

TEST(LoadPuzzle, SaysWhyAFileCannotBeHad) {
  const auto error = [](const std::string& path) {
    return error_of([&] { return load_puzzle(path); });
  };
  EXPECT_THAT(error("example:nothing"), HasSubstr("pilgrim"));
  EXPECT_EQ(error("."), ".: this is a folder, not a file");
  EXPECT_EQ(error("no/such/file"), "no/such/file: cannot be read: No such file or directory");
}

}  // namespace
}  // namespace wend
