// The bounds, deadlocks and floods against the truth about every position of small levels.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "maze/sokoban/search.hpp"
#include "sokoban/levels.hpp"

namespace wend::sokoban {
namespace {

using testing::random_sokoban;
using testing::SokobanRecipe;
using testing::xsb_of;

using State = std::pair<std::vector<Cell>, Cell>;  // the crates in order, and the walker

/// Every position that play can reach with no crate on a dead cell.
struct StateGraph {
  explicit StateGraph(const Board& board) {
    add({board.crates, board.start}, 0);
    for (std::size_t from = 0; from < states.size(); ++from) {
      for (unsigned side = 0; side < sides; ++side) step(board, from, side);
    }
    std::vector<std::size_t> queue;
    to_goal.assign(states.size(), never);
    for (std::size_t id = 0; id < states.size(); ++id) {
      if (!std::ranges::includes(states[id].first, board.targets)) continue;
      to_goal[id] = 0;
      queue.push_back(id);
    }
    for (std::size_t done = 0; done < queue.size(); ++done) {
      for (const std::size_t id : before[queue[done]]) {
        if (to_goal[id] != never) continue;
        to_goal[id] = to_goal[queue[done]] + 1;
        queue.push_back(id);
      }
    }
  }

  void step(const Board& board, std::size_t from, unsigned side) {
    auto [crates, walker] = states[from];
    walker = board.next[walker][side];
    if (walker == board.wall) return;
    if (const auto crate = std::ranges::find(crates, walker); crate != crates.end()) {
      const Cell beyond = board.next[walker][side];
      if (beyond >= board.crate_cells || std::ranges::count(crates, beyond) > 0) return;
      *crate = beyond;
      std::ranges::sort(crates);
    }
    const std::size_t to = add({crates, walker}, from_start[from] + 1);
    before[to].push_back(from);
  }

  std::size_t add(const State& state, std::uint32_t steps) {
    const auto [entry, fresh] = ids.emplace(state, states.size());
    if (fresh) {
      states.push_back(state);
      from_start.push_back(steps);
      before.emplace_back();
    }
    return entry->second;
  }

  static constexpr std::uint32_t never = Search::no_route;
  std::map<State, std::size_t> ids;
  std::vector<State> states;
  std::vector<std::vector<std::size_t>> before;
  std::vector<std::uint32_t> from_start;
  std::vector<std::uint32_t> to_goal;
};

template <typename Check>
void for_each_level(const SokobanRecipe& recipe, int levels, const Check& check) {
  for (int seed = 0; seed < levels && !::testing::Test::HasFailure(); ++seed) {
    const Maze maze = random_sokoban(seed, recipe);
    SCOPED_TRACE(xsb_of(maze));
    const Board board = make_board(maze).value();
    if (board.hopeless || std::ranges::includes(board.crates, board.targets)) continue;
    const Limits limits;
    Budget budget(limits);
    Level level(board, budget);
    check(level);
  }
}

/// Whether its `StateGraph` is quick to make.
bool is_small(const Board& board) {
  std::size_t layouts = 1;
  for (std::size_t i = 0; i < board.crates.size(); ++i) {
    layouts = layouts * (board.crate_cells - i) / (i + 1);
  }
  return layouts * board.wall < 8000;
}

/// Returns how many bounds on the steps to the goal are exact.
int check_bounds(const Level& level) {
  if (!is_small(level.board)) return 0;
  const StateGraph graph(level.board);
  if (!level.potentials.can_match()) {
    EXPECT_EQ(graph.to_goal.front(), StateGraph::never);
    return 0;
  }
  const auto bounds_of = [&](std::size_t id) {
    return level.potentials.bounds(graph.states[id].first, graph.states[id].second);
  };
  int exact = 0;
  for (std::size_t id = 0; id < graph.states.size(); ++id) {
    const auto bounds = bounds_of(id);
    EXPECT_LE(bounds[backward], graph.from_start[id]);
    if (graph.to_goal[id] > 0) {  // no shortest route walks on after its last push
      EXPECT_LE(bounds[forward], graph.to_goal[id]);
      exact += bounds[forward] == graph.to_goal[id] ? 1 : 0;
    }
    for (const std::size_t earlier : graph.before[id]) {
      EXPECT_LE(bounds_of(earlier)[forward], bounds[forward] + 1);
      EXPECT_LE(bounds[backward], bounds_of(earlier)[backward] + 1);
    }
  }
  return exact;
}

TEST(SokobanBounds, AreAdmissibleAndConsistent) {
  for (const SokobanRecipe& recipe :
       {SokobanRecipe{}, SokobanRecipe{.height = 4, .crates = 2, .spare_crates = 2}}) {
    int exact = 0;
    for_each_level(recipe, 40, [&](const Level& level) { exact += check_bounds(level); });
    EXPECT_GT(exact, 50);
  }
}

TEST(SokobanBounds, ShareTheSymmetries) {
  int symmetries = 0;
  const auto check = [&](const Level& level) {
    if (!level.potentials.can_match()) return;
    Random random(1);
    for (const Symmetry& image : level.symmetries) {
      symmetries += image == level.symmetries.front() ? 0 : 1;
      std::vector<Cell> crates = level.board.crates;
      crates.front() = static_cast<Cell>(random.below(level.board.crate_cells));
      const auto walker = static_cast<Cell>(random.below(level.board.wall));
      const auto bounds = level.potentials.bounds(crates, walker);
      for (Cell& crate : crates) crate = image[crate];
      EXPECT_EQ(level.potentials.bounds(crates, image[walker]), bounds);
    }
  };
  for_each_level({.width = 9, .crates = 8, .symmetric = true}, 80, check);
  EXPECT_GT(symmetries, 50);
}

bool holds_deadlock(const Level& level, Way way, const State& state) {
  const auto& [crates, walker] = state;
  for (unsigned side = 0; side < sides; ++side) {
    const Cell crate = level.board.next[walker][across(side)];
    if (std::ranges::count(crates, crate) == 0) continue;
    if (level.deadlocks.is_dead(way, contact_of(crate, side), crates)) return true;
  }
  return false;
}

TEST(SokobanDeadlocks, AreOnNoSolution) {
  int found = 0;
  for_each_level({.width = 5, .height = 5, .crates = 5}, 100, [&](Level& level) {
    if (!is_small(level.board)) return;
    while (level.deadlocks.can_grow()) level.deadlocks.grow(level.flood);
    const StateGraph graph(level.board);
    EXPECT_FALSE(level.deadlocks.start_is_dead() && graph.to_goal.front() != StateGraph::never);
    for (std::size_t id = 0; id < graph.states.size(); ++id) {
      const bool dead = holds_deadlock(level, forward, graph.states[id]);
      found += dead ? 1 : 0;
      if (graph.to_goal[id] == StateGraph::never) continue;
      EXPECT_FALSE(dead);
      EXPECT_FALSE(holds_deadlock(level, backward, graph.states[id]));
    }
  });
  EXPECT_GT(found, 1000);
}

TEST(SokobanDeadlocks, FindTwoCratesThatSealACorner) {
  const Maze maze = testing::sokoban_of({"- $ -.-",  //
                                         "-$#--.-",  //
                                         "--#-$.-",  //
                                         "--@----"});
  const Board board = make_board(maze).value();
  ASSERT_FALSE(board.hopeless);
  const Limits limits;
  Budget budget(limits);
  Level level(board, budget);
  level.deadlocks.grow(level.flood);
  EXPECT_TRUE(level.deadlocks.start_is_dead());
}

TEST(SokobanDeadlocks, MatchEverySetOfSeveralBlocks) {
  PatternSet patterns(40, std::pmr::get_default_resource());
  std::vector<std::vector<Cell>> sets;
  Random random(1);
  const auto some_cells = [&](std::size_t count) {
    std::vector<Cell> cells(40);
    std::iota(cells.begin(), cells.end(), Cell{0});
    random.shuffle(cells);
    cells.resize(count);
    std::ranges::sort(cells);
    return cells;
  };
  for (std::size_t i = 0; i < 300; ++i) patterns.add(sets.emplace_back(some_cells(4 + i % 4)));
  for (const auto& set : sets) EXPECT_TRUE(patterns.matches(set));
  for (int i = 0; i < 300; ++i) {
    const std::vector<Cell> crates = some_cells(14);
    const auto is_covered = [&](const auto& set) { return std::ranges::includes(crates, set); };
    EXPECT_EQ(patterns.matches(crates), std::ranges::any_of(sets, is_covered));
  }
}

TEST(SokobanFlood, AgreesWithABreadthFirstSearch) {
  const auto check = [](Level& level) {
    const Board& board = level.board;
    std::map<Cell, std::uint32_t> steps{{board.start, 0}};
    std::vector<Cell> queue{board.start};
    for (std::size_t done = 0; done < queue.size(); ++done) {
      for (const Cell cell : board.next[queue[done]]) {
        if (cell == board.wall || std::ranges::count(board.crates, cell) > 0) continue;
        if (steps.emplace(cell, steps[queue[done]] + 1).second) queue.push_back(cell);
      }
    }
    level.flood.run(board.crates, board.start);
    for (Cell cell = 0; cell <= board.wall; ++cell) {
      ASSERT_EQ(level.flood.reaches(cell), steps.contains(cell));
      if (steps.contains(cell)) {
        ASSERT_EQ(level.flood.steps_to(cell), steps[cell]);
      }
    }
  };
  for (const int side : {8, 11, 13, 16, 20}) {
    for_each_level({.width = side, .height = side, .crates = side}, 40, check);
  }
  for_each_level({.width = 64, .height = 4, .crates = 5}, 40, check);
}

TEST(SokobanGreedySearch, FindsRoutesThatTheRefereeAccepts) {
  int routes = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Maze maze = random_sokoban(seed, {.width = 7,
                                            .height = 7,
                                            .crates = 4,
                                            .spare_crates = seed % 3 / 2,
                                            .symmetric = seed % 3 == 1});
    const Board board = make_board(maze).value();
    if (board.hopeless || std::ranges::includes(board.crates, board.targets)) continue;
    const Limits limits;
    Budget budget(limits);
    Level level(board, budget);
    if (!level.potentials.can_match()) continue;
    const auto search = Search::make(level, Search::Aim::any_route, budget);
    search->advance(2000);
    if (const auto route = search->best_route()) {
      EXPECT_TRUE(check(maze, *route).valid) << xsb_of(maze);
      ++routes;
    }
  }
  EXPECT_GT(routes, 50);
}

}  // namespace
}  // namespace wend::sokoban
