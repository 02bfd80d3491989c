// The two long searches of a report: for the shortest route, and for the shortest soft-lock. Each
// may be run again with more time, and keeps the best that it has found.
#pragma once

#include <cstddef>
#include <optional>

#include "core/budget.hpp"
#include "wend/explain.hpp"

namespace wend::analysis {

class Searches {
 public:
  /// `maze` has no `max_steps`. The results go to `report`.
  Searches(const Maze& maze, std::optional<std::size_t> max_steps, Budget& budget,
           MazeReport& report)
      : maze_(maze), max_steps_(max_steps), budget_(budget), report_(report) {}

  /// Goes on until it is known whether the goal can be met, but leaves time for other questions.
  void begin();
  /// Whether `finish` has work to do.
  [[nodiscard]] bool are_open() const;
  /// Takes all the time that is left, if it needs it.
  void finish();

  /// Whether the level is unsolvable only for its `max_steps`.
  [[nodiscard]] bool too_long() const { return too_long_; }

 private:
  /// Nothing if that share of the time left is no more than the search has `had` before.
  [[nodiscard]] std::optional<Limits> longer_turn(double share, std::optional<double>& had);
  void look_for_route(double share);
  void look_for_softlock(double share);

  const Maze& maze_;
  std::optional<std::size_t> max_steps_;
  Budget& budget_;
  MazeReport& report_;
  bool too_long_ = false;
  std::optional<double> route_seconds_;
  std::optional<double> softlock_seconds_;
};

}  // namespace wend::analysis
