// The searches that race in a town, against the plain walk of every trail.
#include "town/textbook/textbook.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/towns.hpp"

namespace wend::testing {
namespace {

TEST(TownTextbook, EachMethodFindsAShortestRouteAndTriesNoMoreThanTheLast) {
  using town_textbook::Method;
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Town town = random_town(seed, Tolls::any, 3, seed % 3 != 0);
    if (is_extreme(town.target)) continue;
    std::size_t fewest = SIZE_MAX;
    for (const auto& [route, cost] : plain_routes(town)) fewest = std::min(fewest, route.size());
    std::size_t before = SIZE_MAX;
    for (const Method method : {Method::blind, Method::distance, Method::cost}) {
      std::size_t tried = 0;
      const Solution solution =
          town_textbook::find_route(town, method, {}, [&](const town_textbook::Trial& trial) {
            EXPECT_LE(trial.bound, fewest);
            ++tried;
          });
      ASSERT_EQ(solution.status, fewest == SIZE_MAX ? Status::unsolvable : Status::solved);
      if (!solution.route) continue;
      EXPECT_EQ(solution.route->size(), fewest);
      EXPECT_TRUE(check(town, *solution.route).valid);
      EXPECT_LE(tried, before);
      before = tried;
      ++solved;
    }
  }
  EXPECT_GT(solved, 100);
}

}  // namespace
}  // namespace wend::testing
