#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "maze/names.hpp"
#include "maze/validate_cells.hpp"
#include "wend/maze.hpp"

namespace wend {
namespace {

void require_at_most(std::size_t count, std::size_t limit, std::string_view things) {
  if (count > limit)
    throw Error(concat("the maze has ", count, ' ', things, "; the limit is ", limit));
}

void validate_size(const Maze& maze) {
  if (maze.width < 1 || maze.height < 1) throw Error("the maze has no cells");
  if (maze.width > Maze::max_side || maze.height > Maze::max_side) {
    throw Error(concat("the maze is ", maze.width, " x ", maze.height, " cells; the limit is ",
                       Maze::max_side, " x ", Maze::max_side));
  }
  constexpr int farthest = 1'000'000'000;  // keeps arithmetic on places within an int
  if (std::max(std::llabs(maze.origin.x), std::llabs(maze.origin.y)) > farthest) {
    throw Error(
        concat("the maze begins at ", maze.origin, "; the limit is ", farthest, " from 0,0"));
  }
  if (maze.tiles.size() !=
      static_cast<std::size_t>(maze.width) * static_cast<std::size_t>(maze.height)) {
    throw Error(concat("a maze of ", maze.width, " x ", maze.height, " cells cannot have ",
                       counted(maze.tiles.size(), "tile")));
  }
  require_at_most(maze.starts.size(), Maze::max_walkers, "walkers");
  require_at_most(maze.keys.size(), Maze::max_keys, "keys");
  require_at_most(maze.crates.size(), Maze::max_crates, "crates");
}

void validate_locks(const Maze& maze) {
  for (const KeyKind& kind : maze.kinds) {
    if (kind.needs < 1 || kind.in_hand < 0) {
      throw Error(concat("the doors of key ", kind.name,
                         " must need at least one, and no fewer than none can be in hand"));
    }
  }
  for (const Key& key : maze.keys) {
    if (key.kind >= maze.kinds.size()) throw Error(describe(key) + " is of no known kind");
    const bool may_sit_in_wall = maze.kinds[key.kind].nearby && maze.contains(key.place);
    if (!may_sit_in_wall && maze.tile(key.place) == Tile::wall) {
      refuse_ground(maze, key.place, describe(key));
    }
  }
  std::size_t spending = 0;
  for (const Door& door : maze.doors) {
    if (door.cells.empty()) throw Error(concat("door ", door.name, " has no cells"));
    if (door.kind >= maze.kinds.size()) throw Error(describe(door) + " is of no known kind");
    if (maze.kinds[door.kind].spent) ++spending;
    for (const Place cell : door.cells) {
      if (maze.tile(cell) == Tile::wall) refuse_ground(maze, cell, describe(door));
      if (std::ranges::find(maze.starts, cell) != maze.starts.end()) {
        throw Error(concat("a walker starts on ", describe(door)));
      }
    }
  }
  require_at_most(spending, Maze::max_spending_doors, "doors that take a key away");
}

/// Counts the kinds that a door's condition names, through all its parts.
void validate_parts(const Maze& maze, const KeyKind& whole, const KeyKind& kind, int& count) {
  constexpr int most_parts = 1024;
  for (const auto* parts : {&kind.any_of, &kind.all_of}) {
    for (const std::size_t part : *parts) {
      if (part >= maze.kinds.size())
        throw Error(concat(kind.name, " names an unknown kind of key"));
      if (maze.kinds[part].spent) {
        throw Error(concat(kind.name, " names ", maze.kinds[part].name,
                           ", whose keys are spent; any_of and all_of take kept kinds"));
      }
      if (&maze.kinds[part] == &whole || ++count > most_parts) {
        throw Error(concat("the any_of and all_of of ", whole.name,
                           " lead in a circle, or to more than ", most_parts, " kinds"));
      }
      validate_parts(maze, whole, maze.kinds[part], count);
    }
  }
}

void validate_combined_kinds(const Maze& maze) {
  for (std::size_t index = 0; index < maze.kinds.size(); ++index) {
    const KeyKind& kind = maze.kinds[index];
    if (kind.any_of.empty() && kind.all_of.empty()) continue;
    if (kind.spent || kind.in_hand > 0 || kind.needs > 1 || !kind.slot.empty() ||
        std::ranges::count(maze.keys, index, &Key::kind) > 0) {
      throw Error(concat(kind.name, " has any_of or all_of, so it can have no keys of its own"));
    }
    int count = 0;
    validate_parts(maze, kind, kind, count);
  }
}

void require_distinct(std::vector<Place> places, std::string_view thing) {
  std::ranges::sort(places);
  const auto twice = std::ranges::adjacent_find(places);
  if (twice != places.end()) throw Error(concat("more than one ", thing, " is at ", *twice));
}

void validate_gates(const Maze& maze, const GateGroup& group) {
  for (const auto* gates : {&group.shut, &group.open}) {
    for (const Place gate : *gates) require_ground(maze, gate, "the gate");
  }
  for (const Place plate : group.plates) require_ground(maze, plate, "the plate");
  require_distinct(group.plates, "plate");
  for (const auto* triggers : {&group.switches, &group.sets, &group.clears}) {
    for (const Place trigger : *triggers) {
      if (!group.nearby || !maze.contains(trigger)) require_ground(maze, trigger, "the switch");
      if (group.plates.empty()) continue;
      throw Error(concat("the gates ", group.name, " have a plate at ", group.plates.front(),
                         ", so the switch at ", trigger, " cannot work them too"));
    }
  }
  if (!group.plates.empty() && (group.on || group.nearby)) {
    throw Error(concat("the gates ", group.name,
                       " follow their plates, so they cannot be `on` or `nearby`"));
  }
  if (group.needs && (*group.needs < 1 || *group.needs > group.plates.size())) {
    throw Error(concat("the gates ", group.name, " need ", counted(*group.needs, "plate"),
                       " and have ", group.plates.size()));
  }
}

void validate_goal(const Maze& maze) {
  const Goal goal = maze.goal;
  if (goal.exit && maze.exits.empty()) throw Error("the goal is an exit, but the maze has none");
  if (goal.targets && maze.targets.empty()) {
    throw Error("the goal is a crate on each target, but the maze has no target");
  }
  if (goal.home && !(goal.keys || goal.doors || goal.exit || goal.targets || goal.kinds)) {
    throw Error("the goal home is met before the first step; it goes with another, such as keys");
  }
}

}  // namespace

void validate(const Maze& maze) {
  validate_size(maze);
  if (maze.starts.empty()) throw Error("the maze has no start");
  validate_goal(maze);
  for (const Place start : maze.starts) require_ground(maze, start, "the start");
  for (const Place exit : maze.exits) require_ground(maze, exit, "the exit");
  for (const Place target : maze.targets) require_ground(maze, target, "the target");
  require_distinct(maze.targets, "target");
  if (!maze.resets.empty() && maze.starts.size() > 1) {
    throw Error(concat("the reset at ", maze.resets.front(), " works for one walker only"));
  }
  validate_locks(maze);
  validate_combined_kinds(maze);
  for (const GateGroup& group : maze.gates) validate_gates(maze, group);
  validate_cells(maze);
}

}  // namespace wend
