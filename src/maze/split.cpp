#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>

#include "core/text.hpp"
#include "maze/fixtures.hpp"
#include "maze/names.hpp"
#include "maze/rules.hpp"
#include "maze/tiles.hpp"
#include "wend/maze.hpp"

namespace wend {

namespace {

/// The first thing in the 3x3 square round a place, other than the ground and the start.
std::optional<std::string> thing_round(const Maze& maze, Place centre) {
  const auto in_square = [&](Place place) {
    return std::abs(place.x - centre.x) <= 1 && std::abs(place.y - centre.y) <= 1;
  };
  for (const Key& key : maze.keys) {
    if (in_square(key.place)) return describe(key);
  }
  for (const Door& door : maze.doors) {
    if (std::ranges::any_of(door.cells, in_square)) return describe(door);
  }
  for (const Portal& portal : maze.portals) {
    if (in_square(portal.first) || in_square(portal.second)) return "a portal";
  }
  if (std::ranges::any_of(maze.exits, in_square)) return "an exit";
  if (std::ranges::any_of(maze.crates, in_square)) return "a crate";
  if (std::ranges::any_of(maze.targets, in_square)) return "a target";
  if (monotone_rules.contains(rules_used(maze))) return std::nullopt;
  const Fixtures fixtures(maze);
  for (const Fixture& fixture : fixtures.all()) {
    const Place place = place_of(maze, fixture.cell);
    if (in_square(place) && fixture.type != Fixture::Type::home)
      return concat("what is at ", place);
  }
  return std::nullopt;
}

}  // namespace

Maze split(Maze maze) {
  validate(maze);
  if (maze.starts.size() > 1) return maze;
  if (!maze.played.empty()) throw Error("cannot split a maze in which steps were played");
  if (!maze.resets.empty()) throw Error("cannot split: resets work for one walker only");
  const Place centre = maze.starts.front();
  const auto refuse = [&](const std::string& obstacle) {
    throw Error(concat("cannot split: the 3x3 square round the start at ", centre,
                       " must be open floor, but ", obstacle, " is in the way"));
  };
  if (const auto thing = thing_round(maze, centre)) refuse(*thing);

  maze.starts.clear();
  for (int y = centre.y - 1; y <= centre.y + 1; ++y) {
    for (int x = centre.x - 1; x <= centre.x + 1; ++x) {
      const Place place{x, y};
      if (maze.tile(place) != Tile::floor) {
        refuse(concat(maze.tile(place) == Tile::wall ? "the wall at " : "the one-way cell at ",
                      place));
      }
      if (x != centre.x && y != centre.y) {
        maze.starts.push_back(place);
      } else {
        maze.tiles[maze.index(place)] = Tile::wall;
      }
    }
  }
  return maze;
}

}  // namespace wend
