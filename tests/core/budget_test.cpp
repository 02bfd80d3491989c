#include "core/budget.hpp"

#include <gtest/gtest.h>

namespace wend {
namespace {

TEST(Budget, StopsRatherThanPassTheMemoryLimit) {
  const Limits limits{.memory_bytes = 1000};
  Budget budget(limits);
  {
    const std::pmr::vector<char> fits(600, budget.memory());
    EXPECT_EQ(budget.memory_left(), 400U);
    EXPECT_THROW(std::pmr::vector<char>(600, budget.memory()), Stopped);
  }
  EXPECT_EQ(budget.memory_left(), 1000U);
}

TEST(Budget, StopsWhenCancelledOrOutOfTime) {
  std::atomic<bool> cancel = false;
  const Limits cancellable{.cancel = &cancel};
  const Budget budget(cancellable);
  EXPECT_NO_THROW(budget.check());
  cancel = true;
  EXPECT_THROW(budget.check(), Stopped);

  const Limits no_time{.seconds = 0};
  EXPECT_THROW(Budget(no_time).check(), Stopped);
}

}  // namespace
}  // namespace wend
