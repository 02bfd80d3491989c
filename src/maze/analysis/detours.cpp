#include "maze/analysis/detours.hpp"

#include <algorithm>
#include <bitset>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "maze/analysis/engine.hpp"
#include "maze/tiles.hpp"

namespace wend::analysis {
namespace {

/// Door cells that touch, and the cells from which they are entered and to which they lead.
struct Doorway {
  std::vector<Cell> cells;
  std::vector<Cell> before;
  std::vector<Cell> after;
};

class DetourFinder {
 public:
  DetourFinder(const Maze& maze, Budget& budget)
      : maze_(maze), board_(maze, budget), flood_(board_, budget), two_way_(is_two_way(maze)) {
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      for (const Cell cell : cells_of(maze, maze.doors[door].cells)) {
        door_at_[cell] = door;
        board_.mark(cell);
      }
    }
  }

  std::vector<DoorUse> find() {
    std::vector<Doorway> doorways;
    for (const Door& door : maze_.doors) {
      for (const Cell cell : cells_of(maze_, door.cells)) {
        if (grouped_.insert(cell).second) doorways.push_back(doorway_at(cell));
      }
    }
    std::vector<DoorUse> uses(maze_.doors.size(), DoorUse::leads_nowhere);
    for (const Doorway& doorway : doorways) {
      if (is_one_sided(doorway)) continue;
      const DoorUse use = has_way_round(doorway) ? DoorUse::bypassed : DoorUse::guards;
      for (const Cell cell : doorway.cells)
        uses[door_at_[cell]] = std::max(uses[door_at_[cell]], use);
    }
    const auto holds = [&](const std::vector<Cell>& cells) {
      for (const Cell cell : cells) {
        if (door_at_.contains(cell)) uses[door_at_[cell]] = DoorUse::guards;
      }
    };
    holds(cells_of(maze_, maze_.exits));
    for (const Key& key : maze_.keys) {
      const std::vector<Cell> cells = cells_of(maze_, key);
      if (std::ranges::all_of(cells, [&](Cell cell) { return door_at_.contains(cell); }))
        holds(cells);
    }
    return uses;
  }

 private:
  Doorway doorway_at(Cell first) {
    Doorway doorway{{first}};
    for (std::size_t next = 0; next < doorway.cells.size(); ++next) {
      const Cell cell = doorway.cells[next];
      for (const Direction direction : directions) {
        const Place place = neighbour(place_of(maze_, cell), direction);
        if (!maze_.contains(place)) continue;
        const Cell side = cell_of(maze_, place);
        if (door_at_.contains(side)) {
          if (grouped_.insert(side).second) doorway.cells.push_back(side);
          continue;
        }
        if (board_.can_step(side, opposite(direction))) doorway.before.push_back(side);
        if (board_.can_step(cell, direction)) doorway.after.push_back(board_.step(cell, direction));
      }
    }
    for (const Cell side : doorway.after) board_.mark(side);
    return doorway;
  }

  /// Whether the doorway is set in a wall or a corner: no two opposite sides are open, and the
  /// cells beside it are joined by plain floor right round it.
  [[nodiscard]] bool is_one_sided(const Doorway& doorway) const {
    const auto is_free = [&](Place place) {
      return maze_.tile(place) != Tile::wall && !door_at_.contains(cell_of(maze_, place));
    };
    std::set<Place> sides;
    std::set<Place> ring;
    std::bitset<4> open;
    for (const Cell cell : doorway.cells) {
      for (std::size_t way = 0; way < 4; ++way) {
        const Place side = neighbour(place_of(maze_, cell), directions[way]);
        const Place corner = neighbour(side, directions[(way + 1) % 4]);
        if (is_free(corner)) ring.insert(corner);
        if (!is_free(side)) continue;
        sides.insert(side);
        open[way] = true;
      }
    }
    if ((open & open >> 2U).any()) return false;
    if (sides.size() < 2) return true;
    ring.insert(sides.begin(), sides.end());
    for (std::vector<Place> stack{*sides.begin()}; !stack.empty();) {
      const Place place = stack.back();
      stack.pop_back();
      if (ring.erase(place) == 0 || maze_.tile(place) != Tile::floor) continue;
      if (board_.is_teleport(cell_of(maze_, place))) continue;
      sides.erase(place);
      for (const Direction direction : directions) stack.push_back(neighbour(place, direction));
    }
    return sides.empty();
  }

  bool has_way_round(const Doorway& doorway) {
    bool leads_somewhere = false;
    for (const Cell from : doorway.before) {
      if (!two_way_ || !room_of_.contains(from)) explore(from);
      for (const Cell to : doorway.after) {
        const auto room = room_of_.find(to);
        if (room == room_of_.end() || room->second != room_of_[from]) return false;
        leads_somewhere = leads_somewhere || to != from;
      }
      if (two_way_) break;  // all sides are in one room
    }
    return leads_somewhere;
  }

  /// Gives a new room number to the marked cells that are reached through no door.
  void explore(Cell from) {
    room_of_[from] = ++rooms_;
    flood_.clear();
    flood_.seed(from);
    flood_.spread([&](Cell cell, Cost) {
      if (door_at_.contains(cell)) return Flood::Next::halt;
      room_of_[cell] = rooms_;
      return Flood::Next::pass;
    });
  }

  const Maze& maze_;
  Board board_;
  Flood flood_;
  bool two_way_;
  std::unordered_map<Cell, std::size_t> door_at_;
  std::unordered_set<Cell> grouped_;
  std::unordered_map<Cell, std::size_t> room_of_;
  std::size_t rooms_ = 0;
};

}  // namespace

std::vector<DoorUse> uses_of_doors(const Maze& maze, Budget& budget) {
  return DetourFinder(maze, budget).find();
}

}  // namespace wend::analysis
