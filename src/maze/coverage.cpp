#include "maze/coverage.hpp"

#include <algorithm>
#include <cstdlib>

#include "maze/tiles.hpp"

namespace wend {

bool Coverage::can_press(const Maze& maze, const GateGroup& group, Place plate) const {
  if (crate[maze.index(plate)]) return true;
  // A lone walker has left the plate by the time that anything reaches a gate, unless that is the
  // next cell or the plate is under the walker while it pushes.
  const auto in_line = [&](Place gate) {
    const int distance = std::abs(gate.x - plate.x) + std::abs(gate.y - plate.y);
    return distance == 1 || (!maze.crates.empty() && (gate.x == plate.x || gate.y == plate.y) &&
                             (distance == 2 || !maze.ice.empty()));
  };
  return walker[maze.index(plate)] &&
         (maze.starts.size() > 1 || std::ranges::any_of(group.shut, in_line));
}

bool Coverage::covers_key(const Referee& referee, PositionView from, std::size_t key) const {
  const Maze& maze = referee.maze();
  const auto cell = static_cast<Referee::Cell>(maze.index(maze.keys[key].place));
  bool covered = referee.taken(from, key) || walker[cell];
  if (maze.kinds[maze.keys[key].kind].nearby) {
    for_each_side(maze, cell,
                  [&](Direction, Referee::Cell next) { covered = covered || walker[next]; });
  }
  return covered;
}

bool Coverage::covers_goal(const Referee& referee, PositionView from) const {
  const Maze& maze = referee.maze();
  const Goal goal = maze.goal;
  const auto walked = [&](Place place) { return walker[maze.index(place)]; };
  const auto rested = [&](Place place) { return rest[maze.index(place)]; };
  const auto supplied = [&](Place place) { return crate[maze.index(place)]; };
  std::vector<bool> kind_covered(maze.kinds.size());
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    if (covers_key(referee, from, key)) {
      kind_covered[maze.keys[key].kind] = true;
    } else if (goal.keys) {
      return false;
    }
  }
  for (std::size_t door = 0; goal.doors && door < maze.doors.size(); ++door) {
    if (!referee.stepped_on(from, door) && std::ranges::none_of(maze.doors[door].cells, walked)) {
      return false;
    }
  }
  return (!goal.kinds ||
          std::ranges::all_of(maze.keys, [&](const Key& key) { return kind_covered[key.kind]; })) &&
         (!goal.exit || std::ranges::any_of(maze.exits, rested)) &&
         (!goal.home || std::ranges::all_of(maze.starts, rested)) &&
         (!goal.targets || std::ranges::all_of(maze.targets, supplied));
}

}  // namespace wend
