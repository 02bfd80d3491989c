// The questions of wend/town.hpp, and the walk and the deepening behind them, against the plain
// walk of every trail.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "support/towns.hpp"
#include "town/backtracking/backtracking.hpp"
#include "town/deepening/deepening.hpp"
#include "town/exhaustive_walk.hpp"
#include "town/portfolio.hpp"
#include "truth.hpp"
#include "wend/town.hpp"

namespace wend::testing {
namespace {

TEST(TownQuestions, AgreeWithThePlainWalk) {
  for (std::uint64_t seed = 0; seed < 120 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_right_answers(random_town(seed, seed % 2 == 0 ? Tolls::additive : Tolls::any));
  }
}

TEST(TownQuestions, NameASimpleObstacle) {
  const auto expect_reason = [](const Town& town, const std::string& part) {
    const Solution solution = solve(town);
    EXPECT_EQ(solution.status, Status::unsolvable);
    EXPECT_NE(solution.reason.find(part), std::string::npos) << solution.reason;
    EXPECT_EQ(count(town).total, Number(0));
    Lines none;
    EXPECT_EQ(list_routes(town, into(none)).reason, solution.reason);
  };
  expect_reason(classic_with(12, 12, "1"), "a multiple of 2");
  expect_reason(classic_with(12, 12, ">80000"), "out of range");
  expect_reason(classic_with(12, 12, "-1000000"), "out of range");
  expect_reason(classic_with(12, 12, "2/7", "/3"), "division by 7");
  Town town = classic_with(12, 12, "<0", "/3");
  town.tolls[static_cast<std::size_t>(Direction::west)] = Toll::parse("+1");
  expect_reason(town, "out of range");
  town.closed = {{{11, 11}, Direction::north}, {{11, 11}, Direction::west}};
  expect_reason(town, "no way through");
  town = classic_with(12, 12, "0", "+0");
  town.tolls[static_cast<std::size_t>(Direction::south)] = {};
  expect_reason(town, "every route costs 22");
}

// A rule that no engine lists stands for one that is added later.
TEST(TownQuestions, GoToTheExhaustiveWalkUnderAnUnknownRule) {
  const TownRules unknown{static_cast<TownRule>(63)};
  const Limits limits;
  for (std::uint64_t seed = 3000; seed < 3080 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Town town = random_town(seed, seed % 2 == 0 ? Tolls::additive : Tolls::any,
                                  seed % 8 < 2 ? 4 : 3, seed % 3 != 0);
    const Truth truth(town);
    Solution solution;
    const auto portfolio = [&] { return TownPortfolio(town, unknown, limits, solution.stats); };
    EXPECT_FALSE(portfolio().obstacle());
    portfolio().find_shortest(solution);
    truth.expect_shortest(town, solution.route);
    EXPECT_EQ(portfolio().count(), count(town).total);
    EXPECT_EQ(portfolio().count_by_cost(), count_by_cost(town).costs);
    Lines listed;
    EXPECT_EQ(portfolio().list(into(listed)), !truth.lines.empty());
    EXPECT_EQ(sorted(listed), truth.lines);
    Lines drawn;
    EXPECT_EQ(portfolio().sample(5, 1, into(drawn)), !truth.lines.empty());
    truth.expect_among(drawn, 5);
    EXPECT_EQ(solution.stats.engine, "exhaustive walk");
  }
}

TEST(ExhaustiveWalk, StopsAtALimitWithItsBound) {
  const Limits limits{.memory_bytes = 300};
  Budget budget(limits);
  Solution solution;
  EXPECT_THROW(exhaustive_walk::shortest(classic_town(9, 9), budget, solution), Stopped);
  EXPECT_GT(solution.lower_bound, 2U);
  EXPECT_FALSE(solution.route);
}

TEST(TownQuestions, StopWithoutGuessing) {
  const Town town = classic_with(9, 9, "1000004/243", "/3");
  std::atomic<bool> cancel = false;
  const Limits until_progress{.cancel = &cancel,
                              .on_progress = [&](const Progress& /*now*/) { cancel = true; }};
  const Count counted = count(town, until_progress);
  EXPECT_EQ(counted.status, Status::stopped);
  EXPECT_EQ(counted.reason, "interrupted");
  EXPECT_FALSE(counted.total);

  cancel = false;
  const Town dearest = classic_with(9, 9, "max", "/3");
  const Solution best = solve(dearest, until_progress);
  EXPECT_EQ(best.status, Status::stopped);
  EXPECT_EQ(best.lower_bound, 16U);

  const Solution hurried = solve(classic_with(64, 64, "0"), {.seconds = 0});
  EXPECT_EQ(hurried.status, Status::stopped);
  EXPECT_LE(hurried.lower_bound, 138U);
  EXPECT_EQ(solve(classic_with(64, 64, "0"), {.memory_bytes = 10'000}).reason,
            "the memory limit was reached");
}

TEST(PrunedWalk, AgreesWithThePlainWalk) {
  for (std::uint64_t seed = 1000; seed < 1200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_right_walk(random_town(seed, seed % 4 == 0 ? Tolls::additive : Tolls::any));
  }
}

TEST(PrunedWalk, GoesOnWhenItsTableIsFull) {
  for (const char* target : {"<7", "26/3", "min"}) {
    expect_right_walk(classic_with(5, 4, target, "/-3"), {.memory_bytes = 30'000, .threads = 1});
  }
}

TEST(PrunedWalk, ServesTownsTooLargeForABitboard) {
  for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_right_walk(too_large_for_a_bitboard(random_town(seed, Tolls::any)));
  }
  expect_right_walk(classic_with(64, 1, "126"));
  Lines first;
  list_routes(classic_with(20, 20, "<0", "/3"), into(first, 3));
  EXPECT_EQ(std::set(first.begin(), first.end()).size(), 3U);
  for (const std::string& line : first) EXPECT_NE(line.find(" -"), std::string::npos) << line;
}

TEST(PrunedWalk, IsExactBeyondFloatingPoint) {
  const std::string huge = "1" + std::string(99, '0');
  for (const char* target : {">0", "max", "min"}) {
    Town town = classic_with(4, 4, target, ("/" + huge).c_str());
    town.tolls[static_cast<std::size_t>(Direction::south)] = Toll::parse("*-" + huge);
    expect_right_walk(town);
    town = classic_with(4, 4, target, "*1.00000000000000000001");
    town.tolls[static_cast<std::size_t>(Direction::south)] = Toll::parse("-2");
    expect_right_walk(town);
  }
}

// Doubling on each step east or west counts those steps, as adding 1 does for the sweep.
TEST(PrunedWalk, CountsWhereMostRoutesTie) {
  const auto town_with = [](const char* toll, const Number& initial, const Number& target) {
    return Town{.width = 6,
                .height = 5,
                .exit = {5, 4},
                .initial = initial,
                .target = {Target::Kind::equal, target},
                .tolls = {Toll{}, Toll::parse(toll), Toll{}, Toll::parse(toll)}};
  };
  const Town doubling = town_with("*2", 1, 1 << 13);
  const Limits limits;
  Budget budget(limits);
  Stats stats;
  const Number walked = backtracking::count(doubling, budget, stats);
  EXPECT_GT(walked, Number(1'000'000));
  EXPECT_EQ(walked, count(town_with("+1", 0, 13)).total);
  EXPECT_EQ(walked, count(doubling).total);
}

TEST(PrunedWalk, SamplesUniformly) {
  const Town town = classic_with(4, 4, "<20", "/3");
  const Truth truth(town);
  constexpr int expected = 200;
  Lines drawn;
  sample_routes(town, expected * truth.lines.size(), 7, into(drawn));
  double chi_squared = 0;
  for (const std::string& line : truth.lines) {
    const auto gap = static_cast<double>(std::ranges::count(drawn, line) - expected);
    chi_squared += gap * gap / expected;
  }
  EXPECT_GT(truth.lines.size(), 20U);
  EXPECT_LT(chi_squared, 2.0 * static_cast<double>(truth.lines.size()));
}

TEST(PrunedWalk, GivesTheSameOnAnyNumberOfThreads) {
  Town town = classic_with(5, 5, "<=0", "/3");
  town.closed = {{{1, 2}, Direction::east}, {{3, 1}, Direction::south}, {{2, 3}, Direction::east}};
  expect_right_walk(town, {.threads = 3});
  for (const char* target : {"<=0", "max"}) {
    town = classic_with(5, 5, target, "/3");
    EXPECT_EQ(solve(town, {.threads = 1}).route, solve(town, {.threads = 4}).route);
    Lines on_one;
    Lines on_four;
    sample_routes(town, 20, 1, into(on_one), {.threads = 1});
    sample_routes(town, 20, 1, into(on_four), {.threads = 4});
    EXPECT_EQ(on_one, on_four);
  }
}

TEST(Deepening, AgreesWithThePlainWalk) {
  for (std::uint64_t seed = 2000; seed < 2150 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    // Little memory makes it forget what it has learnt.
    expect_right_deepening(random_town(seed, Tolls::additive),
                           seed % 2 == 0 ? 100'000 : 100'000'000);
  }
}

TEST(Deepening, AgreesWithTheListOfRoutesAcrossTheClassicRange) {
  Town town = after_opening(classic_with(5, 5, "any"));
  const auto additive = std::get<Additive>(as_additive(town));
  std::map<Number, std::size_t> fewest_steps;
  list_routes(town, [&](const Route& route, const Number& cost) {
    std::size_t& steps = fewest_steps.try_emplace(cost, route.size()).first->second;
    steps = std::min(steps, route.size());
    return true;
  });
  for (int cost = -10; cost <= 170; cost += 6) {
    town.target = {Target::Kind::equal, cost};
    const Limits limits;
    Budget budget(limits);
    Solution solution;
    deepening::solve(town, additive, deepening::unlimited, budget, solution);
    EXPECT_EQ(solution.route.value_or(Route{}).size(), fewest_steps[cost]) << cost;
  }
}

TEST(Deepening, ProvesRoutesInLargeTowns) {
  const auto expect_shortest = [](const Town& town, std::size_t steps, const char* cost) {
    SCOPED_TRACE(to_string(town.target));
    const Solution solution = solve(town);
    EXPECT_EQ(solution.status, Status::solved);
    EXPECT_EQ(solution.lower_bound, steps);
    EXPECT_EQ(solution.route.value().size(), steps);
    EXPECT_EQ(to_string(cost_of(town, *solution.route)), cost);
    EXPECT_EQ(solution.stats.engine, "deepening");
  };
  expect_shortest(classic_with(16, 16, "0"), 42, "0");
  expect_shortest(classic_with(20, 20, "1000"), 48, "1000");
  for (const char* cost : {"0", "-1000", "-987654321012345678"}) {
    expect_shortest(classic_with(64, 64, cost), 138, cost);
  }
  expect_shortest(classic_with(64, 64, "<0"), 138, "-4");
  for (const char* target : {"any", ">=500000000000000000000"}) {
    expect_shortest(classic_with(64, 64, target), 126, "1162144876643701751808");  // 126 * 2^63
  }
  Town tenfold = classic_with(44, 44, "1004", "/10");  // its sums outgrow 128 bits
  tenfold.tolls[static_cast<std::size_t>(Direction::south)] = Toll::parse("*10");
  expect_shortest(tenfold, 94, "1004");
}

TEST(Deepening, HandsOverToTheSweep) {
  const Solution solution = solve(classic_with(7, 7, "min"));
  const Number least = cost_of(classic_town(7, 7), solution.route.value());
  const Solution named = solve(classic_with(7, 7, to_string(least).c_str()));
  EXPECT_EQ(least, -472);
  EXPECT_EQ(solution.lower_bound, 52U);
  EXPECT_EQ(named.lower_bound, 52U);
  EXPECT_EQ(named.stats.engine, "frontier sweep");
}

}  // namespace
}  // namespace wend::testing
