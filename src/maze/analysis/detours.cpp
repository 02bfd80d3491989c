#include "maze/analysis/detours.hpp"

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

  std::vector<std::size_t> find() {
    std::vector<Doorway> doorways;
    for (const Door& door : maze_.doors) {
      for (const Cell cell : cells_of(maze_, door.cells)) {
        if (grouped_.insert(cell).second) doorways.push_back(doorway_at(cell));
      }
    }
    std::vector<bool> blocks(maze_.doors.size());
    for (const Doorway& doorway : doorways) {
      if (has_way_round(doorway)) continue;
      for (const Cell cell : doorway.cells) blocks[door_at_[cell]] = true;
    }
    for (const Cell exit : cells_of(maze_, maze_.exits)) {
      if (door_at_.contains(exit)) blocks[door_at_[exit]] = true;
    }
    std::vector<std::size_t> doors;
    for (std::size_t door = 0; door < blocks.size(); ++door) {
      if (!blocks[door]) doors.push_back(door);
    }
    return doors;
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

std::vector<std::size_t> doors_with_a_way_round(const Maze& maze, Budget& budget) {
  return DetourFinder(maze, budget).find();
}

}  // namespace wend::analysis
