// Levels whose goal is met before the first step, which is seldom what their maker meant.
#pragma once

#include <string>

#include "wend/maze.hpp"

namespace wend {

/// The map has none of the things that the goal is about.
[[nodiscard]] inline bool goal_is_empty(const Maze& maze) {
  const Goal& goal = maze.goal;
  return !goal.exit && (!(goal.keys || goal.kinds) || maze.keys.empty()) &&
         (!goal.doors || maze.doors.empty()) && (!goal.targets || maze.targets.empty());
}

/// For a maze that is solved in no steps.
[[nodiscard]] inline std::string nothing_to_do(const Maze& maze) {
  const std::string lead = "there is nothing to do: ";
  if (!goal_is_empty(maze)) return lead + "the goal is met before the first step";
  return lead + (maze.keys.empty() && maze.exits.empty()
                     ? "the maze has no keys and no exit"
                     : "the maze has none of the things that its goal asks for");
}

}  // namespace wend
