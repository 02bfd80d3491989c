#include "town/sweep/sweep.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "support/simple_sweep.hpp"
#include "support/towns.hpp"
#include "town/solve.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

using testing::classic_town;
using testing::Tolls;

Town aiming_at(Town town, std::string_view target) {
  town.target = Target::parse(target);
  return town;
}

Town every_trail(int width, int height) {
  Town town = aiming_at(classic_town(width, height), "any");
  town.opening.clear();
  return town;
}

/// For a town from `after_opening`.
std::optional<Sweep> plan_for(const Town& rest, bool by_cost = false) {
  const auto form = as_additive(rest);
  return Sweep::plan(rest, std::get_if<Additive>(&form), by_cost);
}

/// Asks the sweep itself, whichever engine the library would choose. Routes leave the opening out.
class Swept {
 public:
  explicit Swept(const Town& town, unsigned threads = 1)
      : rest_(after_opening(town)), limits_{.threads = threads} {}

  Number count() { return plan_for(rest_).value().count(budget_, stats_); }
  std::vector<Count::AtCost> by_cost() {
    return plan_for(rest_, true).value().count_by_cost(budget_, stats_);
  }
  std::optional<Route> shortest() { return plan_for(rest_).value().shortest(budget_, stats_); }

  std::vector<std::string> list(std::size_t most = SIZE_MAX) {
    std::vector<std::string> routes;
    const bool any = plan_for(rest_).value().list(collect(routes, most), budget_, stats_);
    EXPECT_EQ(any, !routes.empty());
    return routes;
  }

  std::vector<std::string> sample(std::size_t how_many, std::uint64_t seed) {
    std::vector<std::string> routes;
    const bool any =
        plan_for(rest_).value().sample(how_many, seed, collect(routes, SIZE_MAX), budget_, stats_);
    EXPECT_EQ(routes.size(), any ? how_many : 0);
    return routes;
  }

 private:
  RouteSink collect(std::vector<std::string>& routes, std::size_t most) const {
    return [this, &routes, most](const Route& route, const Number& cost) {
      EXPECT_NO_THROW(confirm(rest_, route)) << to_string(route);
      EXPECT_TRUE(rest_.target.accepts(cost));
      routes.push_back(to_string(route));
      return routes.size() < most;
    };
  }

  Town rest_;
  Limits limits_;
  Budget budget_{limits_};
  Stats stats_;
};

std::string total(const Town& town, unsigned threads = 1) {
  return to_string(Swept(town, threads).count());
}

void expect_as_plain_walk(const Town& town, bool by_cost = true) {
  if (!has_way_through(after_opening(town))) return;
  std::vector<std::string> expected;
  std::map<Number, std::int64_t> by_its_cost;
  std::size_t fewest = SIZE_MAX;
  for (const auto& [route, cost] : testing::plain_routes(town)) {
    expected.push_back(to_string(route).substr(town.opening.size()));
    ++by_its_cost[cost];
    fewest = std::min(fewest, expected.back().size());
  }
  std::ranges::sort(expected);
  Swept swept(town);
  EXPECT_EQ(swept.count(), expected.size());
  if (by_cost) {
    std::vector<Count::AtCost> costs;
    costs.reserve(by_its_cost.size());
    for (const auto& [cost, routes] : by_its_cost) costs.push_back({cost, routes});
    EXPECT_TRUE(swept.by_cost() == costs);
  }

  std::vector<std::string> listed = swept.list();
  std::ranges::sort(listed);
  EXPECT_EQ(listed, expected);
  for (const std::string& route : swept.sample(3, 1))
    EXPECT_TRUE(std::ranges::binary_search(expected, route));

  const std::optional<Route> shortest = swept.shortest();
  ASSERT_EQ(shortest.has_value(), !expected.empty());
  if (!shortest) return;
  EXPECT_TRUE(std::ranges::binary_search(expected, to_string(*shortest)));
  EXPECT_EQ(shortest->size(), fewest);
}

/// Gives about one street in `one_in` a term of its own, which keeps the town additive.
void scatter(Town& town, Random& random, std::size_t one_in, const Number& size) {
  for (const Street street : open_streets(town)) {
    for (const Street way : {street, street.reversed()}) {
      if (random.below(one_in) != 0) continue;
      town.street_tolls[way] = {town.toll(way).times,
                                size * random.between(-999, 999) + random.between(0, 1)};
    }
  }
}

TEST(Sweep, AgreesWithThePlainWalkOnAdditiveTowns) {
  for (std::uint64_t seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_as_plain_walk(testing::random_town(seed, Tolls::additive));
  }
}

TEST(Sweep, ServesAllTollsWhenAnyCostWillDo) {
  for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_as_plain_walk(aiming_at(testing::random_town(seed, Tolls::any), "any"), false);
  }
}

TEST(Sweep, AgreesWithThePlainWalkOnScatteredSums) {
  const std::array targets{"<=0", ">0", "min", "max", "any"};
  for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Town town = aiming_at(testing::random_town(seed, Tolls::additive), "any");
    scatter(town, random, 2, seed % 2 == 0 ? 1 : Number::parse("1000000000000000000000000000057"));
    const auto routes = testing::plain_routes(town);
    if (routes.empty()) continue;
    town.target = {Target::Kind::equal, routes[random.below(routes.size())].cost};
    expect_as_plain_walk(seed % 3 == 0 ? town : aiming_at(town, targets[seed % targets.size()]));
  }
}

TEST(Sweep, AgreesWithThePlainWalkWhenAFewStreetsOutweighTheRest) {
  for (std::uint64_t seed = 0; seed < 15 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Town town = every_trail(4, 4);
    scatter(town, random, 16, 1);
    const auto routes = testing::plain_routes(town);
    town.target = {static_cast<Target::Kind>(seed % 5), routes[random.below(routes.size())].cost};
    expect_as_plain_walk(town);
  }
}

TEST(Sweep, StillDropsHopelessSumsBeforeAHugeToll) {
  Town town = classic_town(5, 40);
  const Street street{{1, 39}, Direction::east};
  town.street_tolls[street] = Toll::parse("+1000000000000000000000002");
  const auto routes = [&](const char* target) { return Swept(aiming_at(town, target)).count(); };
  const Number without_it = routes("0");
  const Number with_it = routes("1000000000000000000000000");
  EXPECT_GT(with_it, 0);
  EXPECT_EQ(routes("<0") + without_it + routes(">0"), routes("any"));
  town.street_tolls.clear();
  EXPECT_EQ(without_it + with_it, routes("0"));
}

TEST(Sweep, DropsDirectionsWhenTheyMakeNoDifference) {
  Town town = aiming_at(every_trail(4, 4), "<=20");
  town.tolls = {Toll::parse("-1"), Toll::parse("+3"), Toll::parse("+2"), Toll::parse("+1")};
  town.exit = {1, 2};
  expect_as_plain_walk(town);

  Town level = aiming_at(every_trail(9, 9), "16");
  level.tolls = {Toll::parse("-1"), Toll::parse("+1"), Toll::parse("+1"), Toll::parse("-1")};
  EXPECT_EQ(plan_for(level)->effort(), plan_for(every_trail(9, 9))->effort());
  EXPECT_EQ(total(level), total(every_trail(9, 9)));
}

TEST(Sweep, AgreesWithTheSimpleSweepBeyondThePlainWalk) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    Town town = classic_town(random.between(4, 6), random.between(6, 9));
    town.target.value = 2 * random.between(-9, 9);
    town.closed.insert({{random.between(0, 2), random.between(1, 4)}, Direction::south});
    town.street_tolls[{{random.between(1, 3), random.between(1, 5)}, Direction::west}] = {
        1, random.between(-9, 9)};
    EXPECT_EQ(residue(Swept(town).count(), testing::simple_sweep_modulus),
              testing::simple_sweep(town))
        << seed;
  }
}

TEST(Sweep, CountsTheClassicTowns) {
  EXPECT_EQ(total(classic_town(5, 5)), "3");
  EXPECT_EQ(total(classic_town(6, 6)), "276618");
  EXPECT_EQ(total(classic_town(7, 7)), "5040485201");
  EXPECT_EQ(total(classic_town(8, 8)), "726562316155042");
  EXPECT_EQ(total(classic_town(9, 9)), "786583503087453072226");
  EXPECT_EQ(total(aiming_at(classic_town(7, 7), "any")), "5438602372530");
}

TEST(Sweep, ReproducesThePublishedCountsOfTrails) {
  const std::array squares{"1",
                           "2",
                           "16",
                           "800",
                           "323632",
                           "1086297184",
                           "30766606427588",
                           "7466577706821521924",
                           "15681997226277809235573754"};  // OEIS A013990
  for (int side = 1; side <= 9; ++side)
    EXPECT_EQ(total(every_trail(side, side)), squares[side - 1]);
  EXPECT_EQ(total(every_trail(4, 20)), "260625895660539796224");  // OEIS A013992
  EXPECT_EQ(total(every_trail(20, 4)), "260625895660539796224");
}

TEST(Sweep, AgreesWithThePlainWalkWithoutRevisits) {
  for (std::uint64_t seed = 0; seed < 240 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    expect_as_plain_walk(testing::random_town_of_paths(seed, Tolls::additive));
  }
}

TEST(Sweep, ReproducesThePublishedCountsOfSelfAvoidingPaths) {
  const std::array squares{"1",
                           "2",
                           "12",
                           "184",
                           "8512",
                           "1262816",
                           "575780564",
                           "789360053252",
                           "3266598486981642",
                           "41044208702632496804",
                           "1568758030464750013214100",
                           "182413291514248049241470885236"};  // OEIS A007764
  for (int side = 1; side <= 12; ++side) {
    Town town = every_trail(side, side);
    town.revisit = false;
    EXPECT_EQ(total(town), squares[side - 1]);
    if (side > 8) continue;
    // With costs, the sweep keeps directions apart.
    const auto routes = [&](const char* target) { return Swept(aiming_at(town, target)).count(); };
    EXPECT_EQ(to_string(routes("<100") + routes("100") + routes(">100")), squares[side - 1]);
  }
}

TEST(Sweep, WidensItsCountersAsFarAsNeeded) {
  const Town town = every_trail(6, 64);
  const Number routes = Swept(town).count();
  EXPECT_GT(bit_length(routes), 5 * 64);
  EXPECT_EQ(residue(routes, testing::simple_sweep_modulus), testing::simple_sweep(town));
}

TEST(Sweep, SplitsTheRoutesOfALongTownWhoseWeightsOutgrowAWord) {
  const Town town = classic_town(5, 64);
  const auto routes = [&](const char* target) { return Swept(aiming_at(town, target)).count(); };
  EXPECT_GT(bit_length(routes("0")), 128);
  EXPECT_EQ(routes("<0") + routes("0") + routes(">0"), routes("any"));
}

TEST(Sweep, FindsTheSameCountsInATownTurnedOnItsSide) {
  Town town = classic_town(30, 5);
  town.opening = {{Direction::south}, {Direction::south}};
  town.tolls = {Toll::parse("-2"), Toll::parse("*2"), Toll::parse("+2"), Toll::parse("/2")};
  EXPECT_EQ(total(town), total(classic_town(5, 30)));
}

TEST(Sweep, CountsByCost) {
  const Count count = count_by_cost(aiming_at(classic_town(6, 6), "any"));
  EXPECT_EQ(count.total, Number(192927487));
  EXPECT_EQ(count.costs.front().cost, -118);
  std::vector<Number> unique;
  for (const auto& [cost, routes] : count.costs) {
    if (routes == 1) unique.push_back(cost);
  }
  EXPECT_EQ(unique, (std::vector<Number>{456, 460}));
}

TEST(Sweep, FindsTheShortestOfTheCheapestRoutes) {
  const Town town = aiming_at(classic_town(6, 6), "min");
  const Route route = solve(town).route.value();
  EXPECT_EQ(route.size(), 38);
  EXPECT_EQ(cost_of(town, route), -118);
}

TEST(Sweep, ListsDistinctRoutesOfABigTownFromTheShortest) {
  const std::vector<std::string> routes = Swept(classic_town(7, 7)).list(1000);
  EXPECT_EQ(std::set(routes.begin(), routes.end()).size(), 1000);
  EXPECT_EQ(routes.front().size(), 22);
}

TEST(Sweep, SamplesEveryRouteEquallyOften) {
  Town loop = aiming_at(every_trail(3, 3), "any");
  loop.start = loop.exit = {1, 1};
  for (const Town& town :
       {aiming_at(classic_town(4, 4), "<=44"), aiming_at(every_trail(4, 4), "12"), loop}) {
    const std::size_t routes = testing::plain_routes(town).size();
    ASSERT_GT(routes, 10);
    constexpr double each = 30;
    std::map<std::string, int> drawn;
    for (const std::string& route : Swept(town).sample(routes * each, 7)) ++drawn[route];
    EXPECT_EQ(drawn.size(), routes);
    double chi_squared = 0;
    for (const auto& [route, times] : drawn) chi_squared += (times - each) * (times - each) / each;
    EXPECT_NEAR(chi_squared, routes - 1, 4 * std::sqrt(2. * routes));
  }
}

TEST(Sweep, SamplesFromCountsOfManyLimbs) {
  const std::vector<std::string> routes = Swept(classic_town(5, 64)).sample(20, 3);
  EXPECT_EQ(std::set(routes.begin(), routes.end()).size(), 20);
}

TEST(SweepThreads, GiveWhatOneThreadGives) {
  const Town town = classic_town(7, 7);
  EXPECT_EQ(total(town, 3), "5040485201");
  EXPECT_EQ(Swept(town, 3).list(50), Swept(town, 1).list(50));
  EXPECT_EQ(Swept(town, 4).sample(20, 5), Swept(town, 1).sample(20, 5));
}

TEST(SweepThreads, StopAtALimitWithNoCount) {
  const std::atomic<bool> cancelled = true;
  const std::map<std::string, Limits> cases{
      {"the memory limit was reached", {.memory_bytes = 8 << 20, .threads = 2}},
      {"the time limit was reached", {.seconds = 0.05, .threads = 2}},
      {"interrupted", {.threads = 2, .cancel = &cancelled}}};
  for (const auto& [reason, limits] : cases) {
    const Count count = wend::count(classic_town(10, 10), limits);
    EXPECT_EQ(count.status, Status::stopped);
    EXPECT_EQ(count.reason, reason);
    EXPECT_FALSE(count.total);
  }
}

TEST(Sweep, ReportsAnEstimateOfItsProgress) {
  std::atomic<bool> seen = false;
  const auto watch = [&](const Progress& progress) {
    if (progress.fraction_done > 0. && progress.fraction_done < 1.) seen = true;
  };
  const Count count =
      wend::count(classic_town(10, 10), {.threads = 1, .cancel = &seen, .on_progress = watch});
  EXPECT_EQ(count.reason, "interrupted");
}

TEST(Sweep, DeclinesWhatItCannotDo) {
  EXPECT_FALSE(plan_for(every_trail(64, 64)));
  Town town = every_trail(5, 5);
  town.tolls[0] = Toll::parse("/3");
  EXPECT_FALSE(plan_for(aiming_at(town, "0")));
  EXPECT_FALSE(plan_for(town, true));
}

TEST(Sweep, IsChosenUnlessAWalkWouldDoBetter) {
  EXPECT_EQ(count(classic_town(6, 6)).stats.engine, "frontier sweep");

  const Count starved = count(classic_town(5, 5), {.memory_bytes = 10 << 10, .threads = 1});
  EXPECT_EQ(starved.stats.engine, "pruned walk");
  EXPECT_EQ(starved.total, Number(3));

  Town scattered = aiming_at(classic_town(5, 5), "<=0");
  Random random(1);
  scatter(scattered, random, 1, 1000003);
  EXPECT_EQ(count(scattered).stats.engine, "halves");
}

TEST(Sweep, TakesAWideTownIfFewOfItsStreetsAreOpen) {
  Town town = every_trail(64, 64);  // only every 21st row and column is left
  for (const Street street : open_streets(town)) {
    const int line = street.direction == Direction::east ? street.from.y : street.from.x;
    if (line % 21 != 0) town.closed.insert(street);
  }
  EXPECT_EQ(total(town), "800");
}

}  // namespace
}  // namespace wend
