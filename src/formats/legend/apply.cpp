#include "formats/legend/apply.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/pairing.hpp"
#include "formats/overrides.hpp"

namespace wend::editors {
namespace {

/// Which doors are really one.
class DoorSets {
 public:
  explicit DoorSets(std::size_t doors) : parent_(doors) {
    std::iota(parent_.begin(), parent_.end(), std::size_t{0});
  }
  std::size_t root(std::size_t door) {
    while (parent_[door] != door) door = parent_[door] = parent_[parent_[door]];
    return door;
  }
  void unite(std::size_t a, std::size_t b) {
    a = root(a);
    b = root(b);
    parent_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<std::size_t> parent_;
};

template <typename Item>
void sort_without_repeats(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

class MazeBuilder {
 public:
  MazeBuilder(Legend& legend, const EditorMap& map, const ReadOptions& options)
      : legend_(legend),
        map_(map),
        options_(options),
        ground_(map, grid_for(legend, map)),
        inventory_(legend, map, ground_) {}

  Maze build() {
    const std::vector<Lock> locks = pair_locks(legend_, map_, ground_.grid(), inventory_);
    const std::vector<PortalEnds> portals = pair_portals(legend_, map_, ground_.grid(), inventory_);
    inventory_.settle();
    for (const Lock& lock : locks) wall_in_solid_keys(lock);
    for (const PortalEnds& ends : portals) shut_if_leading_out(ends);
    ground_.write_to(maze_);
    for (const Lock& lock : locks) add_lock(lock);
    for (const PortalEnds& ends : portals) add_portal(ends);
    if (!options_.start) add_starts();
    if (!options_.exit) add_exits();
    std::ranges::sort(maze_.keys, {}, &Key::place);
    std::ranges::sort(maze_.doors, {}, [](const Door& door) { return door.cells.front(); });
    std::ranges::sort(maze_.portals, {}, &Portal::first);
    apply_overrides(maze_, options_, map_.name, legend_.goal);
    require_goal();
    try {
      validate(maze_);
    } catch (const Error& error) {
      fail(error.what());
    }
    return std::move(maze_);
  }

 private:
  [[nodiscard]] bool is_text() const { return map_.format == EditorMap::Format::text; }
  [[noreturn]] void fail(std::string_view cause) const {
    throw Error(concat(map_.name, ": ", cause));
  }

  [[noreturn]] void refuse_walled_in(const Piece& piece) const {
    refuse(map_, piece,
           ground_.bounds().contains(piece.place)
               ? "is in a wall; if it makes a way through, list it under `open` as well"
               : "is outside the map");
  }

  [[nodiscard]] Place standing_place(const Piece& piece) const {
    if (ground_.is_wall(piece.place)) refuse_walled_in(piece);
    return piece.place;
  }

  [[nodiscard]] std::vector<Place> open_cells(const Piece& piece) const {
    std::vector<Place> cells;
    for (const Block& block : piece.blocks) {
      block.within(ground_.bounds()).each([&](Place place) {
        if (!ground_.is_wall(place)) cells.push_back(place);
      });
    }
    if (cells.empty()) refuse_walled_in(piece);
    return cells;
  }

  [[nodiscard]] std::string name_of(const Piece& piece, const Lock& lock) const {
    return is_text() && piece.given_by == nullptr ? std::string(piece.traits->class_name)
                                                  : lock.kind.name;
  }

  void occupy(Place place, const Piece& piece) {
    const auto [entry, is_new] = occupants_.emplace(place, &piece);
    if (!is_new) refuse_sharing(place, piece, *entry->second);
  }

  [[noreturn]] void refuse_sharing(Place place, const Piece& piece, const Piece& other) const {
    refuse(map_, piece,
           concat("shares the cell ", place, " with ", describe(map_, other),
                  "; a cell holds only one key, door or portal"));
  }

  void wall_in_solid_keys(const Lock& lock) {
    if (!lock.kind.nearby) return;
    for (const Piece* key : lock.keys) {
      if (key->left_out() || !lock.rule->solid.value_or(is_text() || key->meaning->wall)) continue;
      ground_.paint({key->place, key->place}, {.wall = true});
    }
  }

  void add_lock(const Lock& lock) {
    maze_.kinds.push_back(lock.kind);
    for (const Piece* key : lock.keys) {
      if (key->left_out()) continue;
      const bool may_sit_in_wall = lock.kind.nearby && maze_.contains(key->place);
      occupy(may_sit_in_wall ? key->place : standing_place(*key), *key);
      maze_.keys.push_back(
          {key->place, maze_.kinds.size() - 1, name_of(*key, lock), std::string(key->traits->id)});
    }
    add_doors(lock);
  }

  /// An object that was pasted twice looks like one in the editor, but takes two keys in the game.
  void refuse_stacked(Place cell, const Piece& door, const Piece& other) const {
    if (door.object != nullptr && other.object != nullptr && door.object != other.object) {
      refuse_sharing(cell, door, other);
    }
  }

  /// Wide doors of a kind are one where they touch. So are an object and the tiles under it.
  void add_doors(const Lock& lock) {
    DoorSets sets(lock.doors.size());
    std::map<Place, std::size_t> door_at;
    for (std::size_t door = 0; door < lock.doors.size(); ++door) {
      if (lock.doors[door]->left_out()) continue;
      for (const Place cell : open_cells(*lock.doors[door])) {
        const std::size_t first = door_at.emplace(cell, door).first->second;
        if (!lock.rule->wide) refuse_stacked(cell, *lock.doors[door], *lock.doors[first]);
        sets.unite(door, first);
      }
    }
    for (const auto& [cell, door] : door_at) {
      for (const Direction way : {Direction::east, Direction::south}) {
        const auto next = door_at.find(neighbour(cell, way));
        if (lock.rule->wide && next != door_at.end()) sets.unite(door, next->second);
      }
    }
    std::map<std::size_t, std::size_t> index_of_set;
    for (const auto& [cell, door] : door_at) {
      const Piece& piece = *lock.doors[door];
      const auto [entry, is_new] = index_of_set.emplace(sets.root(door), maze_.doors.size());
      if (is_new) {
        maze_.doors.push_back(
            {{}, maze_.kinds.size() - 1, name_of(piece, lock), std::string(piece.traits->id)});
      }
      maze_.doors[entry->second].cells.push_back(cell);
      occupy(cell, piece);
    }
  }

  /// Nothing is known of a level that was not picked, so no route may lead through it.
  void shut_if_leading_out(const PortalEnds& ends) {
    if (ends[0]->left_out() == ends[1]->left_out()) return;
    const Piece& end = *ends[ends[0]->left_out() ? 1 : 0];
    if (end.meaning->start || end.meaning->exit || options_.start == end.place ||
        options_.exit == end.place)
      return;
    ground_.paint({end.place, end.place}, {.wall = true});
    note(end, "leads to a level that was not picked, and counts as a wall");
  }

  void note(const Piece& piece, std::string_view remark) const {
    if (options_.on_note)
      options_.on_note(concat(map_.name, ": ", describe(map_, piece), ' ', remark));
  }

  void add_portal(const PortalEnds& ends) {
    if (ends[0]->left_out() || ends[1]->left_out()) return;
    for (const Piece* end : ends) {
      occupy(standing_place(*end), *end);
      if (end->blocks.front().size() > 1 || end->blocks.size() > 2) {
        note(*end, "is larger than a cell; only that cell is a portal");
      }
    }
    const auto [first, second] = std::minmax(ends[0]->place, ends[1]->place);
    maze_.portals.push_back({first, second});
  }

  void add_starts() {
    std::vector<std::string> described;
    for (const Piece& piece : inventory_.pieces()) {
      if (!piece.meaning->start || piece.left_out()) continue;
      maze_.starts.push_back(standing_place(piece));
      described.push_back(describe(map_, piece));
    }
    sort_without_repeats(maze_.starts);
    const std::size_t found = maze_.starts.size();
    if (found == 0)
      fail("the map has no start; name one under `start` in the legend, or give --start X,Y");
    // Several spawn points are seldom several walkers, and a level must not pass on that guess.
    if (found == legend_.walkers.value_or(is_text() ? found : 1)) return;
    fail(concat("the map has ", counted(found, "start"), ": ", listed(std::move(described), 4),
                legend_.walkers
                    ? concat("; the legend says `walkers = ", *legend_.walkers, '`')
                    : concat("; pick one, or say `walkers = ", found,
                             "` in the legend (the limit is ", Maze::max_walkers, ')')));
  }

  void add_exits() {
    for (const Piece& piece : inventory_.pieces()) {
      if (!piece.meaning->exit) continue;
      exit_left_out_ |= piece.left_out();
      if (!piece.left_out()) std::ranges::copy(open_cells(piece), std::back_inserter(maze_.exits));
    }
    sort_without_repeats(maze_.exits);
  }

  /// The usual goal must not be met by default.
  void require_goal() const {
    if (options_.goal || legend_.goal || !maze_.exits.empty()) return;
    if (exit_left_out_)
      fail("the exit is in a level that was not picked; give --exit X,Y or --goal");
    if (maze_.keys.empty() && !is_text())
      fail(
          "the map has no exit and no keys, so there is nothing to check; name an `exit` in the "
          "legend, or give --exit X,Y");
    if (legend_.exit.empty() || !options_.on_note) return;
    options_.on_note(concat(map_.name, ": the map lacks the exit that ", legend_.name,
                            " names, so the goal is every key; say `goal = \"exit\"` there to make "
                            "this an error, or `goal = \"keys\"` if it is meant"));
  }

  const Legend& legend_;
  const EditorMap& map_;
  const ReadOptions& options_;
  Ground ground_;
  Inventory inventory_;
  std::map<Place, const Piece*> occupants_;
  bool exit_left_out_ = false;
  Maze maze_;
};

}  // namespace

CellGrid grid_for(Legend& legend, const EditorMap& map) {
  if (map.format == EditorMap::Format::text) return {};
  if (legend.cell) return {*legend.cell};
  if (map.format == EditorMap::Format::tiled) return {map.cell};
  Selecting selecting(legend, map);
  std::optional<Point> finest;
  const auto consider = [&](const Traits& look) {
    const Layer& layer = map.layers[look.layer];
    if (!layer.has_cells() || (finest && finest->x <= layer.cell.x)) return;
    if (selecting.meaning_of(look).wall) finest = layer.cell;
  };
  std::for_each(map.looks.begin() + 1, map.looks.end(), consider);
  for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
    consider({.layer = layer, .value = 0});
  }
  return {finest.value_or(map.cell)};
}

Maze apply_legend(Legend& legend, const EditorMap& map, const ReadOptions& options) {
  return MazeBuilder(legend, map, options).build();
}

}  // namespace wend::editors
