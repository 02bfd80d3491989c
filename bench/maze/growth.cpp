// How time and memory grow with the keys and with the cells, on seeded mazes.
#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "maze/suites.hpp"
#include "support/scattered.hpp"
#include "timing.hpp"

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

// Each side has ten times the cells of the one before. Phase 1 is timed by the engine's own stats,
// once on each of several mazes, since a small one would be learnt by heart if it were repeated.
void big_maps(benchmark::State& state) {
  constexpr std::array<std::pair<int, std::uint64_t>, 4> sides_and_mazes{
      {{259, 200}, {819, 60}, {2591, 15}, {8191, 5}}};
  while (state.KeepRunning()) {
    double last_seconds = 0;
    double last_bytes = 0;
    for (const auto& [side, mazes] : sides_and_mazes) {
      std::vector<double> runs;
      double bytes = 0;
      for (std::uint64_t seed = 0; seed < mazes; ++seed) {
        const Maze maze =
            testing::scattered_maze({.side = side,
                                     .loops = static_cast<double>(state.range(0)) / 100,
                                     .keys = 8,
                                     .doors = 8,
                                     .seed = seed});
        const Solution solution = solve(maze);
        if (solution.status != Status::solved) state.SkipWithError("not solved");
        runs.push_back(solution.stats.phases.front().seconds);
        if (seed == 0) bytes = memory_to_survey(maze);
      }
      const std::string name = std::to_string(side);
      const double seconds = geometric_mean(runs);
      state.counters[name + "_ms"] = 1e3 * seconds;
      if (last_seconds > 0) {
        state.counters[name + "_time_growth"] = seconds / last_seconds;
        state.counters[name + "_memory_growth"] = bytes / last_bytes;
      }
      last_seconds = seconds;
      last_bytes = bytes;
    }
  }
}

}  // namespace wend::bench
