#include "maze/contraction/graph_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include "maze/contraction/held_karp_bound.hpp"
#include "maze/contraction/pattern_database.hpp"
#include "search/anytime.hpp"

namespace wend::contraction {
namespace {

/// The targets that a walker could visit next, and how far they are through the open doors.
class NextTargets {
 public:
  NextTargets(const SiteGraph& graph, const Dominators& dominators, const Kernels& kernels)
      : graph_(graph),
        before_(dominators.before),
        kernels_(kernels),
        steps_(static_cast<std::size_t>(graph.row_size())),
        by_way_of_(steps_.size()) {}

  /// Those whose dominators have been visited and whose own door is open.
  [[nodiscard]] TargetSet ready(TargetSet left) const {
    TargetSet found = 0;
    for (const int target : Members(left)) {
      if ((before_[target] & left) == 0 && graph_.is_open(target, left)) found |= only(target);
    }
    return found;
  }

  /// Measures `steps` from a site, and returns those of `targets` that are in reach.
  TargetSet in_reach(int site, TargetSet left, TargetSet targets) {
    graph_.measure(site, left, steps_.data());
    for (const int target : Members(targets)) {
      if (steps_[target] >= unreachable) targets ^= only(target);
    }
    return targets;
  }

  /// The rule "in passing": those of `in_reach` that are reached without passing another.
  TargetSet direct(int site, TargetSet left, TargetSet targets) {
    targets = in_reach(site, left, targets);
    std::ranges::fill(by_way_of_, unreachable);
    for (const int target : Members(targets)) {
      const std::uint32_t by_others = by_way_of_[target];
      kernels_.relax(by_way_of_.data(), graph_.doorless(target), steps_[target], graph_.row_size());
      by_way_of_[target] = by_others;
    }
    for (const int target : Members(targets)) {
      if (by_way_of_[target] <= steps_[target]) targets ^= only(target);
    }
    return targets;
  }

  [[nodiscard]] const std::uint32_t* steps() const { return steps_.data(); }

 private:
  const SiteGraph& graph_;
  const std::vector<TargetSet>& before_;
  const Kernels& kernels_;
  std::vector<std::uint32_t> steps_;
  std::vector<std::uint32_t> by_way_of_;
};

class GraphProblem {
 public:
  using Cost = contraction::Cost;

  struct State {
    TargetSet left = 0;
    std::array<std::uint8_t, Maze::max_walkers> places{};
    std::uint8_t mover = 0;  ///< who moved last

    friend bool operator==(const State&, const State&) = default;
    [[nodiscard]] std::uint64_t hash() const {
      return hash_of(left, std::bit_cast<std::uint64_t>(places)) + mover;
    }
    [[nodiscard]] State after(Visit visit) const {
      State next{left ^ only(visit.target), places, static_cast<std::uint8_t>(visit.walker)};
      next.places[visit.walker] = static_cast<std::uint8_t>(visit.target);
      return next;
    }
  };

  GraphProblem(const SiteGraph& graph, const Dominators& dominators, const Task& task,
               const Kernels& kernels, Budget& budget)
      : graph_(graph),
        dominators_(dominators),
        task_(task),
        kernels_(kernels),
        budget_(budget),
        walkers_(static_cast<int>(task.starts.size())),
        next_(graph, dominators, kernels),
        bound_(graph, task, dominators, kernels),
        start_{.left = dominators.needed} {
    std::ranges::transform(task.starts, start_.places.begin(),
                           [](int site) { return static_cast<std::uint8_t>(site); });
  }

  [[nodiscard]] const State& start() const { return start_; }
  [[nodiscard]] static bool is_goal(const State& state) { return state.left == 0; }

  /// Always to the nearest target. Returns the steps.
  Cost walk_greedily(std::vector<Visit>& visits) {
    Cost total = 0;
    for (State state = start_; !is_goal(state); state = state.after(visits.back())) {
      const TargetSet ready = next_.ready(state.left);
      std::uint32_t nearest = unreachable;
      visits.emplace_back();
      for (int walker = 0; walker < walkers_; ++walker) {
        for (const int target : Members(next_.in_reach(state.places[walker], state.left, ready))) {
          if (next_.steps()[target] >= nearest) continue;
          nearest = next_.steps()[target];
          visits.back() = {walker, target};
        }
      }
      total += nearest;
    }
    return total;
  }

  void tune(Cost known) {
    bound_.tune(start_.left, first_moves(start_, search::Moves::fewest), known);
  }

  Cost heuristic(const State& state, search::Moves moves) {
    if (++evaluated_ == next_effort_) strengthen();
    const Cost spanning = bound_.estimate(state.left, first_moves(state, moves));
    if (!patterns_ || state == start_) return spanning;
    return std::max(spanning, patterns_->steps(patterns_->subset_of(state.left), state.places[0]));
  }

  template <typename Offer>
  void expand(const State& state, const Offer& offer) {
    const TargetSet ready = walkers_ > 1 ? next_.ready(state.left) : 0;
    const PatternDatabase::Subset subset = patterns_ ? patterns_->subset_of(state.left) : 0;
    for (int walker = 0; walker < walkers_; ++walker) {
      const int site = state.places[walker];
      TargetSet moves = first_moves_[walker].candidates;
      if (walkers_ > 1 && moves != 0) moves &= next_.direct(site, state.left, ready);
      for (const int target : Members(moves)) {
        const std::uint32_t steps = next_.steps()[target];
        const State next = state.after({walker, target});
        if (walker >= in_turn_) {
          Cost left = bound_.estimate_with(site, target, steps) - steps;
          if (patterns_) {
            left = std::max(left, patterns_->steps(patterns_->without(subset, target), target));
          }
          offer(next, steps, left);
        } else if (steps < passed_up_[walker][target]) {
          // The turn goes back, so later walkers may again make moves that the bound left out.
          offer(next, steps, 0);
        }
      }
    }
  }

 private:
  /// Only once the search has turned out to be long, so that an easy maze pays nothing.
  void strengthen() {
    if (walkers_ == 1) {
      grow_patterns();
    } else {
      bound_.tune_directions(start_.left, first_moves(start_, search::Moves::fewest));
    }
  }

  /// The pattern database gets about as much time as the search has had.
  void grow_patterns() {
    constexpr std::uint64_t subsets_for_a_state = 2;
    if (!patterns_) patterns_.emplace(graph_, task_, dominators_, kernels_, budget_);
    while (patterns_->size() < subsets_for_a_state * evaluated_) {
      if (!patterns_->can_grow()) return;
      patterns_->grow();
    }
    next_effort_ = patterns_->size() / subsets_for_a_state + 1;
  }

  /// Where each walker might go first. A lone walker goes now, through the doors that are open now.
  /// One of several may wait for any door that can open before the target is visited.
  std::span<const HeldKarpBound::Walker> first_moves(const State& state, search::Moves moves) {
    if (walkers_ == 1) {
      const int site = state.places[0];
      first_moves_[0] = {site, next_.direct(site, state.left, next_.ready(state.left)),
                         next_.steps()};
      return {first_moves_.data(), 1};
    }
    for (int walker = 0; walker < walkers_; ++walker) {
      const int site = state.places[walker];
      first_moves_[walker] = {site, 0, bound_.least_steps(site)};
      for (const int target : Members(state.left)) {
        if (bound_.least_steps(site)[target] < unreachable) {
          first_moves_[walker].candidates |= only(target);
        }
      }
    }
    in_turn_ = moves == search::Moves::fewest ? state.mover : 0;
    if (in_turn_ > 0) drop_moves_passed_up(state);
    return {first_moves_.data(), static_cast<std::size_t>(walkers_)};
  }

  /// The rule "in turn": a walker before the last mover has passed up the moves that it had then,
  /// and may make one of them only once it has become shorter.
  void drop_moves_passed_up(const State& state) {
    const TargetSet left_then = state.left | only(state.places[state.mover]);
    const TargetSet ready_then = next_.ready(left_then) & state.left;
    for (int walker = 0; walker < in_turn_; ++walker) {
      HeldKarpBound::Walker& first = first_moves_[walker];
      for (const int target : Members(state.left)) passed_up_[walker][target] = unreachable;
      for (const int target : Members(next_.in_reach(first.site, left_then, ready_then))) {
        passed_up_[walker][target] = next_.steps()[target];
        if (first.steps[target] >= next_.steps()[target]) first.candidates &= ~only(target);
      }
    }
  }

  const SiteGraph& graph_;
  const Dominators& dominators_;
  const Task& task_;
  const Kernels& kernels_;
  Budget& budget_;
  int walkers_;
  NextTargets next_;
  HeldKarpBound bound_;
  std::optional<PatternDatabase> patterns_;
  std::uint64_t evaluated_ = 0;
  std::uint64_t next_effort_ = 4096;
  State start_;

  // Of the state whose heuristic was evaluated last.
  int in_turn_ = 0;  // the walkers before this one have let their turn pass
  std::array<HeldKarpBound::Walker, Maze::max_walkers> first_moves_;
  std::array<std::array<std::uint32_t, max_targets>, Maze::max_walkers> passed_up_;  // in steps
};

}  // namespace

Plan search_graph(const SiteGraph& graph, const Dominators& dominators, const Task& task,
                  const Kernels& kernels, Budget& budget) {
  GraphProblem problem(graph, dominators, task, kernels, budget);
  std::vector<Visit> visits;
  const Cost greedy = problem.walk_greedily(visits);
  problem.tune(greedy);
  auto outcome = search::AnytimeAStar(problem, greedy, budget).run();
  for (std::size_t i = 1; i < outcome.path.size(); ++i) {
    const GraphProblem::State& state = outcome.path[i];
    visits[i - 1] = {state.mover, state.places[state.mover]};
  }
  return {std::move(visits), outcome.lower_bound, std::move(outcome.limit), outcome.states};
}

}  // namespace wend::contraction
