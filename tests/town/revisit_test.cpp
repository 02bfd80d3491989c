// Towns whose routes enter no crossing twice.
#include <gtest/gtest.h>

#include "support/puzzles.hpp"
#include "truth.hpp"
#include "wend/explain.hpp"
#include "wend/generate.hpp"
#include "wend/read.hpp"

namespace wend::testing {
namespace {

Town without_revisits(Town town, const char* opening = "") {
  town.revisit = false;
  town.opening = route_of(opening);
  return town;
}

TEST(NoRevisit, TheRefereeNamesTheCrossing) {
  Town town = without_revisits(classic_with(3, 3, "any"));
  EXPECT_TRUE(check(town, route_of("eeswwsee")).valid);
  EXPECT_EQ(check(town, route_of("eswn")).reason,
            "no crossing may be entered twice, and 0,0 is the start");
  const Verdict loop = check(town, route_of("eeswn"));
  EXPECT_EQ(loop.reason, "no crossing may be entered twice, and 1,0 was entered at step 1");
  EXPECT_EQ(loop.broken_step, 4U);
  EXPECT_EQ(check(town, route_of("eessw")).reason,
            "the route ends at the exit 2,2, as no crossing may be entered twice");
  town.exit = town.start;
  EXPECT_EQ(count(town).total, Number(1));
}

TEST(NoRevisit, TheOpeningKeepsTheRule) {
  const auto fault = [](const char* opening) {
    return error_of([&] { validate(without_revisits(classic_town(3, 3), opening)); });
  };
  EXPECT_EQ(fault("eess"), "no error");
  EXPECT_NE(fault("eswn").find("step 4, north from 0,1, enters a crossing"), std::string::npos);
  EXPECT_NE(fault("eessw").find("goes on from the exit"), std::string::npos);
  const Town trapped = without_revisits(classic_with(3, 3, "any"), "ssenn");
  EXPECT_EQ(count(trapped).total, Number(1));
  EXPECT_NE(solve(without_revisits(trapped, "essw")).reason.find("no way through"),
            std::string::npos);
}

TEST(NoRevisit, IsReadAndWritten) {
  const std::string text = "width = 3\nheight = 3\nrevisit = false\n";
  const Town town = read_town({text});
  EXPECT_FALSE(town.revisit);
  EXPECT_FALSE(read_town({to_text(town)}).revisit);
  const std::string looping = text + "opening = 'eswn'\n";
  EXPECT_TRUE(
      error_of([&] { return read_town({looping, "t"}); }).starts_with("t:4:11: the opening"));
  EXPECT_EQ(to_text(read_town({looping}, {.revisit = true})).find("revisit"), std::string::npos);
}

TEST(NoRevisit, EveryEngineAgreesWithThePlainWalk) {
  for (std::uint64_t seed = 0; seed < 240 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Town town = random_town_of_paths(seed, seed % 2 == 0 ? Tolls::additive : Tolls::any);
    expect_right_answers(town);
    if (seed % 2 == 0) expect_right_deepening(town, 100'000'000);
    if (seed % 3 == 0) town = too_large_for_a_bitboard(town);
    expect_right_walk(town);
  }
}

TEST(NoRevisit, TheEnginesAgreeBeyondThePlainWalk) {
  const Limits limits{.threads = 2};
  for (const Place start : {Place{0, 0}, {3, 0}, {2, 2}}) {
    for (const char* target : {"40", "<=20", "min"}) {
      Town town = without_revisits(classic_with(6, 6, target));
      town.start = start;
      const Count swept = count(town);
      EXPECT_EQ(swept.stats.engine, "frontier sweep");
      Budget budget(limits);
      Solution walked;
      Town rest = after_opening(town);
      if (is_extreme(town.target)) {
        rest.target = {Target::Kind::equal,
                       backtracking::extreme_cost(rest, budget, walked.stats, walked.route)};
      }
      EXPECT_EQ(swept.total, backtracking::count(rest, budget, walked.stats));
      backtracking::shortest(rest, budget, walked);
      EXPECT_EQ(solve(town).lower_bound, walked.route.value().size());
    }
  }
}

TEST(NoRevisit, ProvesAnswersInLargeTowns) {
  const Town classic = without_revisits(classic_town(64, 64), "ee");
  EXPECT_EQ(solve(classic).reason,  // 2^64 + 126
            "the target 0 is out of range: no route can cost less than 18446744073709551742");
  const Town town = without_revisits(classic_with(64, 64, "1000"));
  const Solution solution = solve(town);
  EXPECT_EQ(solution.lower_bound, 126U);
  EXPECT_EQ(cost_of(town, solution.route.value()), 1000);
}

TEST(NoRevisit, IsExplainedAndMadeIntoARiddle) {
  const Town town = without_revisits(classic_with(4, 4, "any"));
  const TownReport report = explain(town);
  EXPECT_EQ(report.count.total, Number(184));
  const std::vector<Count::AtCost> costs = plain_counts(town);
  EXPECT_EQ(cost_of(town, report.cheapest.route.value()), costs.front().cost);
  EXPECT_EQ(cost_of(town, report.dearest.route.value()), costs.back().cost);

  const Town riddle = generate(TownRecipe{.from = without_revisits(classic_with(5, 4, "30"))});
  EXPECT_FALSE(riddle.revisit);
  EXPECT_EQ(plain_routes(riddle).size(), 1U);
}

}  // namespace
}  // namespace wend::testing
