#include "maze/contraction/tree_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "maze/contraction/branches.hpp"
#include "maze/contraction/crossing_bound.hpp"
#include "search/anytime.hpp"

namespace wend::contraction {
namespace {

class TreeProblem {
 public:
  using Cost = contraction::Cost;
  using Nodes = std::array<std::uint16_t, Maze::max_walkers>;
  static constexpr std::uint16_t undecided = 0xffff;

  struct State {
    TargetSet left = 0;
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
        start_{.left = first_targets(task.targets)},
        steps_by_end_(bound_.estimate_by_end(next_of(start_.left))) {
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
    const Cost forced = settle(settled, [](Visit) {});
    const TargetSet next = next_of(settled.left);
    bound_.aim(next, settled.ends);
    const auto offer_place = [&](const State& reached, Cost steps) {
      offer(reached, forced + steps, bound_.estimate(reached.places));
    };
    if (is_goal(settled)) offer(settled, forced, 0);
    for (int walker = 0; walker < walkers_; ++walker) {
      if ((next & branches_.targets_of(walker)) == 0) continue;
      offer_choices(settled, walker, next, nullptr, 0, offer_place);
    }
  }

  /// The visits along a path of states, all of which are made while settling.
  [[nodiscard]] std::vector<Visit> visits(const std::vector<State>& path) const {
    std::vector<Visit> visits;
    visits.reserve(precedence_.order().size());
    for (State state : path) {
      if (first_undecided(state) < walkers_) continue;
      settle(state, [&](Visit visit) { visits.push_back(visit); });
    }
    return visits;
  }

 private:
  [[nodiscard]] TargetSet next_of(TargetSet left) const {
    TargetSet waiting = 0;
    for (const int target : Members(left)) waiting |= precedence_.just_after(target);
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

  [[nodiscard]] TargetSet end_of(const State& state, int walker) const {
    return branches_.target_at(state.ends[walker]).targets;
  }

  [[nodiscard]] bool can_visit(const State& state, int walker) const {
    const auto& [target, before] = branches_.target_at(state.places[walker]);
    if (((target | before) & state.left) != target || target == 0) return false;
    return state.places[walker] != state.ends[walker] ||
           (state.left & branches_.targets_of(walker)) == target;
  }

  /// Whether one trip can finish the branch and come back.
  [[nodiscard]] static bool is_round_trip(const Branch& branch, TargetSet left, TargetSet end) {
    return (branch.targets & left) != 0 && ((branch.needs & left) | (branch.targets & end)) == 0;
  }

  // The order of the ports changes the way across the hall, so "now" does not hold for them.
  [[nodiscard]] const Branch* forced_branch(const State& state, int walker) const {
    const TargetSet own = state.left & branches_.targets_of(walker);
    const TargetSet end = end_of(state, walker);
    for (const Branch& branch : branches_.at(state.places[walker])) {
      if (is_subset(own, branch.targets)) return &branch;
      if (!branch.across_hall && is_round_trip(branch, state.left, end)) return &branch;
    }
    return nullptr;
  }

  /// Makes all the forced moves, and returns their steps.
  template <typename Record>
  Cost settle(State& state, const Record& record) const {
    Cost steps = 0;
    for (int walker = 0, resting = 0; resting < walkers_; ++resting) {
      while ((state.left & branches_.targets_of(walker)) != 0) {
        if (can_visit(state, walker)) {
          state.left ^= branches_.target_at(state.places[walker]).targets;
          record(Visit{walker, forest_.nodes()[state.places[walker]].target});
          resting = 0;
        } else if (const Branch* branch = forced_branch(state, walker)) {
          state.places[walker] = static_cast<std::uint16_t>(branch->to);
          steps += branch->length;
        } else {
          break;
        }
      }
      if (++walker == walkers_) walker = 0;
    }
    return steps;
  }

  /// Offers each place where a walker that does not turn back would next have a forced move. The
  /// recursion is no deeper than the forest, which has at most two nodes for each target.
  template <typename Offer>
  void offer_choices(const State& from, int walker, TargetSet next, const Branch* came_by,
                     Cost steps, const Offer& offer, int previous = Forest::none) const {
    const TargetSet end = end_of(from, walker);
    for (const Branch& branch : branches_.at(from.places[walker])) {
      const bool came_across = came_by != nullptr && came_by->across_hall;
      if (branch.to == previous || (came_across && branch.across_hall)) continue;
      if ((branch.awaited & next & ~end) == 0 && !is_round_trip(branch, from.left, end)) continue;
      State state = from;
      state.places[walker] = static_cast<std::uint16_t>(branch.to);
      const Branch* forced = forced_branch(state, walker);
      if (can_visit(state, walker) || (forced != nullptr && forced->to != from.places[walker])) {
        offer(state, steps + branch.length);
      } else if (forced == nullptr) {
        offer_choices(state, walker, next, &branch, steps + branch.length, offer,
                      from.places[walker]);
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
};

}  // namespace

Plan search_forest(const Forest& forest, const Precedence& precedence, const Task& task,
                   Budget& budget) {
  TreeProblem problem(forest, precedence, task);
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

}  // namespace wend::contraction
