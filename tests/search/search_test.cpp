// The searches that know no puzzle, on seeded random graphs, against Bellman and Ford's algorithm.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "search/anytime.hpp"
#include "search/best_first.hpp"

namespace wend::search {
namespace {

using Words = std::span<const std::uint32_t>;

/// From vertex 0 to the last one. The heuristic is admissible but not consistent.
struct RandomGraph {
  using Cost = std::int64_t;
  struct State {
    std::size_t vertex = 0;
    friend bool operator==(const State&, const State&) = default;
    [[nodiscard]] std::uint64_t hash() const { return scramble(vertex / 4); }  // with collisions
  };
  struct Arc {
    std::size_t to;
    Cost steps;
  };

  RandomGraph(std::uint64_t seed, std::size_t size)
      : arcs(size), distance(size, infinite<Cost>), guess(size) {
    const auto draw = [&](std::uint64_t below) { return scramble(++seed * 7919) % below; };
    for (auto& out : arcs) {
      for (int arc = 0; arc < 3; ++arc) out.push_back({draw(size), 1 + Cost(draw(20))});
    }
    distance.back() = 0;
    for (bool changed = true; std::exchange(changed, false);) {
      for (std::size_t from = 0; from < size; ++from) {
        for (const Arc& arc : arcs[from]) {
          if (arc.steps + distance[arc.to] >= distance[from]) continue;
          distance[from] = arc.steps + distance[arc.to];
          changed = true;
        }
      }
    }
    for (std::size_t at = 0; at < size; ++at) guess[at] = std::min(distance[at], Cost(draw(40)));
  }

  [[nodiscard]] static State start() { return {}; }
  [[nodiscard]] bool is_goal(State state) const { return state.vertex + 1 == arcs.size(); }
  [[nodiscard]] Cost heuristic(State state, Moves) const { return guess[state.vertex]; }
  void expand(State state, const auto& offer) const {
    for (const Arc& arc : arcs[state.vertex]) offer(State{arc.to}, arc.steps, guess[arc.to] / 2);
  }
  [[nodiscard]] Cost length(const std::vector<State>& path) const {
    Cost total = 0;
    for (std::size_t at = 1; at < path.size(); ++at) {
      Cost least = infinite<Cost>;
      for (const Arc& arc : arcs[path[at - 1].vertex]) {
        if (arc.to == path[at].vertex) least = std::min(least, arc.steps);
      }
      total += least;
    }
    return path.empty() ? infinite<Cost> : total;
  }

  std::vector<std::vector<Arc>> arcs;
  std::vector<Cost> distance;
  std::vector<Cost> guess;
};

TEST(StateStore, NumbersEachStateOnce) {
  const Limits limits;
  Budget budget(limits);
  StateStore<Words> store(budget, 3);
  const auto state = [](std::uint32_t n) { return std::array<std::uint32_t, 3>{n % 7, 5, n / 7}; };
  for (std::uint32_t n = 0; n < 5000; ++n) {
    EXPECT_EQ(store.find(state(n)), no_state);
    EXPECT_EQ(store.insert(state(n)), std::pair(n, true));
    EXPECT_EQ(store.insert(state(n / 2)), std::pair(n / 2, false));
    EXPECT_TRUE(std::ranges::equal(store[n / 3], state(n / 3)));
  }
}

TEST(StateStore, KeepsToTheMemoryLimitAndGivesAllBack) {
  const Limits limits{.memory_bytes = 100'000};
  Budget budget(limits);
  const auto fill = [&] {
    StateStore<Words> store(budget, 1);
    for (std::uint32_t n = 0; n < 25'000; ++n) store.insert(std::array{n});
  };
  EXPECT_THROW(fill(), Stopped);
  EXPECT_EQ(budget.memory_left(), 100'000U);
}

TEST(BestFirst, FindsShortestPathsWithAnInconsistentHeuristic) {
  const Limits limits;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const RandomGraph graph(seed << 20U, 300);
    Budget budget(limits);
    BestFirst<RandomGraph::State, RandomGraph::Cost> tree(budget);
    tree.offer({}, 0, 0);
    auto node = tree.pop();
    for (; node && !graph.is_goal(tree.state(node->id)); node = tree.pop()) {
      for (const auto& arc : graph.arcs[tree.state(node->id).vertex]) {
        const auto steps = node->steps + arc.steps;
        tree.offer({arc.to}, steps, steps + graph.guess[arc.to], node->id);
      }
    }
    EXPECT_EQ(graph.length(tree.path_to(node ? node->id : no_state)), graph.distance[0]);
  }
}

TEST(AnytimeAStar, ProvesTheShortestPathOrStopsWithABound) {
  int stopped = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    RandomGraph graph(seed << 20U, 4000);
    const Limits limits{.memory_bytes = seed % 2 == 0 ? 10'000'000 : 20'000};
    Budget budget(limits);
    const auto outcome = AnytimeAStar(graph, infinite<RandomGraph::Cost>, budget).run();
    EXPECT_LE(outcome.lower_bound, graph.distance[0]);
    EXPECT_EQ(graph.length(outcome.path), outcome.steps);
    if (outcome.limit.empty()) {
      EXPECT_EQ(outcome.steps, graph.distance[0]);
    }
    stopped += outcome.limit.empty() ? 0 : 1;
  }
  EXPECT_GT(stopped, 0);
  EXPECT_LE(stopped, 20);
}

}  // namespace
}  // namespace wend::search
