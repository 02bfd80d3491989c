// Times a count under tolls that are not additive beside a plain walk, and the deepening search on
// large towns.
#include <benchmark/benchmark.h>

#include <array>
#include <bit>
#include <chrono>
#include <cstdint>

#include "support/towns.hpp"
#include "timing.hpp"
#include "town/grid.hpp"
#include "town/streets.hpp"

namespace wend {
namespace {

/// Walks every trail in machine integers, with the cost as a fraction that is never reduced. Its
/// town is small, with a corner for an exit, and no toll both divides and adds.
class PlainFractionWalk {
 public:
  explicit PlainFractionWalk(const Town& town) : rest_(after_opening(town)) {
    const Grid grid(rest_);
    std::copy(grid.open.begin(), grid.open.end(), free_.begin());
    exit_ = grid.exit;
    for (unsigned way = 0; way < 4; ++way) {
      const Toll& toll = rest_.tolls[way];
      steps_[way] = {grid.offsets[way], *toll.times.numerator().to_int64(),
                     *toll.times.denominator().to_int64(), *toll.plus.to_int64()};
    }
    target_ = *rest_.target.value.to_int64();
    below_ = rest_.target.kind == Target::Kind::below;
  }

  std::int64_t count() {
    return walk(crossing_index(rest_, rest_.start), *rest_.initial.to_int64(), 1);
  }

 private:
  struct Move {
    std::size_t offset;
    std::int64_t times;
    std::int64_t over;
    std::int64_t plus;
  };

  std::int64_t walk(std::size_t at, std::int64_t top, std::int64_t bottom) {
    std::int64_t routes = 0;
    const unsigned ways = free_[at];
    for (unsigned left = ways; left != 0; left &= left - 1) {
      const int way = std::countr_zero(left);
      const Move& move = steps_[way];
      const std::size_t to = at + move.offset;
      const std::int64_t new_top = top * move.times + move.plus * bottom;
      const std::int64_t new_bottom = bottom * move.over;
      if (to == exit_) {  // a walk that left a corner could not come back
        routes += below_ ? new_top < target_ * new_bottom : new_top == target_ * new_bottom;
        continue;
      }
      free_[at] = ways ^ 1U << way;
      free_[to] ^= 1U << (way ^ 2);
      routes += walk(to, new_top, new_bottom);
      free_[to] ^= 1U << (way ^ 2);
    }
    free_[at] = ways;
    return routes;
  }

  Town rest_;
  std::array<unsigned, 64> free_{};
  std::array<Move, 4> steps_{};
  std::size_t exit_ = 0;
  std::int64_t target_ = 0;
  bool below_ = false;
};

double wall_seconds(auto work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void count_6x6(benchmark::State& state, const char* north, const char* target) {
  Town town = testing::classic_town(6, 6);
  town.tolls[static_cast<std::size_t>(Direction::north)] = Toll::parse(north);
  town.target = Target::parse(target);
  for ([[maybe_unused]] auto round : state) {
    Number expected;
    Count on_one;
    Count on_all;
    const double plain = bench::time_of([&] { expected = PlainFractionWalk(town).count(); });
    const double one = bench::time_of([&] { on_one = count(town, {.threads = 1}); });
    const double all = wall_seconds([&] { on_all = count(town); });
    if (on_one.total != expected || on_all.total != expected) state.SkipWithError("a wrong count");
    state.SetIterationTime(one);
    state.counters["plain_seconds"] = plain;
    state.counters["plain/one_thread"] = plain / one;
    state.counters["plain/all_cores"] = plain / all;
  }
}

void shortest_route(benchmark::State& state, int side, const char* target, std::size_t steps) {
  Town town = testing::classic_town(side, side);
  town.target = Target::parse(target);
  for ([[maybe_unused]] auto round : state) {
    const Solution solution = solve(town);
    if (solution.status != Status::solved || solution.route->size() != steps) {
      state.SkipWithError("a wrong route");
      break;
    }
  }
}

void once(benchmark::internal::Benchmark* run) {
  run->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(count_6x6, thirds_free, "/3", "0")->Apply(once);
BENCHMARK_CAPTURE(count_6x6, thirds_below_20, "/3", "<20")->Apply(once);
BENCHMARK_CAPTURE(count_6x6, negative_below_0, "/-3", "<0")->Apply(once);
BENCHMARK_CAPTURE(shortest_route, 20x20_1000, 20, "1000", 48)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shortest_route, 64x64_free, 64, "0", 138)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wend

BENCHMARK_MAIN();
