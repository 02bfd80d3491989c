// Where walkers and crates can get to from a position, at best: the delete relaxation. Whatever has
// been possible once stays possible, a slide may end anywhere, and a crate blocks only until some
// push could move it. What is not covered so is out of reach for certain.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/events/event_graph.hpp"

namespace wend::events {

struct Coverage {
  std::vector<bool> walker;  ///< by cell: a walker can be there
  std::vector<bool> crate;

  /// Whether each part of the goal is covered, if not all at once.
  [[nodiscard]] bool covers_goal(const Referee& referee, PositionView from) const;
  /// Whether the key is taken already, or can be.
  [[nodiscard]] bool covers_key(const Referee& referee, PositionView from, std::size_t key) const;
  /// Whether the plate can be pressed at a time when that opens a gate for somebody.
  [[nodiscard]] bool can_press(const Maze& maze, const GateGroup& group, Place plate) const;
};

/// For a maze with `supported_rules`. No walker enters the `banned` cells.
[[nodiscard]] Coverage relaxed_coverage(const Referee& referee, PositionView from,
                                        std::span<const Cell> banned = {});

}  // namespace wend::events
