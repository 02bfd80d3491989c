// Drafted legends: what they guess, and what they leave to the user.
#include "editors/facts.hpp"
#include "editors/reading.hpp"

namespace wend::testing {
namespace {

TEST(TextDraft, KeepsThePlainMeaningOfAPlainMaze) {
  for (const Example& example : examples()) {
    if (example.text.find('$') != std::string::npos ||
        example.text.find("legend") != std::string::npos)
      continue;
    const Puzzle puzzle = read_puzzle({example.text});
    if (const auto* maze = std::get_if<Maze>(&puzzle)) {
      EXPECT_EQ(facts_of(level_of(std::string(example.text), draft_legend({example.text}))),
                facts_of(*maze));
    } else {
      EXPECT_THROW((void)draft_legend({example.text}), Error);
    }
  }
}

TEST(TextDraft, GuessesOtherSymbols) {
  const auto guessed = [](const std::string& map) { return sketch(map, draft_legend({map})); };
  EXPECT_EQ(guessed("wwwwwww\nwA+?.gw\nwwwwwww"), "#######/#@a..>#/#######/");
  EXPECT_EQ(guessed("@1#1<kD$"), "@1#1←kD>/");
  EXPECT_EQ(guessed("#..#"), "#@.#/");
}

}  // namespace
}  // namespace wend::testing
