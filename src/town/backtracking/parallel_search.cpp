#include "town/backtracking/parallel_search.hpp"

#include <algorithm>

namespace wend::backtracking {

ParallelSearch::ParallelSearch(const Town& rest, Budget& shared_budget, Stats& shared_stats)
    : budget(shared_budget),
      stats(shared_stats),
      target(rest.target),
      grid(rest),
      table(grid, budget),
      prefixes(split_into_prefixes(grid)),
      team(std::clamp<std::size_t>(prefixes.size(), 1, budget.threads())) {}

void ParallelSearch::pass(const Progress& progress, unsigned threads,
                          const std::function<void(Worker&)>& work) {
  const std::size_t workers = std::min<std::size_t>(team.size(), threads);
  const auto on_tick = [&](std::uint64_t more_states) {
    if (team.failed()) throw Stopped("another thread stopped");
    Progress now = progress;
    now.states = states += more_states;
    const std::size_t begun = prefixes_taken;
    if (begun > workers && !now.lower_bound) {
      now.fraction_done =
          static_cast<double>(begun - workers) / static_cast<double>(prefixes.size());
    }
    budget.check(now);
    if (now.states > most_states) throw OutOfStates();
  };
  prefixes_taken = 0;
  team.run(workers, [&](std::size_t /*task*/, std::size_t /*thread*/) {
    Worker worker{*this, DepthFirstSearch(grid, table, budget, on_tick)};
    work(worker);
  });
}

void ParallelSearch::end_phase(std::string_view name) {
  budget.end_phase(stats, name, states.exchange(0));
}

}  // namespace wend::backtracking
