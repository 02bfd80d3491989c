// How time and memory grow with the keys and with the cells, on seeded mazes.
#include <algorithm>
#include <string>

#include "maze/suites.hpp"
#include "maze/timing.hpp"
#include "support/scattered.hpp"

namespace wend::bench {
namespace {

/// The least memory limit, to within 1%, under which the survey of a maze is finished.
double memory_to_survey(const Maze& maze) {
  double enough = 8.0 * static_cast<double>(maze.tiles.size());
  for (double too_little = 0; enough > 1.01 * too_little;) {
    const double limit = (enough + too_little) / 2;
    const Solution solution = solve(maze, {.memory_bytes = static_cast<std::size_t>(limit)});
    (solution.stats.phases.empty() ? too_little : enough) = limit;
  }
  return enough;
}

}  // namespace

// Twenty vaults of 161x161, each whole and split, with 256 MB and ten seconds for each.
void more_keys(benchmark::State& state) {
  const auto keys = static_cast<int>(state.range(0));
  const Limits limits{.seconds = 10, .memory_bytes = std::size_t{256} << 20U};
  std::vector<double> seconds;
  int proved = 0;
  double widest_gap = 0;
  while (state.KeepRunning()) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Maze whole = testing::scattered_maze({.side = 161,
                                                  .vault = true,
                                                  .keys = keys,
                                                  .doors = keys,
                                                  .all_count = state.range(1) != 0,
                                                  .seed = seed});
      bool both_proved = true;
      seconds.push_back(0);
      for (const Maze& maze : {whole, split(whole)}) {
        Solution solution;
        seconds.back() += time_of([&] { solution = solve(maze, limits); });
        if (!check(maze, solution.route.value()).valid) state.SkipWithError("invalid route");
        both_proved = both_proved && solution.status == Status::solved;
        widest_gap = std::max(widest_gap, 1 - static_cast<double>(solution.lower_bound) /
                                                  static_cast<double>(solution.route->size()));
      }
      proved += both_proved ? 1 : 0;
    }
  }
  state.counters["proved"] = proved;
  state.counters["median_ms"] = 1e3 * median(seconds);
  state.counters["longest_ms"] = 1e3 * std::ranges::max(seconds);
  state.counters["widest_gap_percent"] = 100 * widest_gap;
}

// Each side has ten times the cells of the one before. Phase 1 is timed by the engine's own stats.
void big_maps(benchmark::State& state) {
  while (state.KeepRunning()) {
    double last_seconds = 0;
    double last_bytes = 0;
    for (const int side : {259, 819, 2591, 8191}) {
      std::vector<double> seconds;
      double bytes = 0;
      for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Maze maze =
            testing::scattered_maze({.side = side,
                                     .loops = static_cast<double>(state.range(0)) / 100,
                                     .keys = 8,
                                     .doors = 8,
                                     .seed = seed});
        std::vector<double> runs;
        for (int run = 0; run < (side < 1000 ? 15 : 3); ++run) {
          const Solution solution = solve(maze);
          if (solution.status != Status::solved) state.SkipWithError("not solved");
          runs.push_back(solution.stats.phases.front().seconds);
        }
        seconds.push_back(median(runs));
        if (seed == 0) bytes = memory_to_survey(maze);
      }
      const std::string name = std::to_string(side);
      state.counters[name + "_ms"] = 1e3 * geometric_mean(seconds);
      if (last_seconds > 0) {
        state.counters[name + "_time_growth"] = geometric_mean(seconds) / last_seconds;
        state.counters[name + "_memory_growth"] = bytes / last_bytes;
      }
      last_seconds = geometric_mean(seconds);
      last_bytes = bytes;
    }
  }
}

}  // namespace wend::bench
