// The questions of wend/town.hpp, and each engine behind them, against the plain walk.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "support/towns.hpp"
#include "wend/town.hpp"

namespace wend::testing {
namespace {

using Lines = std::vector<std::string>;

RouteSink into(Lines& lines) {
  return [&lines](const Route& route, const Number& cost) {
    lines.push_back(concat(route, ' ', cost));
    return true;
  };
}

Lines sorted(Lines lines) {
  std::ranges::sort(lines);
  return lines;
}

void expect_plain_answers(const Town& town, const Limits& limits = {}) {
  const std::vector<CostedRoute> routes = plain_routes(town);
  const Status status = routes.empty() ? Status::unsolvable : Status::solved;
  Lines expected;
  std::size_t fewest = SIZE_MAX;
  std::map<Number, Number> tally;
  for (const auto& [route, cost] : routes) {
    into(expected)(route, cost);
    fewest = std::min(fewest, route.size());
    tally[cost] = tally[cost] + 1;
  }
  expected = sorted(expected);

  const Solution solution = solve(town, limits);
  ASSERT_EQ(solution.status, status);
  if (solution.route) {
    EXPECT_EQ(solution.route->size(), fewest);
    EXPECT_EQ(solution.lower_bound, fewest);
    EXPECT_TRUE(tally.contains(cost_of(town, *solution.route)));
  }
  EXPECT_EQ(count(town, limits).total, Number(std::ssize(routes)));
  std::vector<Count::AtCost> costs;
  for (const auto& [cost, number] : tally) costs.push_back({cost, number});
  EXPECT_EQ(count_by_cost(town, limits).costs, costs);

  Lines listed;
  EXPECT_EQ(list_routes(town, into(listed), limits).status, status);
  EXPECT_EQ(sorted(listed), expected);
  Lines drawn;
  EXPECT_EQ(sample_routes(town, 5, 1, into(drawn), limits).status, status);
  EXPECT_EQ(drawn.size(), routes.empty() ? 0 : 5U);
  for (const std::string& line : drawn) EXPECT_TRUE(std::ranges::binary_search(expected, line));
}

TEST(TownQuestions, AgreeWithThePlainWalk) {
  for (std::uint64_t seed = 0; seed < 400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_plain_answers(random_town(seed, seed % 3 == 0 ? Tolls::additive : Tolls::any));
  }
}

}  // namespace
}  // namespace wend::testing
