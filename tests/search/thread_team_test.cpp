#include "search/thread_team.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace wend::search {
namespace {

TEST(ThreadTeamThreads, RunEachTaskOnceInEachRound) {
  ThreadTeam team(3);
  std::vector<int> runs(100);
  for (int round = 0; round < 20; ++round) {
    team.run(runs.size(), [&](std::size_t task, std::size_t worker) {
      EXPECT_LT(worker, 3U);
      ++runs[task];
    });
  }
  EXPECT_EQ(runs, std::vector(100, 20));
}

TEST(ThreadTeamThreads, PassOnAnExceptionAndGoOnWorking) {
  ThreadTeam team(2);
  const auto fail_once = [](std::size_t task, std::size_t /*worker*/) {
    if (task == 5) throw std::range_error("task 5");
  };
  EXPECT_THROW(team.run(10, fail_once), std::range_error);
  std::vector<int> runs(10);
  team.run(runs.size(), [&](std::size_t task, std::size_t /*worker*/) { ++runs[task]; });
  EXPECT_EQ(runs, std::vector(10, 1));
}

}  // namespace
}  // namespace wend::search
