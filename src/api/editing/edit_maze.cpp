#include <algorithm>
#include <utility>

#include "api/editing/edit.hpp"
#include "core/text.hpp"
#include "formats/overrides.hpp"
#include "maze/tiles.hpp"

namespace wend::api {
namespace {

/// Takes away all things, or parts of things, whose places are `gone`.
template <typename Test>
void remove_things(Maze& maze, Test gone) {
  for (auto* places : {&maze.starts, &maze.exits, &maze.crates, &maze.targets, &maze.pits,
                       &maze.fragile, &maze.ice, &maze.resets}) {
    std::erase_if(*places, gone);
  }
  std::erase_if(maze.keys, [&](const Key& key) { return gone(key.place); });
  std::erase_if(maze.belts, [&](const Belt& belt) { return gone(belt.place); });
  std::erase_if(maze.portals, [&](Portal ends) { return gone(ends.first) || gone(ends.second); });
  std::erase_if(maze.warps, [&](Warp ends) { return gone(ends.from) || gone(ends.to); });
  for (Door& door : maze.doors) std::erase_if(door.cells, gone);
  std::erase_if(maze.doors, [](const Door& door) { return door.cells.empty(); });
  std::vector<GateGroup> groups;
  for (GateGroup& group : maze.gates) {
    std::size_t cells = 0;
    for (auto* places :
         {&group.shut, &group.open, &group.switches, &group.sets, &group.clears, &group.plates}) {
      std::erase_if(*places, gone);
      cells += places->size();
    }
    if (group.needs > group.plates.size()) group.needs.reset();
    if (cells > 0) groups.push_back(std::move(group));
  }
  maze.gates = std::move(groups);
}

std::string door_letter(char letter) { return {static_cast<char>(letter - 'a' + 'A')}; }

std::size_t kind_with_letter(Maze& maze, char letter) {
  const std::string name{letter};
  const auto key = std::ranges::find(maze.keys, name, &Key::name);
  if (key != maze.keys.end()) return key->kind;
  const auto door = std::ranges::find(maze.doors, door_letter(letter), &Door::name);
  if (door != maze.doors.end()) return door->kind;
  const auto kind = std::ranges::find(maze.kinds, name, &KeyKind::name) - maze.kinds.begin();
  if (kind == std::ssize(maze.kinds)) maze.kinds.push_back({.name = name});
  return static_cast<std::size_t>(kind);
}

std::size_t spent_kind(Maze& maze) {
  const auto kind = std::ranges::find(maze.kinds, true, &KeyKind::spent) - maze.kinds.begin();
  if (kind == std::ssize(maze.kinds)) maze.kinds.push_back({.name = "small", .spent = true});
  return static_cast<std::size_t>(kind);
}

/// The name that the others of its kind have, so that all get one symbol.
template <typename Thing>
std::string name_among(const std::vector<Thing>& things, std::size_t kind,
                       const std::string& otherwise) {
  const auto other = std::ranges::find(things, kind, &Thing::kind);
  return other == things.end() ? otherwise : other->name;
}

GateGroup& gates_with_letter(Maze& maze, char letter) {
  const auto group = std::ranges::find_if(maze.gates, [&](const GateGroup& other) {
    return lower_case(other.name).starts_with(letter);
  });
  return group != maze.gates.end() ? *group : maze.gates.emplace_back(GateGroup{.name = {letter}});
}

void put_lock(Maze& maze, const Stroke& stroke, Place cell) {
  const bool spent = stroke.tool == Tool::spent_key || stroke.tool == Tool::spent_door;
  const std::size_t kind = spent ? spent_kind(maze) : kind_with_letter(maze, stroke.letter);
  const char letter = spent ? 's' : stroke.letter;
  if (stroke.tool == Tool::key || stroke.tool == Tool::spent_key) {
    maze.keys.push_back({cell, kind, name_among(maze.keys, kind, {letter})});
  } else {
    maze.doors.push_back({{cell}, kind, name_among(maze.doors, kind, door_letter(letter))});
  }
}

/// The list that a tool adds its cell to, if it does no more than that.
std::vector<Place>* list_for(Maze& maze, const Stroke& stroke) {
  using enum Tool;
  for (const auto& [tool, list] : {std::pair{walker, &Maze::starts},
                                   {exit, &Maze::exits},
                                   {crate, &Maze::crates},
                                   {target, &Maze::targets},
                                   {pit, &Maze::pits},
                                   {fragile, &Maze::fragile},
                                   {ice, &Maze::ice},
                                   {reset, &Maze::resets}}) {
    if (tool == stroke.tool) return &(maze.*list);
  }
  for (const auto& [tool, list] : {std::pair{shut_gate, &GateGroup::shut},
                                   {open_gate, &GateGroup::open},
                                   {flip, &GateGroup::switches},
                                   {plate, &GateGroup::plates}}) {
    if (tool == stroke.tool) return &(gates_with_letter(maze, stroke.letter).*list);
  }
  return nullptr;
}

bool is_at(const std::vector<Place>& places, Place cell) {
  return std::ranges::find(places, cell) != places.end();
}

/// Crates and walkers go on to targets and plates, and those under them.
bool is_added_to(const Maze& maze, Tool tool, Place cell) {
  const bool bears =
      is_at(maze.targets, cell) || std::ranges::any_of(maze.gates, [&](const GateGroup& group) {
        return is_at(group.plates, cell);
      });
  const bool taken = is_at(maze.crates, cell) || is_at(maze.starts, cell);
  if (tool == Tool::crate || tool == Tool::start || tool == Tool::walker) return bears && !taken;
  return (tool == Tool::target || tool == Tool::plate) && taken && !bears;
}

void paint_cell(Maze& maze, const Stroke& stroke, Place cell) {
  if (!is_added_to(maze, stroke.tool, cell)) {
    if (maze.starts == std::vector{cell}) {
      if (stroke.tool == Tool::portal || stroke.tool == Tool::warp ||
          (stroke.cells.size() == 1 && stroke.tool != Tool::start)) {
        throw Error(concat("the start is at ", cell, "; move it first"));
      }
      return;
    }
    remove_things(maze, [&](Place place) { return place == cell; });
    maze.tiles[maze.index(cell)] = stroke.tool == Tool::wall      ? Tile::wall
                                   : stroke.tool == Tool::one_way ? one_way_tile(stroke.direction)
                                                                  : Tile::floor;
  }
  if (std::vector<Place>* list = list_for(maze, stroke)) list->push_back(cell);
  if (stroke.tool == Tool::start) maze.starts.front() = cell;
  if (stroke.tool == Tool::belt) maze.belts.push_back({cell, stroke.direction});
  if (stroke.tool >= Tool::key && stroke.tool <= Tool::spent_door) put_lock(maze, stroke, cell);
}

/// Fits the goal to what is now on the map, and checks the whole.
Maze settled(Maze maze, bool had_usual_goal) {
  maze.goal.exit = maze.goal.exit && !maze.exits.empty();
  maze.goal.targets = maze.goal.targets && !maze.targets.empty();
  if (had_usual_goal || maze.goal == Goal{.keys = false, .home = maze.goal.home}) {
    maze.goal = usual_goal(maze);
  }
  validate(maze);
  return maze;
}

bool is_walled(const Maze& maze, Place first, Direction along) {
  for (Place cell = first; maze.contains(cell); cell = neighbour(cell, along)) {
    if (maze.tile(cell) != Tile::wall) return false;
  }
  return true;
}

Place last_cell(const Maze& maze) { return place_of(maze, maze.tiles.size() - 1); }

}  // namespace

Maze painted(Maze maze, const Stroke& stroke) {
  const bool had_usual_goal = maze.goal == usual_goal(maze);
  const std::vector<Place>& cells = stroke.cells;
  const bool has_two_ends = stroke.tool == Tool::portal || stroke.tool == Tool::warp;
  if (has_two_ends && (cells.size() != 2 || cells[0] == cells[1])) {
    throw Error("a portal or a warp needs two different cells");
  }
  for (const Place cell : cells) {
    if (!maze.contains(cell)) throw Error(concat(cell, " is outside the map"));
    paint_cell(maze, stroke, cell);
  }
  if (stroke.tool == Tool::portal) maze.portals.push_back({cells[0], cells[1]});
  if (stroke.tool == Tool::warp) maze.warps.push_back({cells[0], cells[1]});
  return settled(std::move(maze), had_usual_goal);
}

Maze resized(Maze maze, Size size) {
  if (std::max(size.width, size.height) > Maze::max_side) {
    throw Error(concat("a maze has at most ", Maze::max_side, " cells a side"));
  }
  const Maze old = maze;
  const Place first = old.origin;
  const Place old_last = last_cell(old);
  const bool top = is_walled(old, first, Direction::east);
  const bool left = is_walled(old, first, Direction::south);
  const bool right = is_walled(old, old_last, Direction::north);
  const bool bottom = is_walled(old, old_last, Direction::west);

  maze.width = size.width;
  maze.height = size.height;
  maze.tiles.assign(static_cast<std::size_t>(size.width) * size.height, Tile::floor);
  const Place last = last_cell(maze);
  const auto is_new_wall = [&](Place at) {
    return (right && at.x == last.x && last.x != old_last.x) ||
           (bottom && at.y == last.y && last.y != old_last.y);
  };
  for (std::size_t index = 0; index < maze.tiles.size(); ++index) {
    const Place at = place_of(maze, index);
    const bool was_edge = (right && at.x == old_last.x) || (bottom && at.y == old_last.y);
    if (old.contains(at) && !was_edge) maze.tiles[index] = old.tile(at);
    if ((top && at.y == first.y) || (left && at.x == first.x) || (right && at.x == last.x) ||
        (bottom && at.y == last.y)) {
      maze.tiles[index] = Tile::wall;
    }
  }
  remove_things(maze, [&](Place at) { return !maze.contains(at) || is_new_wall(at); });
  if (maze.starts.empty()) {
    throw Error(concat("that would cut off the start at ", old.starts.front(), "; move it first"));
  }
  return settled(std::move(maze), old.goal == usual_goal(old));
}

TextLevel simplest_text(const Maze& maze) {
  if (maze.goal != usual_goal(maze) || maze.origin != Place{}) return to_text_level(maze);
  try {
    return {.map = to_text(maze)};
  } catch (const Error&) {
    return to_text_level(maze);
  }
}

}  // namespace wend::api
