#include "town/walk/expedition.hpp"

#include <algorithm>
#include <exception>
#include <system_error>
#include <thread>

#include "platform/threads.hpp"

namespace wend::walk {

Expedition::Expedition(const Town& rest, Budget& shared_budget, Stats& shared_stats)
    : budget(shared_budget),
      stats(shared_stats),
      target(rest.target),
      course(rest),
      endings(course, budget),
      branches(split_into_branches(course)) {}

void Expedition::pass(const Progress& progress, unsigned threads,
                      const std::function<void(Shift&)>& work) {
  const std::size_t team = std::clamp<std::size_t>(branches.size(), 1, threads);
  std::atomic<std::size_t> taken = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;

  const auto next = [&]() -> std::optional<std::size_t> {
    const std::size_t index = taken++;
    return index < branches.size() ? std::optional(index) : std::nullopt;
  };
  const auto on_tick = [&](std::uint64_t more_states) {
    if (failed) throw Stopped("another thread stopped");
    Progress now = progress;
    now.states = states += more_states;
    if (const std::size_t begun = taken; begun > team && !now.lower_bound) {
      now.fraction_done = static_cast<double>(begun - team) / static_cast<double>(branches.size());
    }
    budget.check(now);
  };
  const auto run_shift = [&] {
    try {
      Shift shift{Walker(course, endings, on_tick), next};
      work(shift);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> helpers;
    try {
      while (helpers.size() + 1 < team) helpers.push_back(start_beside(run_shift));
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
    }
    run_shift();
  }
  if (failure) std::rethrow_exception(failure);
}

void Expedition::end_phase(std::string_view name) {
  budget.end_phase(stats, name, states.exchange(0));
}

}  // namespace wend::walk
