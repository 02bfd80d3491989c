// Each search gives a shortest route, or nothing if there is none, and throws `Stopped` at a limit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/budget.hpp"
#include "maze/textbook/textbook.hpp"

namespace wend::textbook {

/// Counts the states of a search, keeps its bound in the solution and holds it to its limits.
class Tally {
 public:
  Tally(Budget& budget, Solution& solution) : budget_(budget), solution_(solution) {}

  [[nodiscard]] Budget& budget() const { return budget_; }
  [[nodiscard]] std::uint64_t states() const { return states_; }

  /// `interval` states pass between two looks at the clock.
  template <std::uint64_t interval>
  void count(std::size_t bound) {
    solution_.lower_bound = bound;
    if (states_ % interval == 0) {
      budget_.check({.phase = "search", .states = states_, .lower_bound = bound});
    }
    ++states_;
  }

 private:
  Budget& budget_;
  Solution& solution_;
  std::uint64_t states_ = 0;
};

/// Breadth-first, over the referee's positions.
[[nodiscard]] std::optional<Route> search_positions(const Maze& maze, Tally& tally,
                                                    Watcher* watcher);

/// The same states in the same order, several times faster, for one walker on `Squares`.
[[nodiscard]] std::optional<Route> search_cells(const Maze& maze, Tally& tally, Watcher* watcher);

/// Dijkstra's algorithm, or with the bound A*.
[[nodiscard]] std::optional<Route> search_landmarks(const Maze& maze, bool with_bound, Tally& tally,
                                                    Watcher* watcher);

}  // namespace wend::textbook
