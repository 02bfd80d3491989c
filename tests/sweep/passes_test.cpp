// A count must not depend on how much memory it has.
#include "town/sweep/passes.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/towns.hpp"
#include "town/streets.hpp"
#include "town/sweep/sweep.hpp"

namespace wend {
namespace {

std::size_t phases_named(const Stats& stats, std::string_view start) {
  return static_cast<std::size_t>(std::ranges::count_if(
      stats.phases, [&](const auto& phase) { return phase.name.starts_with(start); }));
}

TEST(Passes, AgreeWithOnePassInEveryWidthOfCell) {
  int split = 0;
  int joined = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    const Town rest =
        after_opening(testing::random_town(seed, testing::Tolls::additive, 5, seed % 4 != 0));
    if (!has_way_through(rest) || is_extreme(rest.target)) continue;
    const auto additive = std::get<Additive>(as_additive(rest));
    const auto schedule =
        sweep::choose_schedule(rest, additive.weights, sweep::Sums::undecided).value();
    if (schedule.effort() > 2e5) continue;
    const sweep::Goal goal{additive.sums(rest.target), seed % 2 == 0};
    const Limits limits{.threads = 1};
    Budget budget(limits);
    Stats stats;
    const sweep::Tally whole = sweep::tally(schedule, goal, budget, stats);
    for (const unsigned cell_bytes : {0U, 1U, 2U, 4U, 8U}) {
      const auto parts =
          sweep::tally_in_most_parts(schedule, goal, cell_bytes, budget, stats).value();
      ASSERT_TRUE(parts.sums == whole.sums && parts.routes == whole.routes) << cell_bytes;
    }
    joined += phases_named(stats, "counting, pass 2") > 0 ? 1 : 0;
    // A part repeats the first stage of its row.
    split += stats.phases[5].states > stats.phases[1].states ? 1 : 0;
  }
  EXPECT_GT(split, 5);
  EXPECT_GT(joined, 10);
}

TEST(PassesThreads, AreTakenWhenMemoryIsShort) {
  const Town town = testing::classic_town(8, 8);
  const Count roomy = count(town, {.threads = 2});
  EXPECT_EQ(phases_named(roomy.stats, "measuring"), 0);
  const Count cramped = count(town, {.memory_bytes = 3 << 20, .threads = 2});
  EXPECT_EQ(phases_named(cramped.stats, "measuring"), 1);
  EXPECT_EQ(cramped.total, Number(726562316155042));
}

TEST(Passes, JoinTheManyResiduesOfALongTown) {
  const Town town{.width = 9, .height = 40, .exit = {8, 39}, .target = {Target::Kind::any}};
  const Count cramped = count(town, {.memory_bytes = 1200 << 10, .threads = 1});
  EXPECT_GT(phases_named(cramped.stats, "counting, pass"), 5);
  EXPECT_EQ(cramped.total, count(town, {.threads = 1}).total.value());
}

TEST(Passes, CanBeCheckedFromTheOtherEndOfEachRow) {
  const Town rest = after_opening(testing::classic_town(7, 7));
  const auto additive = std::get<Additive>(as_additive(rest));
  const Limits limits{.threads = 1};
  Budget budget(limits);
  Stats stats;
  EXPECT_EQ(Sweep::plan(rest, &additive).value().recount(1'000'003, budget, stats),
            Number(5040485201 % 1'000'003));
}

}  // namespace
}  // namespace wend
