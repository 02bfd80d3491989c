// All that the passes of one walk share, and the threads that take its branches in turn.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "town/walk/walker.hpp"

namespace wend::walk {

struct Expedition {
  /// One thread's part of a pass. `next` gives the index of a branch until none is left.
  struct Shift {
    Walker walker;
    std::function<std::optional<std::size_t>()> next;
  };

  Expedition(const Town& rest, Budget& shared_budget, Stats& shared_stats);

  /// Runs `work` once on each of up to `threads` threads, the caller's among them. The first
  /// exception ends them all and is passed on.
  void pass(const Progress& progress, unsigned threads, const std::function<void(Shift&)>& work);

  /// Adds the passes since the last call to the stats.
  void end_phase(std::string_view name);

  Budget& budget;
  Stats& stats;
  Target target;
  Course course;
  Endings endings;
  std::vector<Branch> branches;
  std::atomic<std::uint64_t> states = 0;
};

}  // namespace wend::walk
