// What a setter uses: the report on a town, and new towns.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/puzzles.hpp"
#include "support/towns.hpp"
#include "town/streets.hpp"
#include "wend/explain.hpp"
#include "wend/generate.hpp"
#include "wend/read.hpp"

namespace wend::testing {
namespace {

bool has_finding(const TownReport& report, std::string_view code) {
  return std::ranges::count(report.findings, code, &Finding::code) > 0;
}

Town at_any_cost(Town town) {
  town.target = {Target::Kind::any};
  return town;
}

TEST(TownReport, AgreesWithThePlainWalk) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Town town = random_town(seed, seed % 2 == 0 ? Tolls::additive : Tolls::any, 3);
    const TownReport report = explain(town);
    const auto solutions = std::ssize(plain_routes(town));
    EXPECT_EQ(report.count.total, Number(solutions));
    EXPECT_EQ(report.solvable, solutions > 0);
    EXPECT_EQ(has_finding(report, "unsolvable"), solutions == 0);
    EXPECT_EQ(has_finding(report, "ambiguous"), solutions > 1);
    const std::vector<Count::AtCost> costs = plain_counts(at_any_cost(town));
    std::vector<Number> unique;
    for (const auto& [cost, routes] : costs) {
      if (routes == 1) unique.push_back(cost);
    }
    EXPECT_EQ(report.unique_targets, unique);
    if (costs.empty()) continue;
    EXPECT_EQ(cost_of(town, report.cheapest.route.value()), costs.front().cost);
    EXPECT_EQ(cost_of(town, report.dearest.route.value()), costs.back().cost);
  }
}

TEST(TownReport, ListsTheUniqueTargetsOfTheClassicTown) {
  EXPECT_EQ(explain(classic_town(6, 6)).unique_targets, (std::vector<Number>{456, 460}));
}

TEST(TownReport, ClaimsNothingThatALimitLeftOpen) {
  const TownReport report = explain(classic_town(20, 20), {.seconds = 0});
  EXPECT_TRUE(has_finding(report, "not-proved"));
  EXPECT_FALSE(has_finding(report, "unsolvable"));
  EXPECT_FALSE(report.solvable || report.count.total || report.unique_targets);
  EXPECT_EQ(std::ranges::count(report.unproved, "ambiguous"), 1);
}

void expect_riddle(const Town& town, std::size_t solutions) {
  const auto wanted = static_cast<std::int64_t>(solutions);
  const int streets = 2 * town.width * town.height - town.width - town.height;
  EXPECT_GE(4 * std::ssize(open_streets(town)), 3 * streets);
  EXPECT_EQ(count(town).total, Number(wanted));
  EXPECT_GT(solve(town).lower_bound, solve(at_any_cost(town)).lower_bound);
  if (streets <= 24) EXPECT_EQ(plain_routes(town).size(), solutions);
  if (streets >= 40) EXPECT_GE(count(at_any_cost(town)).total, Number(1000 + wanted));
}

TEST(TownGenerator, MakesRealRiddles) {
  std::uint64_t seed = 0;
  for (const auto& [side, solutions] : {std::pair{3, 1U},
                                        {4, 1U},
                                        {4, 3U},
                                        {4, 50U},
                                        {5, 1U},
                                        {5, 2U},
                                        {5, 100U},
                                        {6, 1U},
                                        {16, 1U}}) {
    SCOPED_TRACE(++seed);
    expect_riddle(generate(TownRecipe{side, side, solutions, {}, seed}), solutions);
  }
}

void expect_whole_all_the_way(const Town& town) {
  const auto whole = [&](const Route& route, const Number& /*cost*/) {
    TownWalk walk(town);
    for (const Step step : route) {
      EXPECT_FALSE(walk.take(step));
      EXPECT_EQ(walk.cost().denominator(), 1);
    }
    return true;
  };
  EXPECT_EQ(list_routes(town, whole).status, Status::solved);
}

TEST(TownGenerator, KeepsToWholeNumbersATargetAndARangeOfSteps) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    const std::size_t solutions = 1 + seed % 2;
    const Town town = generate(TownRecipe{
        .solutions = solutions, .seed = seed, .target = 12, .fewest_steps = 14, .most_steps = 18});
    expect_whole_all_the_way(town);
    const auto routes = plain_routes(town);
    EXPECT_EQ(routes.size(), solutions);
    for (const auto& [route, cost] : routes) {
      EXPECT_EQ(cost, 12);
      EXPECT_TRUE(route.size() >= 14 && route.size() <= 18);
    }
  }
}

TEST(TownGenerator, MeetsADifficultyThatThePlainWalkConfirms) {
  for (const auto& [level, least, most] : {std::tuple{Difficulty::easy, 1, 199},
                                           {Difficulty::medium, 200, 4999},
                                           {Difficulty::hard, 5000, 1'000'000}}) {
    const Town town = generate(TownRecipe{.seed = 1, .difficulty = level});
    const TownRating rating = rate(town);
    const auto effort = std::ranges::count_if(
        plain_routes(at_any_cost(town)),
        [&](const auto& found) { return found.route.size() <= rating.steps; });
    EXPECT_EQ(rating.effort, Number(effort));
    EXPECT_EQ(rating.difficulty, level);
    EXPECT_TRUE(effort >= least && effort <= most) << effort;
  }
}

TEST(TownGenerator, CutsOffNoCrossingOfALargeTown) {
  const Town town = generate(TownRecipe{.width = 10, .height = 10, .seed = 1});
  expect_riddle(town, 1);
  for (int crossing = 1; crossing < 100; ++crossing) {
    Town visit = at_any_cost(town);
    visit.exit = {crossing % 10, crossing / 10};
    EXPECT_TRUE(solve(visit).route) << crossing;
  }
}

TEST(TownGenerator, OnlyClosesStreetsInASettersTown) {
  for (const char* north : {"/2", "/3"}) {
    Town own = classic_town(5, 5);
    own.tolls[0] = Toll::parse(north);
    own.target = Target::parse("<=10");
    const Town riddle = generate(TownRecipe{.solutions = 2, .from = own});
    expect_riddle(riddle, 2);
    own.closed = riddle.closed;
    EXPECT_EQ(to_text(riddle), to_text(own));
  }
}

TEST(TownGenerator, MakesTheCheapestRouteUnique) {
  Town own = classic_town(6, 6);
  own.target = {Target::Kind::min};
  expect_riddle(generate(TownRecipe{.from = own}), 1);
}

TEST(TownGenerator, GivesTheSameTownOnAnyNumberOfThreads) {
  const TownRecipe recipe{.width = 6, .height = 6, .seed = 3};
  EXPECT_EQ(to_text(generate(recipe, {.threads = 1})), to_text(generate(recipe, {.threads = 3})));
}

TEST(TownGenerator, RefusesWhatCannotBe) {
  for (const auto& [recipe, part] :
       {std::pair{TownRecipe{.width = 2, .height = 2}, "no direct way"},
        {{.width = 65}, "64 x 64"},
        {{.solutions = 0}, "from 1 to"},
        {{.fewest_steps = 11, .most_steps = 11}, "an even number"},
        {{.fewest_steps = 20, .most_steps = 10}, "smaller number first"},
        {{.target = Number(1) / 2}, "a whole number"},
        {{.width = 13, .height = 13, .whole = true}, "144 crossings"},
        {{.width = 4, .height = 4, .difficulty = Difficulty::hard}, "a larger size"},
        {{.width = 3, .height = 3, .solutions = 17}, "only 16 routes"},
        {{.solutions = 4, .from = classic_town(5, 5)}, "only 3 solutions"},
        {{.from = classic_town(4, 4)}, "cannot help"},
        {{.from = at_any_cost(classic_town(5, 5))}, "the target any"}}) {
    const std::string message = error_of([&wanted = recipe] { return generate(wanted); });
    EXPECT_NE(message.find(part), std::string::npos) << message;
  }
  EXPECT_THROW((void)generate(TownRecipe{}, {.seconds = 0}), Unfinished);
}

}  // namespace
}  // namespace wend::testing
