// Times solve and explain on one level beside the plain search, in processor time.
//
//   level_bench MAP LEGEND [Google Benchmark's options]
#include <benchmark/benchmark.h>

#include <cstdio>
#include <ctime>
#include <fstream>
#include <iterator>
#include <string>

#include "level/plain_search.hpp"
#include "wend/explain.hpp"
#include "wend/read.hpp"

namespace wend::bench {
namespace {

// The engine stops rather than pass this, and then fails the check of its answer.
constexpr std::size_t memory_target = std::size_t{256} << 20U;
constexpr int runs_of_engine = 10;  // for each of the plain search

std::string bytes_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::optional<std::size_t> steps_of(const std::optional<Route>& route) {
  return route ? std::optional(route->size()) : std::nullopt;
}

bool agrees(const Solution& solution, const PlainAnswer& truth) {
  return solution.status != Status::stopped && steps_of(solution.route) == truth.steps;
}

bool engine_agrees(const Maze& maze, bool explaining, const PlainAnswer& truth) {
  const Limits limits{.memory_bytes = memory_target, .threads = 1};
  if (!explaining) return agrees(solve(maze, limits), truth);
  const MazeReport report = explain(maze, limits);
  return agrees(report.solution, truth) && report.unproved.empty() &&
         steps_of(report.softlock.route) == truth.steps_to_softlock;
}

double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Returns whether all answers were right.
bool compare(benchmark::State& state, const Maze& maze, bool explaining) {
  double plain_seconds = 0;
  double engine_seconds = 0;
  bool right = true;
  for ([[maybe_unused]] auto iteration : state) {
    const double start = processor_seconds();
    const PlainAnswer truth = plain_search(maze, explaining);
    const double middle = processor_seconds();
    for (int run = 0; run < runs_of_engine; ++run) right &= engine_agrees(maze, explaining, truth);
    plain_seconds += middle - start;
    engine_seconds += (processor_seconds() - middle) / runs_of_engine;
    state.counters["plain_states"] = static_cast<double>(truth.states);
  }
  const auto iterations = static_cast<double>(state.iterations());
  state.counters["plain_ms"] = 1000 * plain_seconds / iterations;
  state.counters["wend_ms"] = 1000 * engine_seconds / iterations;
  state.counters["times_faster"] = plain_seconds / engine_seconds;
  if (!right) state.SkipWithError("the answers differ");
  return right;
}

int run(const std::string& map_path, const std::string& legend_path) {
  const std::string legend = bytes_of(legend_path);
  const Maze maze =
      read_maze({bytes_of(map_path), map_path}, {.legend = Source{legend, legend_path}});
  bool right = true;
  for (const bool explaining : {false, true}) {
    benchmark::RegisterBenchmark(
        explaining ? "explain" : "solve",
        [&, explaining](benchmark::State& state) { right &= compare(state, maze, explaining); })
        ->Iterations(3)
        ->Unit(benchmark::kMillisecond);
  }
  benchmark::RunSpecifiedBenchmarks();
  return right ? 0 : 1;
}

}  // namespace
}  // namespace wend::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  try {
    if (argc != 3) throw wend::Error("usage: level_bench MAP LEGEND");
    return wend::bench::run(argv[1], argv[2]);
  } catch (const wend::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
