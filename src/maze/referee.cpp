// The rules of a maze, as plainly as they can be put. The engines share no code with this file.
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/replay.hpp"
#include "core/text.hpp"
#include "maze/names.hpp"
#include "maze/tiles.hpp"
#include "wend/maze.hpp"

namespace wend {

/// What each cell holds, if anything.
struct MazeWalk::Lookup {
  struct Cell {
    std::vector<std::size_t> keys;  // all that are picked up from here
    std::optional<std::size_t> door;
    std::optional<Place> lands_on;
    bool exit = false;
  };

  explicit Lookup(const Maze& maze) : holds_something(maze.tiles.size()) {
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      const Place place = maze.keys[key].place;
      cells[maze.index(place)].keys.push_back(key);
      if (!maze.kinds[maze.keys[key].kind].nearby) continue;
      for (const Direction direction : directions) {
        const Place next = neighbour(place, direction);
        if (maze.contains(next)) cells[maze.index(next)].keys.push_back(key);
      }
    }
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      for (const Place place : maze.doors[door].cells) cells[maze.index(place)].door = door;
    }
    for (const auto& [first, second] : maze.portals) {
      cells[maze.index(first)].lands_on = second;
      cells[maze.index(second)].lands_on = first;
    }
    for (const Place place : maze.exits) cells[maze.index(place)].exit = true;
    for (const auto& [index, cell] : cells) holds_something[index] = true;
  }

  [[nodiscard]] const Cell& at(std::size_t index) const {
    return holds_something[index] ? cells.at(index) : empty;
  }

  std::unordered_map<std::size_t, Cell> cells;
  std::vector<bool> holds_something;  // few cells do, and this is quicker to ask
  Cell empty;
};

namespace {

std::string why_locked(const Door& door, const KeyKind& kind, int held) {
  if (kind.needs == 1) return concat(describe(door), " is locked: it needs key ", kind.name);
  return concat(describe(door), " is locked: it needs ", kind.needs, " of key ", kind.name,
                ", and ", held, held == 1 ? " is" : " are", " held");
}

std::string why_one_way(const Maze& maze, Place place) {
  return concat("the cell at ", place, " is one-way, to the ", direction_of(maze.tile(place)));
}

}  // namespace

MazeWalk::MazeWalk(const Maze& maze)
    : maze_(&maze),
      walkers_(maze.starts),
      taken_(maze.keys.size()),
      stepped_on_(maze.doors.size()) {
  validate(maze);
  lookup_ = std::make_shared<const Lookup>(maze);
  for (const KeyKind& kind : maze.kinds) held_.push_back(kind.in_hand);
  for (const Place start : maze.starts) pick_up_at(start);
}

std::optional<std::string> MazeWalk::take(Step step) {
  const Maze& maze = *maze_;
  if (goal_met()) return concat("play is over: the goal was met after ", counted(steps_, "step"));
  if (step.walker >= walkers_.size()) {
    return concat("there is no walker ", step.walker + 1, ": the maze has ", walkers_.size());
  }
  const Place from = walkers_[step.walker];
  const Place to = neighbour(from, step.direction);
  if (!maze.contains(to)) return concat(to, " is outside the map");
  if (maze.tile(to) == Tile::wall) return concat("there is a wall at ", to);
  if (!allows(maze.tile(from), step.direction)) return why_one_way(maze, from);
  if (!allows(maze.tile(to), step.direction)) return why_one_way(maze, to);

  const Lookup::Cell& cell = lookup_->at(maze.index(to));
  if (cell.door && !stepped_on_[*cell.door]) {
    const Door& door = maze.doors[*cell.door];
    const KeyKind& kind = maze.kinds[door.kind];
    if (!passable(*cell.door)) return why_locked(door, kind, held_[door.kind]);
    if (kind.spent) held_[door.kind] -= kind.needs;
    stepped_on_[*cell.door] = true;
    ++doors_stepped_on_;
  }
  walkers_[step.walker] = cell.lands_on.value_or(to);
  pick_up_at(walkers_[step.walker]);
  ++steps_;
  return std::nullopt;
}

void MazeWalk::pick_up_at(Place place) {
  for (const std::size_t key : lookup_->at(maze_->index(place)).keys) {
    if (taken_[key]) continue;
    taken_[key] = true;
    order_.push_back(key);
    ++held_[maze_->keys[key].kind];
  }
}

bool MazeWalk::passable(std::size_t door) const {
  const std::size_t kind = maze_->doors[door].kind;
  return stepped_on_[door] || held_[kind] >= maze_->kinds[kind].needs;
}

bool MazeWalk::on_exit() const {
  return std::ranges::any_of(walkers_,
                             [&](Place place) { return lookup_->at(maze_->index(place)).exit; });
}

bool MazeWalk::goal_met() const {
  const Goal goal = maze_->goal;
  return (!goal.keys || order_.size() == taken_.size()) &&
         (!goal.doors || doors_stepped_on_ == stepped_on_.size()) && (!goal.exit || on_exit());
}

std::string MazeWalk::missing() const {
  std::vector<std::string> keys;
  for (std::size_t key = 0; maze_->goal.keys && key < taken_.size(); ++key) {
    if (!taken_[key]) keys.push_back(describe(maze_->keys[key]));
  }
  std::vector<std::string> doors;
  for (std::size_t door = 0; maze_->goal.doors && door < stepped_on_.size(); ++door) {
    if (!stepped_on_[door]) doors.push_back(describe(maze_->doors[door]));
  }
  std::vector<std::string> lacks;
  if (!keys.empty()) lacks.push_back("still to be picked up: " + listed(std::move(keys)));
  if (!doors.empty()) lacks.push_back("still to be stepped on: " + listed(std::move(doors)));
  if (maze_->goal.exit && !on_exit()) lacks.emplace_back("no walker stands on an exit");
  return join(lacks, "; ");
}

Maze MazeWalk::remainder() const {
  Maze left = *maze_;
  left.starts = walkers_;
  for (std::size_t kind = 0; kind < held_.size(); ++kind) left.kinds[kind].in_hand = held_[kind];
  left.keys.clear();
  for (std::size_t key = 0; key < taken_.size(); ++key) {
    if (!taken_[key]) left.keys.push_back(maze_->keys[key]);
  }
  left.doors.clear();
  for (std::size_t door = 0; door < stepped_on_.size(); ++door) {
    if (!stepped_on_[door]) left.doors.push_back(maze_->doors[door]);
  }
  return left;
}

Verdict check(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  return replay(walk, route);
}

std::vector<std::size_t> key_order(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  replay(walk, route);
  return walk.order();
}

}  // namespace wend
