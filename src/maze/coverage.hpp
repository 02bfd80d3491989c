// Where walkers and crates can get to from a position, in one route or another. What is not covered
// is out of reach for certain.
#pragma once

#include <cstddef>
#include <vector>

#include "maze/referee.hpp"

namespace wend {

struct Coverage {
  std::vector<bool> walker;  ///< by cell: a walker can be there, if only in a slide
  std::vector<bool> crate;
  std::vector<bool> rest{};  ///< a walker can be there when a step ends

  /// Whether each part of the goal is covered, if not all at once.
  [[nodiscard]] bool covers_goal(const Referee& referee, PositionView from) const;
  /// Whether the key is taken already, or can be.
  [[nodiscard]] bool covers_key(const Referee& referee, PositionView from, std::size_t key) const;
  /// Whether the plate can be pressed at a time when that opens a gate for somebody.
  [[nodiscard]] bool can_press(const Maze& maze, const GateGroup& group, Place plate) const;
};

}  // namespace wend
