#include "formats/overrides.hpp"

#include "core/text.hpp"
#include "maze/empty_goal.hpp"

namespace wend {

Goal usual_goal(const Maze& maze) {
  const bool exit = !maze.exits.empty();
  const bool targets = !maze.targets.empty();
  return {.keys = !exit && !targets, .exit = exit, .targets = targets};
}

void apply_overrides(Maze& maze, const ReadOptions& options, std::string_view file,
                     std::optional<Goal> stated) {
  if (options.start) maze.starts = {*options.start};
  if (options.exit) maze.exits = {*options.exit};
  maze.goal = options.goal.value_or(stated.value_or(usual_goal(maze)));
  if (options.on_note && goal_is_empty(maze)) {
    const bool wants_exit = !options.legend && maze.keys.empty() && maze.exits.empty();
    options.on_note(concat(file, ": ", nothing_to_do(maze), wants_exit ? "; an exit is >" : ""));
  }
  if (!options.start && !options.exit && !options.goal) return;
  try {
    validate(maze);
  } catch (const Error& error) {
    throw Error(concat(file, ": ", error.what()));
  }
}

}  // namespace wend
