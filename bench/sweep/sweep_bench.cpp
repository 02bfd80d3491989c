// Times the frontier sweep beside its baselines, and reports each ratio as a counter.
// `sweep_bench --cross-check SIDE` instead counts all trails of a square town with the simple sweep
// as well. `--recount-trails SIDE` and `--recount-classic SIDE` give a count modulo a prime, from a
// sweep in another order than that of `wend count`.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

#include "core/arithmetic.hpp"
#include "support/simple_sweep.hpp"
#include "support/towns.hpp"
#include "timing.hpp"
#include "town/additive.hpp"
#include "town/streets.hpp"
#include "town/sweep/sweep.hpp"

namespace wend {
namespace {

/// Walks every trail of an additive town of up to 64 crossings whose exit is a corner.
class TightWalk {
 public:
  explicit TightWalk(const Town& town) {
    const Town rest = after_opening(town);
    const auto additive = std::get<Additive>(as_additive(rest));
    for (const Street street : open_streets(rest)) {
      for (const Street way : {street, street.reversed()}) {
        free_[crossing_index(rest, way.from)] |= 1U << static_cast<unsigned>(way.direction);
        weights_[street_index(rest, way)] = *additive.weights[street_index(rest, way)].to_int64();
      }
    }
    offsets_ = {-rest.width, 1, rest.width, -1};
    start_ = static_cast<int>(crossing_index(rest, rest.start));
    exit_ = static_cast<int>(crossing_index(rest, rest.exit));
    goal_ = *additive.sums(rest.target).low->to_int64();
  }

  std::int64_t count() { return walk(start_, goal_); }

 private:
  std::int64_t walk(int at, std::int64_t missing) {
    std::int64_t routes = 0;
    const unsigned ways = free_[at];
    for (unsigned left = ways; left != 0; left &= left - 1) {
      const int way = std::countr_zero(left);
      const int to = at + offsets_[way];
      const std::int64_t still_missing = missing - weights_[4 * at + way];
      if (to == exit_) {  // a walk that left a corner could not come back
        routes += still_missing == 0 ? 1 : 0;
        continue;
      }
      free_[at] = ways ^ 1U << way;
      free_[to] ^= 1U << (way ^ 2);
      routes += walk(to, still_missing);
      free_[to] ^= 1U << (way ^ 2);
    }
    free_[at] = ways;
    return routes;
  }

  std::array<unsigned, 64> free_{};
  std::array<std::int64_t, 256> weights_{};
  std::array<int, 4> offsets_{};
  int start_ = 0;
  int exit_ = 0;
  std::int64_t goal_ = 0;
};

/// The median of several runs, each of which must give the known count.
template <typename Counter>
double seconds_to_count(benchmark::State& state, int runs, std::int64_t known, Counter counter) {
  std::vector<double> seconds;
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    if (Number(counter()) != known) state.SkipWithError("wrong count");
    seconds.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return bench::median(seconds);
}

void against_simple_sweep_8x8(benchmark::State& state) {
  constexpr std::int64_t known = 726562316155042;
  const Town town = testing::classic_town(8, 8);
  const auto on_threads = [&](unsigned threads) {
    return seconds_to_count(state, 1, known,
                            [&] { return count(town, {.threads = threads}).total.value(); });
  };
  while (state.KeepRunning()) {
    const double simple = seconds_to_count(
        state, 3, known, [&] { return static_cast<std::int64_t>(testing::simple_sweep(town)); });
    std::vector<double> on_one;
    std::vector<double> on_two;
    for (int turn = 0; turn < 101; ++turn) {
      on_one.push_back(on_threads(1));
      on_two.push_back(on_threads(2));
    }
    const double one = bench::median(on_one);
    const double two = bench::median(on_two);
    state.counters = {{"simple_ms", simple * 1e3},
                      {"one_thread_ms", one * 1e3},
                      {"two_threads_ms", two * 1e3},
                      {"times_simple", simple / one},
                      {"times_one_thread", one / two}};
  }
}
BENCHMARK(against_simple_sweep_8x8)->Iterations(1)->Unit(benchmark::kSecond);

void against_every_trail_6x6(benchmark::State& state) {
  constexpr std::int64_t known = 276618;
  const Town town = testing::classic_town(6, 6);
  while (state.KeepRunning()) {
    const double walk = seconds_to_count(state, 1, known, [&] { return TightWalk(town).count(); });
    const double sweep = seconds_to_count(
        state, 101, known, [&] { return count(town, {.threads = 1}).total.value(); });
    state.counters = {
        {"walk_ms", walk * 1e3}, {"sweep_ms", sweep * 1e3}, {"times_walk", walk / sweep}};
  }
}
BENCHMARK(against_every_trail_6x6)->Iterations(1)->Unit(benchmark::kSecond);

Town all_trails(int side) {
  return {
      .width = side, .height = side, .exit = {side - 1, side - 1}, .target = {Target::Kind::any}};
}

int recount(const Town& town) {
  constexpr std::uint32_t prime = 4'294'967'291;
  validate(town);
  const Town rest = after_opening(town);
  const auto form = as_additive(rest);
  const Limits limits;
  Budget budget(limits);
  Stats stats;
  const Sweep sweep = Sweep::plan(rest, std::get_if<Additive>(&form)).value();
  std::puts(concat("modulo ", prime, ": ", sweep.recount(prime, budget, stats).value()).c_str());
  return 0;
}

int cross_check(int side) {
  if (side < 2 || side > 13) {
    std::fputs("--cross-check takes a side from 2 to 13\n", stderr);
    return 2;
  }
  const Town town = all_trails(side);
  const Number trails = count(town, {.threads = 1}).total.value();
  const std::uint64_t expected = residue(trails, testing::simple_sweep_modulus);
  const std::uint64_t found = testing::simple_sweep(town);
  std::puts(concat("trails: ", trails, "\nmodulo 2^61-1: ", expected, "\nsimple sweep:  ", found)
                .c_str());
  return found == expected ? 0 : 1;
}

}  // namespace
}  // namespace wend

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  const std::string task = argc == 3 ? argv[1] : "";
  const int side = argc == 3 && !task.starts_with("--benchmark") ? std::stoi(argv[2]) : 0;
  if (task == "--cross-check") return wend::cross_check(side);
  if (task == "--recount-trails") return wend::recount(wend::all_trails(side));
  if (task == "--recount-classic") return wend::recount(wend::testing::classic_town(side, side));
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
