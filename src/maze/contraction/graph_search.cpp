#include "maze/contraction/graph_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "maze/contraction/best_first.hpp"
#include "maze/contraction/spanning_bound.hpp"

namespace wend::fast {
namespace {

class GraphProblem {
 public:
  struct State {
    TargetSet left = 0;
    std::array<std::uint8_t, Maze::max_walkers> places{};
    std::uint8_t mover = 0;  ///< who moved last

    friend bool operator==(const State&, const State&) = default;
    [[nodiscard]] bool is_goal() const { return left == 0; }
    [[nodiscard]] std::uint64_t hash() const {
      return hash_of(left, std::bit_cast<std::uint64_t>(places)) + mover;
    }
    [[nodiscard]] State after(Visit visit) const {
      State next{left ^ only(visit.target), places, static_cast<std::uint8_t>(visit.walker)};
      next.places[visit.walker] = static_cast<std::uint8_t>(visit.target);
      return next;
    }
  };

  GraphProblem(const SiteGraph& graph, const Prerequisites& prerequisites, const Errands& errands,
               const Kernels& kernels)
      : graph_(graph),
        before_(prerequisites.before),
        kernels_(kernels),
        walkers_(static_cast<int>(errands.starts.size())),
        bound_(graph, errands, prerequisites, kernels),
        start_{.left = prerequisites.needed},
        rows_(static_cast<std::size_t>((walkers_ + 1) * graph.row_size())) {
    std::ranges::transform(errands.starts, start_.places.begin(),
                           [](int site) { return static_cast<std::uint8_t>(site); });
  }

  [[nodiscard]] const State& start() const { return start_; }

  /// Always to the nearest target. Returns the steps.
  Cost walk_greedily(std::vector<Visit>& visits) {
    Cost total = 0;
    for (State state = start_; !state.is_goal(); state = state.after(visits.back())) {
      std::uint32_t nearest = unreachable;
      visits.emplace_back();
      for (int walker = 0; walker < walkers_; ++walker) {
        for (const int target : Members(measure(state, walker, next_of(state.left)))) {
          if (row(walker)[target] >= nearest) continue;
          nearest = row(walker)[target];
          visits.back() = {walker, target};
        }
      }
      total += nearest;
    }
    return total;
  }

  void tune(Cost known) { bound_.tune(start_.left, look_ahead(start_, Moves::fewest), known); }

  Cost estimate(const State& state, Moves moves) {
    return bound_.estimate(state.left, look_ahead(state, moves));
  }

  template <typename Offer>
  void expand(const State& state, const Offer& offer) {
    const TargetSet next = next_of(state.left);
    for (int walker = 0; walker < walkers_; ++walker) {
      if (ahead_[walker].candidates == 0) continue;
      TargetSet moves = ahead_[walker].candidates;
      if (walkers_ > 1) moves &= not_in_passing(walker, measure(state, walker, next));
      for (const int target : Members(moves)) {
        const std::uint32_t steps = row(walker)[target];
        if (has(waited_for_[walker], target) && steps >= earlier_steps_[walker][target]) continue;
        // When the turn goes back, later walkers may again make moves that this bound left out.
        const Cost with_move =
            walker < passed_ ? steps : bound_.estimate_with(state.places[walker], target, steps);
        offer(state.after({walker, target}), steps, with_move - steps);
      }
    }
  }

 private:
  [[nodiscard]] std::uint32_t* row(int walker) { return &rows_[walker * graph_.row_size()]; }

  [[nodiscard]] TargetSet next_of(TargetSet left) const {
    TargetSet next = 0;
    for (const int target : Members(left)) {
      if ((before_[target] & left) == 0 && graph_.is_open(target, left)) next |= only(target);
    }
    return next;
  }

  /// Fills the walker's row, and returns those of `next` that it can reach.
  TargetSet measure(const State& state, int walker, TargetSet next) {
    graph_.measure(state.places[walker], state.left, row(walker));
    for (const int target : Members(next)) {
      if (row(walker)[target] >= unreachable) next ^= only(target);
    }
    return next;
  }

  /// Those of the targets in reach that the walker gets to without passing another.
  TargetSet not_in_passing(int walker, TargetSet in_reach) {
    const std::uint32_t* steps = row(walker);
    std::uint32_t* by_way_of = row(walkers_);
    const int size = graph_.row_size();
    std::fill_n(by_way_of, size, unreachable);
    for (const int target : Members(in_reach)) {
      const std::uint32_t by_others = by_way_of[target];
      kernels_.relax(by_way_of, graph_.doorless(target), steps[target], size);
      by_way_of[target] = by_others;
    }
    for (const int target : Members(in_reach)) {
      if (by_way_of[target] <= steps[target]) in_reach ^= only(target);
    }
    return in_reach;
  }

  // A lone walker moves now, through the doors that are open now. One of several may wait for doors
  // to open; but if it has let its turn pass, then only for a move that could still get shorter.
  std::span<const SpanningBound::Walker> look_ahead(const State& state, Moves moves) {
    if (walkers_ == 1) {
      const TargetSet in_reach = measure(state, 0, next_of(state.left));
      ahead_[0] = {state.places[0], not_in_passing(0, in_reach), row(0)};
      return {ahead_.data(), 1};
    }
    passed_ = moves == Moves::fewest ? state.mover : 0;
    State earlier = state;
    if (passed_ > 0) earlier.left |= only(state.places[state.mover]);
    const TargetSet next_earlier = passed_ > 0 ? next_of(earlier.left) & state.left : 0;
    for (int walker = 0; walker < walkers_; ++walker) {
      const std::uint32_t* at_best = graph_.all_open(state.places[walker]);
      waited_for_[walker] = walker < passed_ ? measure(earlier, walker, next_earlier) : 0;
      TargetSet candidates = 0;
      for (const int target : Members(state.left)) {
        const std::uint32_t steps =
            has(waited_for_[walker], target) ? row(walker)[target] : unreachable;
        earlier_steps_[walker][target] = steps;
        if (at_best[target] < steps) candidates |= only(target);
      }
      ahead_[walker] = {state.places[walker], candidates, at_best};
    }
    return {ahead_.data(), static_cast<std::size_t>(walkers_)};
  }

  const SiteGraph& graph_;
  const std::vector<TargetSet>& before_;
  const Kernels& kernels_;
  int walkers_;
  SpanningBound bound_;
  State start_;

  // Of the state last estimated.
  int passed_ = 0;  // the walkers before this one have let their turn pass
  std::vector<std::uint32_t> rows_;
  std::array<SpanningBound::Walker, Maze::max_walkers> ahead_;
  std::array<TargetSet, Maze::max_walkers> waited_for_{};
  std::array<std::array<std::uint32_t, max_targets>, Maze::max_walkers> earlier_steps_;
};

}  // namespace

Tour search_graph(const SiteGraph& graph, const Prerequisites& prerequisites,
                  const Errands& errands, const Kernels& kernels, Budget& budget) {
  GraphProblem problem(graph, prerequisites, errands, kernels);
  std::vector<Visit> visits;
  const Cost greedy = problem.walk_greedily(visits);
  problem.tune(greedy);
  auto outcome = BestFirst(problem, greedy, budget).run();
  for (std::size_t i = 1; i < outcome.path.size(); ++i) {
    const GraphProblem::State& state = outcome.path[i];
    visits[i - 1] = {state.mover, state.places[state.mover]};
  }
  return {std::move(visits), outcome.lower_bound, std::move(outcome.limit), outcome.states};
}

}  // namespace wend::fast
