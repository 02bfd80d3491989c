// A* that can be stopped at any time with a good route and a proved lower bound.
//
// A* raises the bound but meets no route until the very end. So a beam search runs now and then,
// wider each time and for a fixed share of the work. Its routes also spare A* from storing states
// that cannot beat them.
//
// A problem has:
//   State, Cost                  `State` is as for `StateStore`; `Cost` is a signed integer
//   start(), is_goal(state)      the start is not a goal
//   heuristic(state, moves)      admissible; it may be costly, so it is evaluated lazily, when the
//                                state's turn comes
//   expand(state, offer)         straight after `heuristic` of that state; calls
//                                offer(next state, steps to it, a cheap admissible value for it)
//
// A state's value must hold whichever parent offered it, since later offers of the same steps are
// dropped. So a state does not inherit its parent's estimate.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

#include "core/budget.hpp"
#include "search/best_first.hpp"

namespace wend::search {

/// Greater than any real cost, and safe to add to itself.
template <typename Cost>
inline constexpr Cost infinite = std::numeric_limits<Cost>::max() / 4;

enum class Moves : std::uint8_t {
  fewest,  ///< just enough to include one shortest route
  safe,    ///< also those that keep a beam out of dead ends
};

template <typename Problem>
class AnytimeAStar {
  using Cost = typename Problem::Cost;
  using Tree = BestFirst<typename Problem::State, Cost>;
  using Node = typename Tree::Node;

 public:
  struct Outcome {
    typename Tree::Path path;  ///< empty if nothing better than the known route was found
    Cost steps = infinite<Cost>;
    Cost lower_bound = 0;  ///< equal to `steps` unless a limit came first
    std::string limit;     ///< which one
    std::uint64_t states = 0;
  };

  /// `known` is the length of a route that the caller has already, or `infinite`.
  AnytimeAStar(Problem& problem, Cost known, Budget& budget) : problem_(problem), budget_(budget) {
    outcome_.steps = known;
  }

  Outcome run() && {
    try {
      a_star();
      outcome_.lower_bound = outcome_.steps;
    } catch (const Stopped& stop) {
      outcome_.limit = stop.what();
    }
    return std::move(outcome_);
  }

 private:
  static constexpr std::uint64_t states_between_checks = 1024;
  static constexpr std::uint64_t first_beam_after = 256;
  static constexpr std::uint64_t states_for_each_beam_width = 128;

  void a_star() {
    Tree tree(budget_, words());
    tree.offer(problem_.start(), 0, 0);
    std::uint64_t next_beam = first_beam_after;
    for (std::uint64_t turn = 1; !tree.empty() && tree.top().estimate < outcome_.steps; ++turn) {
      Node node = tree.pop_top();
      outcome_.lower_bound = std::max(outcome_.lower_bound, node.estimate);
      if (turn == next_beam) {
        beam(static_cast<std::size_t>(next_beam / states_for_each_beam_width + 1));
        next_beam *= 4;
      }
      if (tree.is_stale(node) || !evaluate(tree, node, Moves::fewest)) continue;
      if (!tree.empty() && node.estimate > tree.top().estimate) {
        tree.push(node);
      } else {
        outcome_.lower_bound = std::max(outcome_.lower_bound, node.estimate);
        expand(tree, node);
      }
    }
  }

  void beam(std::size_t width) {
    Tree tree(budget_, words());
    tree.offer(problem_.start(), 0, 0);
    while (!tree.empty()) {
      for (Node node : tree.take_layer(width, [](const Node&) { return true; })) {
        if (evaluate(tree, node, Moves::safe)) expand(tree, node);
      }
    }
  }

  [[nodiscard]] std::size_t words() const {
    return StateTraits<typename Problem::State>::row(problem_.start()).size();
  }

  /// Whether the state can still lead to a better route.
  bool evaluate(const Tree& tree, Node& node, Moves moves) {
    if (++outcome_.states % states_between_checks == 0) report();
    const Cost left = problem_.heuristic(tree.state(node.id), moves);
    node.estimate = std::max(node.estimate, node.steps + left);
    return node.estimate < outcome_.steps;
  }

  void expand(Tree& tree, const Node& from) {
    problem_.expand(tree.state(from.id), [&](typename Tree::View next, Cost move, Cost left) {
      const Cost steps = from.steps + move;
      const Cost estimate = steps + std::max<Cost>(left, 0);  // a weak bound can be below zero
      if (estimate >= outcome_.steps) return;
      const StateId id = tree.reach(next, steps, from.id);
      if (id == no_state) return;
      if (problem_.is_goal(next)) {
        outcome_.path = tree.path_to(id);
        outcome_.steps = steps;
      } else {
        tree.push({estimate, steps, id});
      }
    });
  }

  void report() {
    Progress progress{.phase = "search",
                      .states = outcome_.states,
                      .lower_bound = static_cast<std::size_t>(outcome_.lower_bound)};
    if (outcome_.steps < infinite<Cost>) progress.best = static_cast<std::size_t>(outcome_.steps);
    budget_.check(progress);
  }

  Problem& problem_;
  Budget& budget_;
  Outcome outcome_;
};

}  // namespace wend::search
