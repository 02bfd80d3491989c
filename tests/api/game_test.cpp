#include "wend/game.hpp"

#include <gtest/gtest.h>

#include "support/mazes.hpp"

namespace wend::api {
namespace {

void play(Game& game, const std::string& steps) {
  for (const Step step : testing::route_of(steps)) ASSERT_TRUE(game.move(step));
}

TEST(Game, MovesUndoesAndTellsItsState) {
  Game game(read_maze({"b.A.@.a"}));
  EXPECT_FALSE(game.undo());
  play(game, "eew");
  EXPECT_FALSE(game.move({Direction::north}));
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.json(), R"({"won":false,"steps":2,"route":"ee","walkers":[{"x":6,"y":0}],)"
                         R"("order":["a"],"message":""})");
}

TEST(Game, HintsLeadToTheExtremeOfTheWholeTown) {
  Town town = std::get<Town>(load_puzzle("example:pilgrim"));
  town.target = Target::parse("min");
  Game game(town, {.seconds = 1000});
  play(game, "eessss");
  EXPECT_FALSE(game.won());
  EXPECT_FALSE(game.hint());
  EXPECT_TRUE(game.restart());
  while (const auto step = game.hint()) ASSERT_TRUE(game.move(*step));
  EXPECT_TRUE(game.won());
  EXPECT_EQ(cost_of(town, game.route()), -4);
}

}  // namespace
}  // namespace wend::api
