// No bound may cut off a route: each is tried at every step of every route of small random towns.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/towns.hpp"
#include "town/backtracking/cost_windows.hpp"
#include "town/backtracking/transpositions.hpp"
#include "town/deepening/relaxation.hpp"
#include "town/flow_bound.hpp"
#include "town/obstacles.hpp"
#include "town/streets.hpp"
#include "town/sweep/sums_ahead.hpp"
#include "town/winding_bound.hpp"

namespace wend::testing {
namespace {

/// A town from `after_opening`, and all its routes whatever they cost.
struct Reduced {
  Town rest;
  std::vector<CostedRoute> routes;
};

void for_random_towns(Tolls tolls, auto check_town) {
  const Limits limits;
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 160 && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Town rest = after_opening(random_town(seed, tolls, 4, seed % 2 == 0));
    if (!has_way_through(rest)) continue;
    Town any_cost = rest;
    any_cost.target = {Target::Kind::any};
    Budget budget(limits);
    check_town(Reduced{rest, plain_routes(any_cost)}, budget);
    ++checked;
  }
  EXPECT_GT(checked, 60);
}

/// Calls `visit(walk, steps left)` before the first step and after each.
void along(const Town& town, const Route& route, auto visit) {
  TownWalk walk(town);
  visit(walk, route.size());
  for (const Step step : route) {
    ASSERT_FALSE(walk.take(step));
    visit(walk, route.size() - walk.steps());
  }
}

TEST(TownBounds, TheFlowBoundHoldsEverySum) {
  int attained = 0;
  for_random_towns(Tolls::additive, [&](const Reduced& town, Budget& budget) {
    Additive additive = std::get<Additive>(as_additive(town.rest));
    const auto [cheapest, dearest] = std::ranges::minmax(town.routes, {}, &CostedRoute::cost);
    const Number most = additive.cost(flow_bound(Grid(town.rest), additive.weights, budget));
    for (Number& weight : additive.weights) weight = -weight;
    const Number least = additive.cost(-flow_bound(Grid(town.rest), additive.weights, budget));
    EXPECT_GE(most, dearest.cost);
    EXPECT_LE(least, cheapest.cost);
    attained += most == dearest.cost ? 1 : 0;
  });
  EXPECT_GT(attained, 30);
}

TEST(TownBounds, TheWindingBoundHoldsEverySum) {
  int attained = 0;
  for_random_towns(Tolls::additive, [&](const Reduced& town, Budget& /*budget*/) {
    if (!has_planar_routes(town.rest) || Grid(town.rest).loops() == 0) return;
    const auto additive = std::get<Additive>(as_additive(town.rest));
    const Number most = additive.cost(winding_bound(town.rest, additive.weights));
    const Number dearest = std::ranges::max(town.routes, {}, &CostedRoute::cost).cost;
    EXPECT_GE(most, dearest);
    attained += most == dearest ? 1 : 0;
  });
  EXPECT_GT(attained, 0);
}

TEST(TownBounds, NoObstacleRulesOutACostThatARouteHas) {
  for (const Tolls tolls : {Tolls::additive, Tolls::any}) {
    for_random_towns(tolls, [](Reduced town, Budget& budget) {
      const auto form = as_additive(town.rest);
      const auto [cheapest, dearest] = std::ranges::minmax(town.routes, {}, &CostedRoute::cost);
      for (const Number& cost : {cheapest.cost, town.routes.front().cost, dearest.cost}) {
        for (const auto kind :
             {Target::Kind::equal, Target::Kind::at_most, Target::Kind::at_least}) {
          town.rest.target = {kind, cost};
          EXPECT_EQ(simple_obstacle(town.rest, std::get_if<Additive>(&form), budget), std::nullopt);
        }
      }
    });
  }
}

TEST(TownBounds, TheRelaxationIsAdmissible) {
  int refusals = 0;
  for_random_towns(Tolls::additive, [&](const Reduced& town, Budget& budget) {
    const Grid grid(town.rest);
    const auto additive = std::get<Additive>(as_additive(town.rest));
    for (const bool exactly : {true, false}) {
      const deepening::Problem<Number> problem{grid, additive.weights, 0, exactly};
      deepening::Relaxation<Number> relaxation(problem, budget, [] {});
      relaxation.extend(static_cast<int>(grid.streets));
      for (const CostedRoute& found : town.routes) {
        Number missing = (found.cost - additive.fixed) / additive.unit;
        along(town.rest, found.route, [&](const TownWalk& walk, std::size_t steps_left) {
          if (walk.steps() > 0) {
            missing = missing - additive.weights[street_index(town.rest, walk.walked().back())];
          }
          const std::size_t at = crossing_index(town.rest, walk.place());
          ASSERT_LE(grid.distance[at], steps_left);
          const auto detours = static_cast<int>((steps_left - grid.distance[at]) / 2);
          EXPECT_TRUE(relaxation.allows(at, missing, detours));
          refusals += relaxation.allows(at, missing + 1, 0) ? 0 : 1;
        });
      }
    }
  });
  EXPECT_GT(refusals, 100);
}

TEST(TownBounds, TheCostWindowsAreAdmissible) {
  for_random_towns(Tolls::any, [](const Reduced& town, Budget& budget) {
    const backtracking::TollGrid grid(town.rest);
    backtracking::CostWindows windows(grid, town.rest.target, budget);
    windows.extend(grid.streets);
    for (const CostedRoute& found : town.routes) {
      if (!town.rest.target.accepts(found.cost)) continue;
      EXPECT_LE(windows.fewest_steps().value(), found.route.size());
      along(town.rest, found.route, [&](const TownWalk& walk, std::size_t steps_left) {
        EXPECT_TRUE(windows.allows(crossing_index(town.rest, walk.place()),
                                   backtracking::Interval::around(walk.cost()), steps_left));
      });
    }
  });
}

TEST(TownBounds, APositionBoundsItsCompletions) {
  using backtracking::Interval;
  for_random_towns(Tolls::any, [](Reduced town, Budget& budget) {
    town.rest.target = {Target::Kind::min};
    const backtracking::TollGrid grid(town.rest);
    backtracking::TranspositionTable table(grid, budget);
    for (const CostedRoute& found : town.routes) {
      auto position = backtracking::Position::first_in(grid);
      along(town.rest, found.route, [&](const TownWalk& walk, std::size_t steps_left) {
        if (walk.steps() > 0)
          position.move(grid, static_cast<unsigned>(walk.walked().back().direction));
        ASSERT_TRUE(position.trim(grid));
        const backtracking::Node* node = table.find(position);
        ASSERT_NE(node, nullptr);
        EXPECT_LE(node->fewest_steps, steps_left);
        const Interval costs = node->toll.apply(Interval::around(walk.cost()));
        EXPECT_TRUE(costs.meets(Interval::around(found.cost)));
      });
    }
  });
}

TEST(TownBounds, TheSumsAheadOfTheFirstStageHoldEverySum) {
  for_random_towns(Tolls::additive, [](const Reduced& town, Budget& budget) {
    const auto additive = std::get<Additive>(as_additive(town.rest));
    const auto schedule = choose_schedule(town.rest, additive.weights, sweep::Sums::all).value();
    const sweep::Patterns patterns(schedule, budget);
    const auto sum_limits = sum_limits_for(schedule, sweep::Goal{.apart = true});
    sweep::SumsAhead ahead(patterns, sum_limits, budget);
    for (const CostedRoute& found : town.routes) {
      // No street enters the first stage, so all of a route's sum is ahead of it.
      const Number sum = (found.cost - additive.fixed) / additive.unit;
      EXPECT_TRUE(std::ranges::any_of(ahead.after(0), [&](const auto& range) {
        return range.least <= sum && sum <= range.most;
      }));
    }
  });
}

}  // namespace
}  // namespace wend::testing
