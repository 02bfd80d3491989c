// The route and the bound that a stopped `min` or `max` has to show.
#include "town/extreme/extreme.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "core/arithmetic.hpp"
#include "support/towns.hpp"
#include "town/solve.hpp"
#include "town/streets.hpp"
#include "truth.hpp"

namespace wend::testing {
namespace {

struct Approached {
  Approached(const Town& rest, double effort) {
    const auto form = as_additive(rest);
    const Limits limits;
    Budget budget(limits);
    proved = extreme::approach(rest, std::get_if<Additive>(&form), effort, budget, route, bound);
    cost = confirm(rest, route.value()).cost();
  }

  std::optional<Route> route;
  std::optional<Number> bound;
  Number cost;
  bool proved = false;
};

TEST(Extreme, HasTheBestCostBetweenItsRouteAndItsBound) {
  int towns = 0;
  int best = 0;
  int proved = 0;
  for (std::uint64_t seed = 6000; seed < 6300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Tolls tolls = seed % 2 == 0 ? Tolls::additive : Tolls::any;
    Town rest =
        after_opening(seed % 5 == 0 ? random_town_of_paths(seed, tolls) : random_town(seed, tolls));
    if (!has_way_through(rest)) continue;
    const bool least = seed % 4 < 2;
    rest.target = {least ? Target::Kind::min : Target::Kind::max};
    const Truth truth(rest);
    const Number optimum = truth.costs.at(0).cost;
    const Approached found(rest, 1e4);
    EXPECT_TRUE(least ? found.bound.value() <= optimum : found.bound.value() >= optimum);
    if (found.proved) truth.expect_shortest(rest, found.route);
    ++towns;
    best += found.cost == optimum ? 1 : 0;
    proved += found.proved ? 1 : 0;
  }
  EXPECT_GT(10 * best, 8 * towns);
  EXPECT_GT(proved, 30);
}

TEST(Extreme, ComesCloseToItsBoundInALargeAdditiveTown) {
  for (const char* target : {"min", "max"}) {
    const Approached found(after_opening(classic_with(20, 20, target)), 0);
    EXPECT_LT(abs(found.bound.value() - found.cost) * 1000, abs(found.cost));
  }
}

TEST(TownQuestions, StopWhileHugeMultipliersAreStillBeingWorkedOut) {
  const std::string huge = "1" + std::string(99, '0');
  Town town = classic_with(64, 64, "5", ("/" + huge).c_str());
  town.tolls[static_cast<std::size_t>(Direction::south)] = Toll::parse("*" + huge);
  const Limits none{.seconds = 0};
  const Budget budget(none);
  EXPECT_THROW(std::ignore = why_not_additive(town, &budget), Stopped);
  EXPECT_EQ(solve(town, none).stats.engine, "arithmetic");
}

TEST(Extreme, IsProvedAtAnySizeWhereTheRouteMeetsTheBound) {
  Town town = classic_with(20, 20, "min");
  town.revisit = false;
  const Solution solution = solve(town);
  EXPECT_EQ(solution.status, Status::solved);
  EXPECT_EQ(solution.lower_bound, 42U);
  town.target = {Target::Kind::below, cost_of(town, solution.route.value())};
  EXPECT_EQ(solve(town).status, Status::unsolvable);
}

TEST(Extreme, IsReportedWhenTheProofIsStopped) {
  std::atomic<bool> cancel = false;
  const Limits until_progress{.cancel = &cancel,
                              .on_progress = [&](const Progress& /*now*/) { cancel = true; }};
  const Town town = classic_with(20, 20, "max");
  const TownSolution stopped = find_route(town, until_progress);
  EXPECT_EQ(stopped.status, Status::stopped);
  EXPECT_GE(stopped.cost_bound.value(), confirm(town, stopped.route.value()).cost());
  EXPECT_FALSE(find_route(classic_with(5, 5, "max"), {}).cost_bound);
}

}  // namespace
}  // namespace wend::testing
