// Solves and explains seeded dungeons of 100 x 100 cells, on one thread and in 1 GB, and prints the
// processor time that each took. Usage: dungeon_bench [SEEDS]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "support/board_levels.hpp"
#include "timing.hpp"
#include "wend/explain.hpp"

namespace {

/// `work` returns whether it proved the shortest route, and the shortest soft-lock if it looks for
/// one.
template <typename Work>
void measure(const char* title, std::uint64_t seeds, wend::testing::DungeonRecipe recipe,
             double target, Work work) {
  std::vector<double> times;
  int in_time = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    recipe.seed = seed;
    const wend::Maze maze = wend::testing::dungeon(recipe);
    const wend::Limits limits{.seconds = 1.2 * target, .memory_bytes = 1U << 30U, .threads = 1};
    bool proved = false;
    times.push_back(wend::bench::time_of([&] { proved = work(maze, limits); }));
    in_time += proved && times.back() <= target ? 1 : 0;
    if (!proved) std::printf("  seed %d is not proved\n", static_cast<int>(seed));
  }
  std::ranges::sort(times);
  std::printf(
      "%-8s goal %-10s crates %-8s %d of %zu proved within %g s; median %.3f s, slowest %.3f s\n",
      title, recipe.collect_keys ? "keys, exit" : "exit", recipe.baffles ? "confined" : "free",
      in_time, times.size(), target, times[times.size() / 2], times.back());
}

}  // namespace

int main(int count, char** words) {
  const std::uint64_t seeds = count > 1 ? std::max(1UL, std::strtoul(words[1], nullptr, 10)) : 50;
  using Recipe = wend::testing::DungeonRecipe;
  for (const Recipe& recipe : {Recipe{}, Recipe{.collect_keys = true}, Recipe{.baffles = false}}) {
    measure("solve", seeds, recipe, 1, [](const wend::Maze& maze, const wend::Limits& limits) {
      return solve(maze, limits).status != wend::Status::stopped;
    });
    int whole = 0;
    measure("explain", seeds, recipe, 10, [&](const wend::Maze& maze, const wend::Limits& limits) {
      const wend::MazeReport report = explain(maze, limits);
      whole += std::ranges::count(report.findings, "not-proved", &wend::Finding::code) == 0 ? 1 : 0;
      return report.solution.status != wend::Status::stopped &&
             report.softlock.outcome != wend::SoftLock::Outcome::stopped;
    });
    std::printf("  %d reports left no other question open either\n", whole);
  }
}
