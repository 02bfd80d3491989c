#include "maze/contraction/tree_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "maze/contraction/branches.hpp"
#include "maze/contraction/crossing_bound.hpp"
#include "search/anytime.hpp"

namespace wend::contraction {
namespace {

/// `Set` is `TargetSet`, or one word if the targets fit.
template <typename Set>
class TreeProblem {
 public:
  using Cost = contraction::Cost;
  using Nodes = std::array<std::uint16_t, Maze::max_walkers>;
  static constexpr std::uint16_t undecided = 0xffff;

  struct State {
    Set left = 0;
    Nodes places{};
    Nodes ends{};

    friend bool operator==(const State&, const State&) = default;
    [[nodiscard]] std::uint64_t hash() const {
      constexpr std::uint64_t odd = 0xd6e8feb86659fd93U;
      const auto [first, second] = std::bit_cast<std::array<std::uint64_t, 2>>(places);
      const auto [third, fourth] = std::bit_cast<std::array<std::uint64_t, 2>>(ends);
      return hash_of(left, ((first * odd + second) * odd + third) * odd + fourth);
    }
  };

  TreeProblem(const Forest& forest, const Precedence& precedence, const Task& task)
      : forest_(forest),
        precedence_(precedence),
        walkers_(static_cast<int>(task.starts.size())),
        branches_(forest, precedence),
        bound_(forest, precedence, walkers_),
        start_{.left = Set(first_targets(task.targets))},
        steps_by_end_(bound_.estimate_by_end(next_of(start_.left))) {
    log_.reserve(4 * precedence.order().size());
    logged_.reserve(most_logged);
    for (int walker = 0; walker < walkers_; ++walker) {
      const bool idle = branches_.targets_of(walker) == 0;
      start_.places[walker] = static_cast<std::uint16_t>(walker);
      start_.ends[walker] = idle ? start_.places[walker] : undecided;
      fewest_steps_[walker] = idle ? 0 : infinite;
      for (const int end : Members(branches_.ends_of(walker))) {
        fewest_steps_[walker] = std::min(fewest_steps_[walker], steps_by_end_[forest.node_of(end)]);
      }
    }
  }

  [[nodiscard]] const State& start() const { return start_; }
  [[nodiscard]] static bool is_goal(const State& state) { return state.left == 0; }

  // States are offered with their full bound.
  [[nodiscard]] static Cost heuristic(const State& /*state*/, search::Moves /*moves*/) { return 0; }

  template <typename Offer>
  void expand(const State& state, const Offer& offer) {
    if (const int walker = first_undecided(state); walker < walkers_) {
      offer_ends(state, walker, offer);
      return;
    }
    State settled = state;
    const Cost forced = settle(settled, log_);
    remember(state);
    if (is_goal(settled)) {
      offer(settled, forced, 0);
      return;
    }
    const Set next = next_of(settled.left);
    bound_.aim(next, settled.ends);
    for (int index = 0; index < walkers_; ++index) {
      const Walker walker = walker_in(settled, index);
      if ((next & walker.targets) == 0) continue;
      offer_choices(walker, settled.left, next, [&](int place, Cost steps) {
        State reached = settled;
        reached.places[index] = static_cast<std::uint16_t>(place);
        offer(reached, forced + steps, bound_.estimate(reached.places));
      });
    }
  }

  /// The visits along a path of states, all of which are made while settling.
  [[nodiscard]] std::vector<Visit> visits(const std::vector<State>& path) const {
    std::vector<Visit> visits;
    visits.reserve(precedence_.order().size());
    for (State state : path) {
      if (first_undecided(state) < walkers_) continue;
      const auto known = std::ranges::find(logged_, state, &Logged::state);
      if (known == logged_.end()) {
        settle(state, visits);
      } else {
        visits.insert(visits.end(), log_.begin() + known->first, log_.begin() + known->last);
      }
    }
    return visits;
  }

 private:
  /// Most searches are this short, and their best path need not be settled a second time.
  static constexpr std::size_t most_logged = 20;

  /// A state, and the part of `log_` that settling it wrote.
  struct Logged {
    State state;
    std::ptrdiff_t first;
    std::ptrdiff_t last;
  };

  void remember(const State& state) {
    const std::ptrdiff_t first = logged_.empty() ? 0 : logged_.back().last;
    if (logged_.size() < most_logged) {
      logged_.push_back({state, first, std::ssize(log_)});
    } else {
      log_.resize(first);
    }
  }

  [[nodiscard]] Set next_of(Set left) const {
    Set waiting = 0;
    for (const int target : Members(left)) waiting |= Set(precedence_.just_after(target));
    return left & ~waiting;
  }

  [[nodiscard]] int first_undecided(const State& state) const {
    return static_cast<int>(std::ranges::find(state.ends, undecided) - state.ends.begin());
  }

  template <typename Offer>
  void offer_ends(State state, int walker, const Offer& offer) const {
    Cost others = 0;
    for (int other = 0; other < walkers_; ++other) {
      if (other == walker) continue;
      const std::uint16_t end = state.ends[other];
      others += end == undecided ? fewest_steps_[other] : steps_by_end_[end];
    }
    for (const int end : Members(branches_.ends_of(walker))) {
      state.ends[walker] = static_cast<std::uint16_t>(forest_.node_of(end));
      offer(state, 0, others + steps_by_end_[state.ends[walker]]);
    }
  }

  /// What the two rules need to know of one walker.
  struct Walker {
    Set targets;
    Set end_target;
    int end;
    int place;
  };

  [[nodiscard]] Walker walker_in(const State& state, int index) const {
    return {Set(branches_.targets_of(index)), Set(branches_.target_at(state.ends[index]).targets),
            state.ends[index], state.places[index]};
  }

  [[nodiscard]] bool can_visit(const Walker& walker, Set left) const {
    const Branches::Part& here = branches_.target_at(walker.place);
    const auto target = Set(here.targets);
    if (((target | Set(here.before)) & left) != target || target == 0) return false;
    return walker.place != walker.end || (left & walker.targets) == target;
  }

  /// Whether one trip can finish the branch and come back.
  [[nodiscard]] static bool is_round_trip(const Branch& branch, const Walker& walker, Set left) {
    const auto inside = Set(branch.targets);
    return (inside & left) != 0 && ((Set(branch.needs) & left) | (inside & walker.end_target)) == 0;
  }

  // The order of the ports changes the way across the hall, so "now" does not hold for them.
  [[nodiscard]] const Branch* forced_branch(const Walker& walker, Set left) const {
    for (const Branch& branch : branches_.at(walker.place)) {
      if ((left & walker.targets & ~Set(branch.targets)) == 0) return &branch;
      if (is_round_trip(branch, walker, left) && !branch.across_hall) return &branch;
    }
    return nullptr;
  }

  /// Makes all the forced moves, adds their visits to the list, and returns their steps.
  Cost settle(State& state, std::vector<Visit>& visits) const {
    Cost steps = 0;
    Set left = state.left;
    for (int index = 0, resting = 0; resting < walkers_; ++resting) {
      Walker walker = walker_in(state, index);
      while ((left & walker.targets) != 0) {
        if (can_visit(walker, left)) {
          left ^= Set(branches_.target_at(walker.place).targets);
          visits.push_back({index, forest_.nodes()[walker.place].target});
          resting = 0;
        } else if (const Branch* branch = forced_branch(walker, left)) {
          walker.place = branch->to;
          steps += branch->length;
        } else {
          break;
        }
      }
      state.places[index] = static_cast<std::uint16_t>(walker.place);
      if (++index == walkers_) index = 0;
    }
    state.left = left;
    return steps;
  }

  /// Offers each place where a walker that does not turn back would next have a forced move, with
  /// the steps to it. The recursion is no deeper than the forest, which has at most two nodes for
  /// each target.
  template <typename Offer>
  void offer_choices(const Walker& from, Set left, Set next, const Offer& offer, Cost steps = 0,
                     int previous = Forest::none, bool came_across = false) const {
    for (const Branch& branch : branches_.at(from.place)) {
      if (branch.to == previous || (came_across && branch.across_hall)) continue;
      const bool is_awaited = (Set(branch.awaited) & next & ~from.end_target) != 0;
      if (!is_awaited && !is_round_trip(branch, from, left)) continue;
      Walker moved = from;
      moved.place = branch.to;
      const Branch* forced = forced_branch(moved, left);
      if (can_visit(moved, left) || (forced != nullptr && forced->to != from.place)) {
        offer(branch.to, steps + branch.length);
      } else if (forced == nullptr) {
        offer_choices(moved, left, next, offer, steps + branch.length, from.place,
                      branch.across_hall);
      }
    }
  }

  const Forest& forest_;
  const Precedence& precedence_;
  int walkers_;
  Branches branches_;
  CrossingBound bound_;
  State start_;
  std::vector<Cost> steps_by_end_;
  std::array<Cost, Maze::max_walkers> fewest_steps_{};
  std::vector<Visit> log_;
  std::vector<Logged> logged_;
};

template <typename Set>
Plan search_with(const Forest& forest, const Precedence& precedence, const Task& task,
                 Budget& budget) {
  TreeProblem<Set> problem(forest, precedence, task);
  auto outcome = search::AnytimeAStar(problem, infinite, budget).run();
  Plan plan{problem.visits(outcome.path), outcome.lower_bound, std::move(outcome.limit),
            outcome.states};
  if (outcome.path.empty()) {
    for (const int target : precedence.order()) {
      plan.visits.push_back({forest.nodes()[forest.node_of(target)].walker, target});
    }
  }
  return plan;
}

}  // namespace

Plan search_forest(const Forest& forest, const Precedence& precedence, const Task& task,
                   Budget& budget) {
  return task.targets <= 64 ? search_with<std::uint64_t>(forest, precedence, task, budget)
                            : search_with<TargetSet>(forest, precedence, task, budget);
}

}  // namespace wend::contraction
