#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/text.hpp"
#include "support/puzzles.hpp"
#include "wend/read.hpp"

namespace wend {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string shed = "  ####\n###  #\n#+$$ #\n#* . #\n######\n";
const std::string hall = "#####\n#@$.#\n#####\n";

std::string drawing_of(const Maze& maze) {
  std::string text;
  const auto has = [](const std::vector<Place>& places, Place place) {
    return std::ranges::count(places, place) > 0;
  };
  for (Place place; place.y < maze.height; ++place.y, text += '/') {
    for (place.x = 0; place.x < maze.width; ++place.x) {
      const std::string_view pair = has(maze.starts, place)   ? "@+"
                                    : has(maze.crates, place) ? "$*"
                                                              : " .";
      text += maze.tile(place) == Tile::wall ? '#' : pair[has(maze.targets, place) ? 1 : 0];
    }
  }
  return text;
}

std::vector<std::string> level_names(const std::string& text, const ReadOptions& options = {}) {
  std::vector<std::string> names;
  for (const SokobanLevel& level : read_sokoban_levels({text, "s"}, options))
    names.push_back(level.maze ? level.name : level.error);
  return names;
}

std::string sokoban_error(const std::string& text, const ReadOptions& options = {}) {
  return testing::error_of([&] { return read_maze({text, "s"}, options); });
}

TEST(Sokoban, ReadsEveryFormOfALevel) {
  const std::string xml =
      "<?xml version='1.0'?><SokobanLevels><LevelCollection><Level Id='a'><L>  ####</L><L>###  "
      "#</L>"
      "<L>#+$$ #</L><L>#* . #</L><L>######</L></Level></LevelCollection></SokobanLevels>";
  for (const std::string& text : std::vector<std::string>{
           shed, "--####\n###__#\n#+$$-#\n#*-.-#\n######", "2-4#|3#2-#|#+2$-#|#*-.-#|6#\n",
           "2-4#\r\n3#2(-)#\r\n#+2$ #|#* . #|\r\n2(3#)\r\n", "Look:\n```\n" + shed + "```\n",
           "\t  ####  \n\t###  #\n\t#+$$ #\n\t#* . #\t\n\t######", "------\n" + shed + "******\n",
           R"(["  ####", "###  #", "#+$$ #", "#* . #", "######"])",
           "    # # # #\n# # #     #\n# + $ $   #\n# *   .   #\n# # # # # #\n",
           "  ####\n\n###  #\n\n#+$$ #\n\n#* . #\n\n######\n",
           ">   ####\n> ###  #\n> #+$$ #\n> #* . #\n> ######\n", xml}) {
    ASSERT_EQ(sokoban_error(text), "no error") << text;
    const Maze maze = read_maze({text});
    EXPECT_EQ(drawing_of(maze), "######/###  #/#+$$ #/#* . #/######/") << text;
    EXPECT_EQ(maze.goal, (Goal{.keys = false, .targets = true}));
  }
  EXPECT_EQ(drawing_of(read_maze({"@$ ."})), "@$ ./");
}

TEST(Sokoban, IsToldFromOtherFiles) {
  for (const std::string text :
       {"#@.a#", "**Cave**\n\n####\n#@.#\n####", "*****\n####\n#@a#\n####\n", "#@$a#",
        "width = 2\nheight = 2\n# #@$.#\n[toll]\neast = '*2'"}) {
    EXPECT_THAT(level_names(text), ElementsAre()) << text;
  }
  EXPECT_THAT(level_names(hall, {.legend = Source{""}}), ElementsAre());
}

TEST(Sokoban, FindsTitlesBeforeOrAfterTheirLevels) {
  const std::vector<std::array<std::string, 3>> gaps{
      {"; A set, by somebody\n\n; Shed\n\n", "\n; Hall\n\n", "\n"},
      {"; A set\n; Shed\n", "\n; Hall\n", ""},
      {"Shed\n", "Hall\n", "\nThe end\n"},
      {"", "; Shed\n\n", "; Hall\n"},
      {"A set\n\n", "Shed\n\n", "Hall\n"},
      {"Title: A set\n\n", "Title: Shed\nAuthor: x\n\n", "Author: x\nTitle: Hall\n"},
      {"Title: Shed\n", "\nTitle: Hall\n", ""},
      {":: notes ::\n\n'Shed'\n\n",
       "Author: x\nComment:\nLike this:\n" + hall +
           "Comment-End:\n\nSolution\nRRuL\n\n\"Hall\"\n\n",
       "Date: 1\n"},
      {"# Shed\n\n```\n", "```\n\n# Hall\n\n```\n", "```\n"},
  };
  for (const auto& [first, second, last] : gaps) {
    const std::string text = concat(first, shed, second, hall, last);
    EXPECT_THAT(level_names(text), ElementsAre("Shed", "Hall")) << text;
  }
  EXPECT_THAT(level_names(concat(shed, '\n', hall)), ElementsAre("1", "2"));
  EXPECT_THAT(level_names(concat("; x\n", shed, "; x\n", hall)), ElementsAre("x", "x (2)"));
}

TEST(Sokoban, PicksByTitleOrNumber) {
  const auto picked = [](const std::string& first, const std::string& second,
                         const std::string& level) {
    return level_names(concat(first, '\n', shed, '\n', second, '\n', hall), {.level = level}).at(0);
  };
  EXPECT_EQ(picked("; 0", "; 1", "1"), "1");
  EXPECT_EQ(picked("Level 7", "Level 8\n'Hall'", "8"), "Level 8");
  EXPECT_EQ(picked("Shed", "Hall", "2"), "Hall");
  EXPECT_EQ(picked("Shed", "Hall", "shed"), "Shed");
  EXPECT_EQ(picked("; 1 Shed", "; 2 Hall", "hall"), "2 Hall");
  const std::string both = concat("; 0\n", shed, "\n; 1\n", hall);
  EXPECT_THAT(sokoban_error(both, {.level = "2"}),
              StartsWith("s: there is no level \"2\"; it has 2 levels"));
  EXPECT_THAT(sokoban_error(both), HasSubstr("pick one with --level"));
}

TEST(Sokoban, NamesThePlaceAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"#####\n#@$.#\n#   #\n", "s:3:"},
      {"#####\n#@$.#\n#  \n#####\n", "s:3:"},
      {"#####\n# $.#\n#####\n", "s:1:1: this Sokoban level has no player"},
      {"#####\n#@$ #\n#####\n", "s:1:1: this is read as Sokoban"},
      {hall + hall, "s:5:2: a second player"},
      {"5#|#@$.#|5#)", "s:1:12: this bracket closes nothing"},
      {"9999#|#@$.#", "s:1:1: the map has too many columns"},
      {"999(999(999#))|#@$.#", "s:1:15: this line is too long"},
      {"<SokobanLevels>$<Level>", "s:1:"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(sokoban_error(text), StartsWith(message)) << text;
}

TEST(Sokoban, ABadLevelDoesNotSpoilTheOthers) {
  EXPECT_THAT(level_names(concat(hall, "\n######\n#@$. #\n# x  #\n######\n\n", hall)),
              ElementsAre("1", StartsWith("s:7:3: unknown symbol \"x\""), "3"));
}

TEST(Sokoban, TakesNoPartOfALevelForTheWhole) {
  const std::string spread = "#####\n\n#@$.#\n\n#####\n\n";
  EXPECT_THAT(level_names(spread + spread),
              ElementsAre(HasSubstr("open here"), HasSubstr("open here")));
}

TEST(Sokoban, ReadsAndWritesLurd) {
  const Maze maze = read_maze({"#######\n#@ $ .#\n#     #\n#######\n"});
  const Route route = read_route({"du r2R"}, maze);
  EXPECT_EQ(to_lurd(maze, route), "durRR");
  EXPECT_EQ(read_route({"durRR"}, maze), route);
  EXPECT_EQ(to_string(read_route({"d2r2(uL)"}, maze)), "seenwnw");
  EXPECT_TRUE(check(maze, route).valid);
}

}  // namespace
}  // namespace wend
