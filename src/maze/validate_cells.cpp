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

template <typename Visit>
void for_each_occupant(const Maze& maze, const Visit& visit) {
  const auto visit_all = [&](const std::vector<Place>& places, Occupant occupant) {
    for (const Place place : places) visit(place, occupant);
  };
  for (const Key& key : maze.keys) visit(key.place, Occupant::key);
  for (const Door& door : maze.doors) {
    visit_all(door.cells, maze.kinds[door.kind].spent ? Occupant::paid_door : Occupant::door);
  }
  for (const auto& [first, second] : maze.portals) visit_all({first, second}, Occupant::portal);
  for (const auto& [from, to] : maze.warps) {
    visit(from, Occupant::warp);
    visit(to, Occupant::warp_end);
  }
  for (const Belt& belt : maze.belts) visit(belt.place, Occupant::belt);
  visit_all(maze.pits, Occupant::pit);
  visit_all(maze.fragile, Occupant::fragile);
  visit_all(maze.ice, Occupant::ice);
  visit_all(maze.resets, Occupant::reset);
  visit_all(maze.crates, Occupant::crate);
  visit_all(maze.starts, Occupant::start);
}

[[noreturn]] void refuse_occupant(const Maze& maze, Place place, Occupant occupant) {
  refuse_ground(maze, place, concat("the ", sharing_of(occupant).name, " at ", place));
}

}  // namespace

[[noreturn]] void refuse_ground(const Maze& maze, Place place, const std::string& thing) {
  throw Error(thing + (maze.contains(place) ? " is in a wall" : " is outside the map"));
}

void require_ground(const Maze& maze, Place place, std::string_view thing) {
  if (maze.tile(place) == Tile::wall) refuse_ground(maze, place, concat(thing, " at ", place));
}

void validate_cells(const Maze& maze) {
  std::vector<std::uint64_t> occupied(maze.tiles.size() / 64 + 1);
  std::uint64_t shared = 0;
  for_each_occupant(maze, [&](Place place, Occupant occupant) {
    const std::size_t cell = maze.index(place);
    if (occupant != Occupant::key && (!maze.contains(place) || maze.tiles[cell] == Tile::wall)) {
      refuse_occupant(maze, place, occupant);
    }
    const std::uint64_t bit = std::uint64_t{1} << (cell % 64);
    shared |= occupied[cell / 64] & bit;
    occupied[cell / 64] |= bit;
  });
  if (shared == 0) return;

  std::vector<std::pair<std::size_t, Occupant>> cells;
  for_each_occupant(maze, [&](Place place, Occupant occupant) {
    cells.emplace_back(maze.index(place), occupant);
  });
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
