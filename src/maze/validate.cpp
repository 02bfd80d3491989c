#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "maze/names.hpp"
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
}

[[noreturn]] void refuse_ground(const Maze& maze, Place place, const std::string& thing) {
  throw Error(thing + (maze.contains(place) ? " is in a wall" : " is outside the map"));
}

void require_ground(const Maze& maze, Place place, std::string_view thing) {
  if (maze.tile(place) == Tile::wall) refuse_ground(maze, place, concat(thing, " at ", place));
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

void require_one_thing_a_cell(const Maze& maze) {
  std::vector<bool> occupied(maze.tiles.size());
  const auto occupy = [&](Place place) {
    auto cell = occupied[maze.index(place)];
    if (cell) throw Error(concat("more than one key, door or portal is at ", place));
    cell = true;
  };
  for (const Key& key : maze.keys) occupy(key.place);
  for (const Door& door : maze.doors) std::ranges::for_each(door.cells, occupy);
  for (const auto& [first, second] : maze.portals) {
    occupy(first);
    occupy(second);
  }
}

}  // namespace

void validate(const Maze& maze) {
  validate_size(maze);
  if (maze.starts.empty()) throw Error("the maze has no start");
  if (maze.goal.exit && maze.exits.empty())
    throw Error("the goal is an exit, but the maze has none");
  for (const Place start : maze.starts) require_ground(maze, start, "the start");
  for (const Place exit : maze.exits) require_ground(maze, exit, "the exit");
  for (const auto& [first, second] : maze.portals) {
    require_ground(maze, first, "the portal");
    require_ground(maze, second, "the portal");
  }
  validate_locks(maze);
  require_one_thing_a_cell(maze);
}

}  // namespace wend
