// Meeting in the middle, against the plain walk and, on larger towns, the pruned one.
#include "town/halves/halves.hpp"

#include <gtest/gtest.h>

#include "support/towns.hpp"
#include "town/streets.hpp"
#include "truth.hpp"

namespace wend::testing {
namespace {

/// False if the halves do not take the town.
bool expect_right_halves(const Town& town) {
  const Town rest = after_opening(town);
  const std::optional<Halves> halves = has_way_through(rest) ? Halves::plan(rest) : std::nullopt;
  if (!halves) return false;
  const std::vector<CostedRoute> routes = plain_routes(rest);
  const Limits limits;
  Budget budget(limits);
  Stats stats;
  EXPECT_EQ(halves->count(budget, stats), std::ssize(routes));
  std::optional<Route> best;
  halves->shortest(budget, stats, best);
  const auto first =
      std::ranges::min_element(routes, {}, [](auto& one) { return one.route.size(); });
  EXPECT_EQ(best, routes.empty() ? std::nullopt : std::optional(first->route));
  return true;
}

TEST(Halves, AgreeWithThePlainWalk) {
  int taken = 0;
  for (std::uint64_t seed = 5000; seed < 5400 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Tolls tolls = seed % 5 == 0 ? Tolls::additive : Tolls::any;
    const Town town = seed % 3 == 0 ? random_town_of_paths(seed, tolls) : random_town(seed, tolls);
    taken += expect_right_halves(town) ? 1 : 0;
  }
  EXPECT_GT(taken, 200);
}

TEST(Halves, AreExactInTwoWordsAndRefuseMore) {
  for (const char* target : {"max", "min", "<1/7", "0"}) {
    EXPECT_TRUE(expect_right_halves(classic_with(4, 4, target, "*-1001/1000+1")));
    EXPECT_TRUE(expect_right_halves(classic_with(4, 4, target, "*12345678")));
  }
  EXPECT_FALSE(Halves::plan(classic_with(4, 4, "0", "*1000000000000000000000")));
}

TEST(Halves, AgreeWithThePrunedWalkOnAnyNumberOfThreads) {
  for (const char* target : {"77", "<=10", "max"}) {
    SCOPED_TRACE(target);
    Town rest = after_opening(classic_with(6, 5, target, "-1"));
    const Limits one{.threads = 1};
    Budget budget(one);
    Solution walked;
    Town exact = rest;
    if (is_extreme(rest.target)) {
      exact.target = {Target::Kind::equal,
                      backtracking::extreme_cost(rest, budget, walked.stats, walked.route)};
    }
    backtracking::shortest(exact, budget, walked);
    const Number total = backtracking::count(exact, budget, walked.stats);
    for (const unsigned threads : {1U, 3U}) {
      const Limits limits{.threads = threads};
      Budget shared(limits);
      const Halves halves = Halves::plan(rest).value();
      EXPECT_EQ(halves.count(shared, walked.stats), total);
      std::optional<Route> best;
      halves.shortest(shared, walked.stats, best);
      EXPECT_EQ(best, walked.route);
    }
  }
}

TEST(Halves, HandOverToThePrunedWalkWhenMemoryIsShort) {
  const Town town = classic_with(5, 5, "<7", "/-3");
  const Count ample = count(town);
  const Count starved = count(town, {.memory_bytes = 10'000, .threads = 1});
  EXPECT_EQ(ample.stats.engine, "halves");
  EXPECT_EQ(starved.stats.engine, "pruned walk");
  EXPECT_EQ(starved.total, ample.total);
}

}  // namespace
}  // namespace wend::testing
