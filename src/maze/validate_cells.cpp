#include "maze/validate_cells.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/enum_set.hpp"
#include "core/text.hpp"
#include "maze/tiles.hpp"

namespace wend {
namespace {

enum class Occupant : std::uint8_t {
  key,
  door,
  paid_door,
  portal,
  warp,
  warp_end,
  pit,
  fragile,
  ice,
  belt,
  reset,
  crate,
  start,
};

struct Sharing {
  std::string_view name;
  EnumSet<Occupant> tolerates;  // of those that come later in the list, and of its own sort
};

constexpr std::array<Sharing, 13> sharing = [] {
  using enum Occupant;
  return std::array<Sharing, 13>{{
      {"key", {door, paid_door, warp_end, pit, fragile, ice, belt, reset, crate, start}},
      {"door", {pit, ice, belt, reset, crate}},
      {"door that takes keys", {ice, belt, reset, crate}},
      {"portal", {start}},
      {"warp", {start}},
      {"warp's end", {warp_end, ice, belt, reset, start}},
      {"pit", {}},
      {"fragile cell", {crate, start}},
      {"icy cell", {reset, crate, start}},
      {"belt", {reset, crate, start}},
      {"reset", {start}},
      {"crate", {}},
      {"start", {start}},
  }};
}();

const Sharing& sharing_of(Occupant occupant) { return sharing[static_cast<std::size_t>(occupant)]; }

}  // namespace

[[noreturn]] void refuse_ground(const Maze& maze, Place place, const std::string& thing) {
  throw Error(thing + (maze.contains(place) ? " is in a wall" : " is outside the map"));
}

void require_ground(const Maze& maze, Place place, std::string_view thing) {
  if (maze.tile(place) == Tile::wall) refuse_ground(maze, place, concat(thing, " at ", place));
}

void validate_cells(const Maze& maze) {
  std::vector<std::pair<std::size_t, Occupant>> cells;
  cells.reserve(maze.keys.size() + maze.doors.size() + maze.starts.size());
  std::vector<bool> occupied(maze.tiles.size());
  bool shared = false;
  const auto add = [&](Place place, Occupant occupant) {
    if (occupant != Occupant::key && maze.tile(place) == Tile::wall) {
      refuse_ground(maze, place, concat("the ", sharing_of(occupant).name, " at ", place));
    }
    cells.emplace_back(maze.index(place), occupant);
    shared = shared || occupied[cells.back().first];
    occupied[cells.back().first] = true;
  };
  const auto add_all = [&](const std::vector<Place>& places, Occupant occupant) {
    for (const Place place : places) add(place, occupant);
  };
  for (const Key& key : maze.keys) add(key.place, Occupant::key);
  for (const Door& door : maze.doors) {
    add_all(door.cells, maze.kinds[door.kind].spent ? Occupant::paid_door : Occupant::door);
  }
  for (const auto& [first, second] : maze.portals) add_all({first, second}, Occupant::portal);
  for (const auto& [from, to] : maze.warps) {
    add(from, Occupant::warp);
    add(to, Occupant::warp_end);
  }
  for (const Belt& belt : maze.belts) add(belt.place, Occupant::belt);
  add_all(maze.pits, Occupant::pit);
  add_all(maze.fragile, Occupant::fragile);
  add_all(maze.ice, Occupant::ice);
  add_all(maze.resets, Occupant::reset);
  add_all(maze.crates, Occupant::crate);
  add_all(maze.starts, Occupant::start);

  if (!shared) return;
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end(),
                          [](const auto& a, const auto& b) {
                            return a == b && sharing_of(a.second).tolerates.has(a.second);
                          }),
              cells.end());
  for (auto one = cells.begin(); one != cells.end(); ++one) {
    const auto [cell, first] = *one;
    for (auto other = one + 1; other != cells.end() && other->first == cell; ++other) {
      if (sharing_of(first).tolerates.has(other->second)) continue;
      const std::string_view name = sharing_of(first).name;
      throw Error(first == other->second
                      ? concat("more than one ", name, " is at ", place_of(maze, cell))
                      : concat("the ", name, " and the ", sharing_of(other->second).name, " at ",
                               place_of(maze, cell), " cannot share a cell"));
    }
  }
}

}  // namespace wend
