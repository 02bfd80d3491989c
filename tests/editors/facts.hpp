#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "core/text.hpp"
#include "wend/maze.hpp"

namespace wend::testing {

inline std::string sorted_places(const std::vector<Place>& places) {
  std::string text;
  for (const Place place : std::set(places.begin(), places.end())) text += concat(' ', place);
  return text + ';';
}

inline std::string rules_of_kind(const Maze& maze, std::size_t index) {
  const KeyKind& kind = maze.kinds[index];
  const bool has_keys = std::ranges::count(maze.keys, index, &Key::kind) > 0;
  std::string text = concat(kind.name, ' ', kind.needs, int{kind.spent},
                            int{kind.nearby && has_keys}, kind.in_hand, kind.slot);
  for (const std::size_t part : kind.any_of)
    text += concat(" or (", rules_of_kind(maze, part), ')');
  for (const std::size_t part : kind.all_of)
    text += concat(" and (", rules_of_kind(maze, part), ')');
  return text;
}

/// All that play depends on, whatever the things are called and however the kinds are numbered.
inline std::set<std::string> facts_of(const Maze& maze) {
  const Goal goal = maze.goal;
  std::set<std::string> facts{concat(maze.origin, ' ', maze.width, ' ', int{goal.keys},
                                     int{goal.doors}, int{goal.exit}, int{goal.targets},
                                     int{goal.kinds}, int{goal.home},
                                     maze.max_steps ? concat(*maze.max_steps) : "")};
  for (std::size_t cell = 0; cell < maze.tiles.size(); ++cell) {
    facts.insert(concat("tile ", cell, ' ', static_cast<int>(maze.tiles[cell])));
  }
  for (const auto& [name, places] : {std::pair{"starts", maze.starts},
                                     {"exits", maze.exits},
                                     {"crates", maze.crates},
                                     {"targets", maze.targets},
                                     {"pits", maze.pits},
                                     {"fragile", maze.fragile},
                                     {"ice", maze.ice},
                                     {"resets", maze.resets}}) {
    facts.insert(name + sorted_places(places));
  }
  for (const Key& key : maze.keys)
    facts.insert(concat("key ", key.place, ' ', rules_of_kind(maze, key.kind)));
  for (const Door& door : maze.doors) {
    facts.insert(concat("door ", rules_of_kind(maze, door.kind), sorted_places(door.cells)));
  }
  for (const auto& [a, b] : maze.portals) facts.insert(concat(std::min(a, b), '=', std::max(a, b)));
  for (const auto& [from, to] : maze.warps) facts.insert(concat(from, '>', to));
  for (const auto& [place, way] : maze.belts) facts.insert(concat("belt ", place, way));
  for (const GateGroup& group : maze.gates) {
    std::string cells;
    for (const auto& part :
         {group.shut, group.open, group.switches, group.sets, group.clears, group.plates}) {
      cells += sorted_places(part);
    }
    if (cells == ";;;;;;") continue;
    facts.insert(
        concat("gates ", int{group.on}, int{group.nearby}, group.needs.value_or(0), cells));
  }
  return facts;
}

}  // namespace wend::testing
