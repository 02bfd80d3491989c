#include "formats/overrides.hpp"

#include "core/text.hpp"
#include "maze/empty_goal.hpp"

namespace wend {

void apply_overrides(Maze& maze, const ReadOptions& options, std::string_view file,
                     std::optional<Goal> stated) {
  if (options.start) maze.starts = {*options.start};
  if (options.exit) maze.exits = {*options.exit};
  const Goal usual{.keys = maze.exits.empty(), .exit = !maze.exits.empty()};
  maze.goal = options.goal.value_or(stated.value_or(usual));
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
