// A* that can be stopped at any time with a good route and a proven bound.
//
// A* raises the lower bound but meets no route until the very end. So a beam search runs between
// whiles, wider each time and for a fixed share of the work. Its routes also spare A* from storing
// states that cannot beat them.
//
// A problem has:
//   State                        with ==, hash() and is_goal()
//   start()
//   estimate(state, moves)       a lower bound on the steps left; it may be costly, so it is asked
//                                only when the state's turn comes
//   expand(state, offer)         straight after `estimate` of that state; calls
//                                offer(next state, steps to it, a cheap bound from it)
//
// A state's bound must hold whichever parent offered it, since later offers of the same steps are
// dropped. So a state does not inherit its parent's bound.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <string>
#include <tuple>
#include <vector>

#include "core/budget.hpp"
#include "maze/contraction/state_table.hpp"

namespace wend::fast {

enum class Moves : std::uint8_t {
  fewest,  ///< just enough to include one shortest route
  safe,    ///< also those that keep a beam out of blind alleys
};

template <typename State>
struct Outcome {
  std::vector<State> path;  ///< empty if nothing better than the route given was found
  Cost steps = endless;
  Cost lower_bound = 0;  ///< equal to `steps` unless a limit came first
  std::string limit;     ///< which one
  std::uint64_t states = 0;
};

template <typename Problem>
class BestFirst {
 public:
  using State = typename Problem::State;

  /// `known` is the length of a route that the caller has already.
  BestFirst(Problem& problem, Cost known, Budget& budget) : problem_(problem), budget_(budget) {
    outcome_.steps = known;
  }

  Outcome<State> run() && {
    try {
      search();
      outcome_.lower_bound = outcome_.steps;
    } catch (const Stopped& stop) {
      outcome_.limit = stop.what();
    }
    return std::move(outcome_);
  }

 private:
  using Table = StateTable<State>;

  static constexpr std::uint64_t states_between_checks = 1024;
  static constexpr std::uint64_t first_beam_after = 256;
  static constexpr std::uint64_t states_for_each_beam_width = 128;

  struct Waiting {
    Cost bound;
    Cost steps;
    typename Table::Id id;
  };

  // Among equal bounds, the state that has come farthest is the likeliest to finish.
  static constexpr auto sooner = [](const Waiting& a, const Waiting& b) {
    return std::tie(a.bound, b.steps, b.id) < std::tie(b.bound, a.steps, a.id);
  };
  static constexpr auto later = [](const Waiting& a, const Waiting& b) { return sooner(b, a); };

  void search() {
    Table table(budget_);
    std::pmr::vector<Waiting> queue(budget_.memory());
    queue.reserve(32);
    const auto enqueue = [&](const Waiting& waiting) {
      queue.push_back(waiting);
      std::ranges::push_heap(queue, later);
    };
    enqueue(begin(table));
    std::uint64_t next_beam = first_beam_after;
    for (std::uint64_t turn = 1; !queue.empty() && queue.front().bound < outcome_.steps; ++turn) {
      std::ranges::pop_heap(queue, later);
      Waiting current = queue.back();
      queue.pop_back();
      outcome_.lower_bound = std::max(outcome_.lower_bound, current.bound);
      if (turn == next_beam) {
        beam(next_beam / states_for_each_beam_width + 1);
        next_beam *= 4;
      }
      if (current.steps != table[current.id].steps || !tighten(table, current, Moves::fewest))
        continue;
      if (!queue.empty() && current.bound > queue.front().bound) {
        enqueue(current);
      } else {
        outcome_.lower_bound = std::max(outcome_.lower_bound, current.bound);
        expand(table, current, enqueue);
      }
    }
  }

  void beam(std::size_t width) {
    Table table(budget_);
    std::pmr::vector<Waiting> layer({begin(table)}, budget_.memory());
    std::pmr::vector<Waiting> next(budget_.memory());
    while (!layer.empty()) {
      std::erase_if(layer, [&](const Waiting& old) { return old.steps != table[old.id].steps; });
      if (layer.size() > width) {
        std::ranges::nth_element(layer, layer.begin() + static_cast<std::ptrdiff_t>(width), sooner);
        layer.resize(width);
      }
      std::ranges::sort(layer, sooner);  // the same route with any standard library
      for (Waiting current : layer) {
        if (!tighten(table, current, Moves::safe)) continue;
        expand(table, current, [&](const Waiting& found) { next.push_back(found); });
      }
      layer.swap(next);
      next.clear();
    }
  }

  Waiting begin(Table& table) {
    const auto id = table.find_or_add(problem_.start());
    table[id].steps = 0;
    return {0, 0, id};
  }

  /// Whether the state can still lead to a better route.
  bool tighten(Table& table, Waiting& waiting, Moves moves) {
    if (++outcome_.states % states_between_checks == 0) report();
    const Cost left = problem_.estimate(table[waiting.id].state, moves);
    waiting.bound = std::max(waiting.bound, waiting.steps + left);
    return waiting.bound < outcome_.steps;
  }

  template <typename Keep>
  void expand(Table& table, const Waiting& from, const Keep& keep) {
    const State state = table[from.id].state;
    problem_.expand(state, [&](const State& next, Cost move, Cost left) {
      const Cost steps = from.steps + move;
      const Cost bound = steps + std::max<Cost>(left, 0);  // a weak bound can be below zero
      if (bound >= outcome_.steps) return;
      const auto id = table.find_or_add(next);
      auto& entry = table[id];
      if (steps >= entry.steps) return;
      entry.steps = steps;
      entry.parent = from.id;
      if (next.is_goal()) {
        outcome_.path = table.path_to(id);
        outcome_.steps = steps;
      } else {
        keep(Waiting{bound, steps, id});
      }
    });
  }

  void report() {
    Progress progress{.phase = "search",
                      .states = outcome_.states,
                      .lower_bound = static_cast<std::size_t>(outcome_.lower_bound)};
    if (outcome_.steps < endless) progress.best = static_cast<std::size_t>(outcome_.steps);
    budget_.check(progress);
  }

  Problem& problem_;
  Budget& budget_;
  Outcome<State> outcome_;
};

}  // namespace wend::fast
