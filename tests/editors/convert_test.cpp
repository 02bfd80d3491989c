// The way back from a maze to text.
#include <functional>

#include "core/random.hpp"
#include "editors/facts.hpp"
#include "editors/reading.hpp"
#include "maze/tiles.hpp"
#include "support/board_levels.hpp"
#include "support/mazes.hpp"

namespace wend::testing {
namespace {

/// Things on top of each other, and doors whose cells touch other doors or lie apart.
Maze crowded_maze(Random& random) {
  Maze maze{.width = random.between(3, 5), .height = 4, .origin = {random.between(-9, 9), -2}};
  std::vector<Place> cells;
  for (int cell = 0; cell < maze.width * maze.height; ++cell) {
    cells.push_back(place_of(maze, cell));
    maze.tiles.push_back(random.chance(0.5) ? Tile::floor : static_cast<Tile>(random.below(6)));
  }
  random.shuffle(cells);
  const auto ground = [&](Place place) {
    if (maze.tile(place) == Tile::wall) maze.tiles[maze.index(place)] = Tile::floor;
    return place;
  };
  for (const char* name : {"red", "red key", "\"é\""}) {
    maze.kinds.push_back(
        {name, random.between(1, 2), random.chance(0.5), random.chance(0.5), random.between(0, 1)});
  }
  for (const int cell : {0, 1, 2}) {
    const std::size_t kind = random.below(3);
    maze.keys.push_back({maze.kinds[kind].nearby ? cells[cell] : ground(cells[cell]), kind, "k"});
  }
  maze.portals = {{ground(cells[3]), ground(cells[4])}};
  for (int cell = 7; cell < 12; ++cell) {
    if (cell == 7 || random.chance(0.5)) maze.doors.push_back({{}, random.below(2), "D"});
    maze.doors.back().cells.push_back(ground(cells[cell]));
  }
  maze.starts = {ground(cells[random.below(6)]), ground(cells[6])};
  maze.exits = {ground(cells[random.below(12)])};
  maze.goal = {random.chance(0.5), random.chance(0.5), true};
  return maze;
}

TEST(Convert, ReadsBackToTheSamePuzzle) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Maze maze = crowded_maze(random);
    const TextLevel text = to_text_level(maze);
    ASSERT_EQ(facts_of(level_of(text.map, text.legend)), facts_of(maze)) << text.map << text.legend;
  }
}

TEST(Convert, HasSymbolsForAsManyKindsAsAMazeCanHold) {
  Maze maze = maze_of({"@" + std::string(2 * Maze::max_keys, '.')});
  maze.kinds.clear();
  for (int kind = 0; kind < int{Maze::max_keys}; ++kind) {
    maze.kinds.push_back({concat("kind", kind)});
    maze.keys.push_back({{2 * kind + 1, 0}, maze.kinds.size() - 1, "k"});
    maze.doors.push_back({{{2 * kind + 2, 0}}, maze.kinds.size() - 1, "D"});
  }
  const TextLevel text = to_text_level(maze);
  EXPECT_EQ(facts_of(level_of(text.map, text.legend)), facts_of(maze));
}

/// Tries each rule at random places, and keeps whatever leaves a valid maze.
Maze with_every_rule(Maze maze, Random& random) {
  const auto anywhere = [&] { return place_of(maze, random.below(maze.tiles.size())); };
  const auto few = [&] {
    std::vector<Place> places(random.below(3));
    std::ranges::generate(places, anywhere);
    return places;
  };
  const auto kind = [&] { return std::size_t(random.below(maze.kinds.size())); };
  const std::vector<std::function<void()>> changes{
      [&] { maze.starts.resize(1); },
      [&] { maze.crates.push_back(anywhere()); },
      [&] { maze.targets.push_back(anywhere()); },
      [&] { maze.pits.push_back(anywhere()); },
      [&] { maze.fragile.push_back(anywhere()); },
      [&] { maze.ice.push_back(anywhere()); },
      [&] { maze.resets.push_back(anywhere()); },
      [&] { maze.belts.push_back({anywhere(), directions[random.below(4)]}); },
      [&] { maze.warps.push_back({anywhere(), anywhere()}); },
      [&] { maze.keys.push_back({anywhere(), kind(), "j"}); },
      [&] { maze.kinds[kind()].slot = random.chance(0.5) ? "coat" : "hat"; },
      [&] { maze.max_steps = random.below(50); },
      [&] { maze.goal.targets = true; },
      [&] { (random.chance(0.5) ? maze.goal.kinds : maze.goal.home) = true; },
      [&] {
        KeyKind combined{concat("both", maze.kinds.size())};
        (random.chance(0.5) ? combined.any_of : combined.all_of) = {kind(), kind()};
        maze.kinds.push_back(combined);
        maze.doors.push_back({{anywhere()}, maze.kinds.size() - 1, "L"});
      },
      [&] {
        maze.gates.push_back(
            {"g", random.chance(0.5), few(), few(), few(), few(), few(), random.chance(0.5)});
      },
      [&] {
        maze.gates.push_back({.name = "p", .shut = few(), .open = few(), .plates = {anywhere()}});
        if (random.chance(0.5)) maze.gates.back().needs = 1;
      }};
  for (int change = 0; change < 60; ++change) {
    const Maze before = maze;
    changes[random.below(changes.size())]();
    try {
      validate(maze);
    } catch (const Error&) {
      maze = before;
    }
  }
  return maze;
}

TEST(Convert, ReadsBackEveryRuleThatChangesTheBoard) {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Maze maze = with_every_rule(crowded_maze(random), random);
    const TextLevel text = to_text_level(maze);
    const std::string both = text.map + '\n' + text.legend;
    Maze back;
    ASSERT_NO_THROW(back = read_maze({both})) << both;
    ASSERT_EQ(facts_of(back), facts_of(maze)) << both;
  }
}

TEST(Convert, ReadsBackTheLevelsThatEnginesAreTestedOn) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Maze maze = seed == 0 ? dungeon({}) : random_board_level(seed);
    if (std::set(maze.starts.begin(), maze.starts.end()).size() < maze.starts.size()) continue;
    const TextLevel text = to_text_level(maze);
    ASSERT_EQ(facts_of(level_of(text.map, text.legend)), facts_of(maze)) << text.map << text.legend;
  }
}

TEST(Convert, APlainMapRefusesWhatNeedsALegend) {
  for (const char* rule :
       {"crates = 'x'", "targets = 'x'", "pits = 'x'", "fragile = 'x'", "ice = 'x'",
        "belts.east = 'x'", "resets = 'x'", "warps = { from = 'x', to = 'a' }",
        "gates.g.shut = 'x'", "max_steps = 9", "keys.a.slot = 'coat'",
        "keys.x = { any_of = 'a', door = 'x' }"}) {
    const Maze maze = level_of("@xa>", concat("extends = 'plain'\n", rule));
    EXPECT_THAT([&] { (void)to_text(maze); },
                ::testing::ThrowsMessage<Error>(HasSubstr("without a legend")))
        << rule;
  }
}

}  // namespace
}  // namespace wend::testing
