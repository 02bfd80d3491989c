// The goal of a maze, as a player is told it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "wend/maze.hpp"

namespace wend {

/// "pick up every key and reach an exit". `exit_sign` follows the word "exit".
[[nodiscard]] inline std::string goal_in_words(const Maze& maze, std::string_view exit_sign = "") {
  std::vector<std::string> tasks;
  if (maze.goal.keys) tasks.emplace_back("pick up every key");
  if (maze.goal.doors) tasks.emplace_back("step on every door");
  if (maze.goal.kinds) tasks.emplace_back("pick up a key of each kind");
  if (maze.goal.targets) tasks.emplace_back("push a crate on to every target");
  if (maze.goal.exit) tasks.push_back(concat("reach an exit", exit_sign));
  if (maze.goal.home) tasks.emplace_back("come back to the start");
  return listed(tasks) + (maze.max_steps ? ", in at most " + counted(*maze.max_steps, "step") : "");
}

}  // namespace wend
