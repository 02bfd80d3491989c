// All that the passes of one search share, and the threads that take its prefixes in turn.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "search/thread_team.hpp"
#include "town/backtracking/depth_first.hpp"

namespace wend::backtracking {

struct ParallelSearch {
  /// One thread's part of a pass.
  struct Worker {
    ParallelSearch& shared;
    DepthFirstSearch own;

    /// The index of a prefix that no thread has had yet.
    std::optional<std::size_t> next_prefix() {
      const std::size_t index = shared.prefixes_taken++;
      return index < shared.prefixes.size() ? std::optional(index) : std::nullopt;
    }
    void explore(std::size_t prefix, auto& visitor) {
      own.explore(shared.prefixes[prefix], visitor);
    }
  };

  /// Ends a pass that goes past `most_states`.
  struct OutOfStates : std::exception {};

  ParallelSearch(const Town& rest, Budget& shared_budget, Stats& shared_stats);

  /// Runs `work` up to `threads` times side by side; once, on the caller's thread. The first
  /// exception ends them all and is passed on.
  void pass(const Progress& progress, unsigned threads, const std::function<void(Worker&)>& work);

  /// Adds the passes since the last call to the stats.
  void end_phase(std::string_view name);

  Budget& budget;
  Stats& stats;
  Target target;
  TollGrid grid;
  TranspositionTable table;
  std::vector<Prefix> prefixes;
  std::atomic<std::size_t> prefixes_taken = 0;
  std::atomic<std::uint64_t> states = 0;
  std::uint64_t most_states = UINT64_MAX;
  search::ThreadTeam team;
};

}  // namespace wend::backtracking
