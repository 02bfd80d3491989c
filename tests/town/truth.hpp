// Compares the questions of wend/town.hpp, and the engines behind them, with the plain walk.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "support/towns.hpp"
#include "town/backtracking/backtracking.hpp"
#include "town/deepening/deepening.hpp"
#include "town/obstacles.hpp"
#include "wend/town.hpp"

namespace wend::testing {

using Lines = std::vector<std::string>;

inline RouteSink into(Lines& lines, std::size_t most = SIZE_MAX) {
  return [&lines, most](const Route& route, const Number& cost) {
    lines.push_back(concat(route, ' ', cost));
    return lines.size() < most;
  };
}

inline Lines sorted(Lines lines) {
  std::ranges::sort(lines);
  return lines;
}

/// What the plain walk finds.
struct Truth {
  explicit Truth(const Town& town) {
    std::map<Number, Number> tally;
    for (const auto& [route, cost] : plain_routes(town)) {
      into(lines)(route, cost);
      fewest_steps = std::min(fewest_steps.value_or(SIZE_MAX), route.size());
      tally[cost] = tally[cost] + 1;
    }
    std::ranges::sort(lines);
    for (const auto& [cost, routes] : tally) costs.push_back({cost, routes});
  }

  void expect_shortest(const Town& town, const std::optional<Route>& route) const {
    ASSERT_EQ(route.has_value(), fewest_steps.has_value());
    if (!route) return;
    EXPECT_EQ(route->size(), fewest_steps);
    expect_among({concat(*route, ' ', cost_of(town, *route))}, 1);
  }
  void expect_among(const Lines& drawn, std::size_t how_many) const {
    EXPECT_EQ(drawn.size(), lines.empty() ? 0 : how_many);
    for (const std::string& line : drawn) EXPECT_TRUE(std::ranges::binary_search(lines, line));
  }

  Lines lines;
  std::optional<std::size_t> fewest_steps;
  std::vector<Count::AtCost> costs;
};

inline void expect_right_walk(const Town& town, const Limits& limits = {}) {
  Town rest = after_opening(town);
  if (!has_way_through(rest)) return;
  const Truth truth(rest);
  Budget budget(limits);
  Solution solution;
  Stats stats;
  if (rest.target.kind > Target::Kind::any) {
    rest.target = {Target::Kind::equal,
                   backtracking::extreme_cost(rest, budget, stats, solution.route)};
  }
  backtracking::shortest(rest, budget, solution);
  truth.expect_shortest(rest, solution.route);
  EXPECT_EQ(backtracking::count(rest, budget, stats), std::ssize(truth.lines));
  if (!limits.memory_bytes)
    EXPECT_EQ(backtracking::count_by_cost(rest, budget, stats), truth.costs);
  Lines listed;
  EXPECT_EQ(backtracking::list(rest, into(listed), budget, stats), !truth.lines.empty());
  EXPECT_EQ(sorted(listed), truth.lines);
  Lines drawn;
  backtracking::sample(rest, 5, 1, into(drawn), budget, stats);
  truth.expect_among(drawn, 5);
}

inline Town classic_with(int width, int height, const char* target, const char* north = "/2") {
  Town town = classic_town(width, height);
  town.target = Target::parse(target);
  town.tolls[static_cast<std::size_t>(Direction::north)] = Toll::parse(north);
  return town;
}

/// The same routes, in a corner of a 9x9 town.
inline Town too_large_for_a_bitboard(Town town) {
  for (int x = 0; x < town.width; ++x) town.closed.insert({{x, town.height - 1}, Direction::south});
  for (int y = 0; y < town.height; ++y) town.closed.insert({{town.width - 1, y}, Direction::east});
  town.width = town.height = 9;
  return town;
}

inline void expect_right_answers(const Town& town) {
  const Truth truth(town);
  const Status status = truth.lines.empty() ? Status::unsolvable : Status::solved;
  const Solution solution = solve(town);
  EXPECT_EQ(solution.status, status);
  EXPECT_EQ(solution.lower_bound, truth.fewest_steps.value_or(0));
  truth.expect_shortest(town, solution.route);
  EXPECT_EQ(count(town).total, Number(std::ssize(truth.lines)));
  EXPECT_EQ(count_by_cost(town).costs, truth.costs);
  Lines listed;
  EXPECT_EQ(list_routes(town, into(listed)).status, status);
  EXPECT_EQ(sorted(listed), truth.lines);
  Lines drawn;
  EXPECT_EQ(sample_routes(town, 5, 1, into(drawn)).status, status);
  truth.expect_among(drawn, 5);
}

inline void expect_right_deepening(const Town& town, std::size_t memory_bytes) {
  const Town rest = after_opening(town);
  if (!has_way_through(rest) || rest.target.kind > Target::Kind::any) return;
  const Truth truth(rest);
  const auto additive = std::get<Additive>(as_additive(rest));
  const Limits limits{.memory_bytes = memory_bytes};
  Budget budget(limits);
  Solution solution;
  EXPECT_TRUE(deepening::solve(rest, additive, deepening::unlimited, budget, solution));
  truth.expect_shortest(rest, solution.route);
  Lines listed;
  deepening::list(rest, additive, into(listed), budget, solution.stats);
  EXPECT_EQ(sorted(listed), truth.lines);
  if (!truth.lines.empty()) EXPECT_FALSE(simple_obstacle(rest, &additive, budget));
}

}  // namespace wend::testing
