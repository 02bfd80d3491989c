// Times whole processes: `wend solve` against an empty C++ program, and a batch on two threads
// against one, or against a peer (see bench/peer.hpp).
// Usage: process_bench [FOLDER_OF_MAZES [PEER]]; without a folder it uses examples/vault.txt.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "peer.hpp"
#include "platform/files.hpp"
#include "timing.hpp"
#include "wend/read.hpp"

namespace {

using Words = std::vector<std::string>;

/// Runs a program to its end, and returns the seconds that took.
double run(Words words, const std::string& output = "/dev/null") {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = -1;
  if (posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ) == 0) {
    waitpid(child, &status, 0);
  }
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0) throw std::runtime_error(words[0] + " failed");
  return taken.count();
}

using wend::bench::median;

Words solving(const Words& mazes, const Words& options) {
  Words words{WEND_PROGRAM, "solve"};
  words.insert(words.end(), options.begin(), options.end());
  words.insert(words.end(), mazes.begin(), mazes.end());
  return words;
}

/// The program must print, in order, the steps that the library finds.
void check_answers(const Words& mazes) {
  const auto output =
      std::filesystem::temp_directory_path() / wend::concat("wend-bench-", getpid());
  run(solving(mazes, {"--json"}), output);
  std::ifstream lines(output);
  std::filesystem::remove(output);
  for (const std::string& maze : mazes) {
    const wend::Solution solution = wend::solve(std::get<wend::Maze>(wend::load_puzzle(maze)));
    std::string line;
    std::getline(lines, line);
    if (line.find(wend::concat("\"steps\":", solution.route->size(), ',')) == std::string::npos) {
      throw std::runtime_error("wrong answer for " + maze);
    }
  }
}

/// The programs take turns, so that all meet the same noise.
void whole_process(benchmark::State& state, const Words& mazes, const Words& options) {
  std::vector<double> empty;
  std::vector<double> bare;
  std::vector<double> solve;
  while (state.KeepRunning()) {
    empty.push_back(run({EMPTY_PROGRAM}));
    bare.push_back(run({BARE_PROGRAM}));
    solve.push_back(run(solving({mazes[solve.size() % mazes.size()]}, options)));
    state.SetIterationTime(solve.back());
  }
  state.counters["empty_us"] = median(empty) * 1e6;
  state.counters["solve_us"] = median(solve) * 1e6;
  state.counters["times_empty"] = median(solve) / median(empty);
  state.counters["times_libc_only"] = median(solve) / median(bare);
}

void batch(benchmark::State& state, const Words& mazes, std::size_t size) {
  Words files;
  while (files.size() < size) files.push_back(mazes[files.size() % mazes.size()]);
  std::vector<double> one;
  std::vector<double> two;
  while (state.KeepRunning()) {
    one.push_back(run(solving(files, {"--both", "--json", "--threads", "1"})));
    two.push_back(run(solving(files, {"--both", "--json", "--threads", "2"})));
    state.SetIterationTime(two.back());
  }
  state.counters["one_thread_ms"] = median(one) * 1e3;
  state.counters["speedup"] = median(one) / median(two);
}

/// The whole command, with its start and its output, against a peer that is handed the bytes. Each
/// maze has a ratio of its own, so that those on which the peer is slow count no more than others.
void batch_against_peer(benchmark::State& state, const Words& mazes, wend::bench::Peer peer) {
  constexpr std::size_t copies = 200;
  std::vector<std::vector<double>> ours(mazes.size());
  std::vector<std::vector<double>> theirs(mazes.size());
  while (state.KeepRunning()) {
    for (std::size_t maze = 0; maze < mazes.size(); ++maze) {
      ours[maze].push_back(
          run(solving(Words(copies, mazes[maze]), {"--both", "--json", "--threads", "1"})));
      const std::string text = wend::read_file(mazes[maze]);
      std::array<long, 2> steps{};
      const auto start = std::chrono::steady_clock::now();
      for (std::size_t copy = 0; copy < copies; ++copy)
        peer(text.c_str(), text.size(), steps.data());
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
      theirs[maze].push_back(taken.count());
    }
    state.SetIterationTime(ours.back().back());
  }
  std::vector<double> times;
  std::vector<double> ratios;
  for (std::size_t maze = 0; maze < mazes.size(); ++maze) {
    times.push_back(median(ours[maze]) / copies);
    ratios.push_back(median(theirs[maze]) / median(ours[maze]));
  }
  state.counters["us_per_file"] = wend::bench::geometric_mean(times) * 1e6;
  state.counters["times_faster"] = wend::bench::geometric_mean(ratios);
  state.counters["times_faster_least"] = std::ranges::min(ratios);
}

Words mazes_in(const std::filesystem::path& folder) {
  Words mazes;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".txt") mazes.push_back(entry.path());
  }
  if (mazes.empty()) throw std::runtime_error("there is no .txt file in " + folder.string());
  std::ranges::sort(mazes);
  return mazes;
}

}  // namespace

int main(int count, char** words) try {
  benchmark::Initialize(&count, words);
  const Words mazes = count > 1 ? mazes_in(words[1]) : Words{WEND_VAULT};
  check_answers(mazes);
  const auto add = [&](const char* name, int runs, auto measure, const auto& setting) {
    benchmark::RegisterBenchmark(name, measure, mazes, setting)
        ->Iterations(runs)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
  };
  add("process/solve", 640, whole_process, Words{});
  add("process/solve_both_json", 640, whole_process, Words{"--both", "--json"});
  add("batch/32", 41, batch, 32);
  add("batch/320", 21, batch, 320);
  add("batch/3200", 7, batch, 3200);
  if (count > 2) add("batch/against_peer", 5, batch_against_peer, wend::bench::load_peer(words[2]));
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
