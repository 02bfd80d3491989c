// Times `solve` beside the plain search on each level of some Sokoban collections, in processor
// time, and checks that they agree.
//
//   sokoban_bench [--no-baseline] COLLECTION...
#include <algorithm>
#include <atomic>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "support/plain_sokoban.hpp"
#include "timing.hpp"
#include "wend/read.hpp"

namespace wend::bench {
namespace {

constexpr double target_seconds = 10;
constexpr std::size_t target_memory = std::size_t{1} << 30U;
constexpr std::size_t baseline_states = 33'000'000;  // as many as fit in that memory
constexpr double slow_seconds = 0.1;

/// The limit is on processor time, so that a busy machine proves the same levels.
Solution solve_within_targets(const Maze& maze) {
  std::atomic<bool> late = false;
  const std::clock_t start = std::clock();
  const auto look_at_clock = [&](const Progress&) {
    late = static_cast<double>(std::clock() - start) > target_seconds * CLOCKS_PER_SEC;
  };
  return solve(
      maze,
      {.memory_bytes = target_memory, .threads = 1, .cancel = &late, .on_progress = look_at_clock});
}

class Tally {
 public:
  explicit Tally(bool with_baseline) : with_baseline_(with_baseline) {}

  void add(const std::string& name, const Maze& maze) {
    Solution solution;
    const double seconds = time_of([&] { solution = solve_within_targets(maze); });
    testing::PlainSokoban plain;
    const double plain_seconds = time_of([&] {
      if (with_baseline_ && maze.crates.size() == maze.targets.size()) {
        plain = testing::plain_sokoban(maze, baseline_states);
      }
    });

    const bool proved = solution.status != Status::stopped;
    ++levels_;
    proved_ += proved ? 1 : 0;
    plain_proved_ += plain.finished ? 1 : 0;
    if (std::max(seconds, plain_seconds) > slow_seconds) {
      std::printf("%-12s %-22s %9.1f ms   baseline %9.1f ms%s\n", name.c_str(),
                  outcome_of(solution).c_str(), 1000 * seconds, 1000 * plain_seconds,
                  plain.finished ? "" : ", unfinished");
    }
    if (!plain.finished) return;
    if (!agrees(solution, plain)) {
      std::printf("%s: the answers differ\n", name.c_str());
      right_ = false;
    }
    seconds_ += seconds;
    plain_seconds_ += plain_seconds;
    if (plain_seconds > slow_seconds) slow_ratios_.push_back(plain_seconds / seconds);
  }

  /// Returns whether all answers were right.
  [[nodiscard]] bool report() const {
    std::printf("proved: %d of %d\n", proved_, levels_);
    if (plain_proved_ == 0) return right_;
    std::printf("the %d that the baseline proves: %.3f s against %.3f s, %.1f times faster\n",
                plain_proved_, seconds_, plain_seconds_, plain_seconds_ / seconds_);
    if (slow_ratios_.empty()) return right_;
    std::printf(
        "the %zu where it takes over %.1f s: geometric mean %.1f times faster, least %.1f\n",
        slow_ratios_.size(), slow_seconds, geometric_mean(slow_ratios_),
        std::ranges::min(slow_ratios_));
    return right_;
  }

 private:
  static std::string outcome_of(const Solution& solution) {
    if (solution.status == Status::unsolvable) return "unsolvable";
    const std::string steps = solution.route ? std::to_string(solution.route->size()) : "?";
    if (solution.status == Status::solved) return steps + " steps";
    return "stopped: " + std::to_string(solution.lower_bound) + " to " + steps;
  }

  static bool agrees(const Solution& solution, const testing::PlainSokoban& plain) {
    if (solution.status == Status::stopped)
      return !plain.steps || solution.lower_bound <= *plain.steps;
    return solution.route ? plain.steps == solution.route->size() : !plain.steps;
  }

  bool with_baseline_;
  bool right_ = true;
  int levels_ = 0;
  int proved_ = 0;
  int plain_proved_ = 0;
  double seconds_ = 0;
  double plain_seconds_ = 0;
  std::vector<double> slow_ratios_;
};

bool run_collection(const std::string& path, bool with_baseline) {
  const std::string bytes = read_file(path);
  const std::vector<SokobanLevel> levels = read_sokoban_levels({bytes, path});
  if (levels.empty()) throw Error(path + " holds no Sokoban level");
  std::printf("%s\n", path.c_str());
  Tally tally(with_baseline);
  for (const SokobanLevel& level : levels) {
    if (!level.maze) throw Error(level.error);
    tally.add(level.name, *level.maze);
  }
  return tally.report();
}

}  // namespace
}  // namespace wend::bench

int main(int argc, char** argv) {
  std::vector<std::string> paths(argv + 1, argv + argc);
  const bool with_baseline = std::erase(paths, "--no-baseline") == 0;
  try {
    if (paths.empty()) throw wend::Error("usage: sokoban_bench [--no-baseline] COLLECTION...");
    bool right = true;
    for (const std::string& path : paths) right &= wend::bench::run_collection(path, with_baseline);
    return right ? 0 : 1;
  } catch (const wend::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
