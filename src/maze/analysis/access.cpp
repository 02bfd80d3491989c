#include "maze/analysis/access.hpp"

#include <algorithm>
#include <deque>
#include <memory_resource>
#include <unordered_map>
#include <utility>

#include "maze/analysis/engine.hpp"

namespace wend::analysis {
namespace {

class AccessFinder {
 public:
  AccessFinder(const Maze& maze, Budget& budget)
      : maze_(maze), board_(maze, budget), flood_(board_, budget), forbidden_(budget.memory()) {
    access_.keys.resize(maze.keys.size());
    access_.doors.resize(maze.doors.size());
    access_.exits.resize(maze.exits.size());
    for (const KeyKind& kind : maze.kinds) {
      lacking_.push_back(kind.needs - kind.in_hand);
      access_.opens.push_back(lacking_.back() <= 0);
    }
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      for (const Cell cell : cells_of(maze, maze.keys[key])) at(cell).keys.push_back(key);
    }
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      for (const Cell cell : cells_of(maze, maze.doors[door].cells)) at(cell).door = door;
    }
    for (std::size_t exit = 0; exit < maze.exits.size(); ++exit) {
      at(cell_of(maze, maze.exits[exit])).exits.push_back(exit);
    }
  }

  Access find() && {
    for (const Cell start : cells_of(maze_, maze_.starts)) spread_from(start);
    for (bool opened = true; opened;) {
      opened = false;
      for (const Shut& shut : std::exchange(shut_, {})) {
        if (access_.opens[maze_.doors[shut.door].kind]) {
          opened = true;
          spread_from(shut.cell);
        } else {
          shut_.push_back(shut);
        }
      }
    }
    // Then on through the shut doors, nearest first, to see which hides what.
    for (; !shut_.empty(); shut_.pop_front()) {
      behind_ = shut_.front().first_door;
      spread_from(shut_.front().cell);
    }
    if (!is_two_way(maze_) && is_anything_sealed()) pass_barriers();
    return std::move(access_);
  }

 private:
  struct Contents {
    std::vector<std::size_t> keys;
    std::vector<std::size_t> exits;
    std::optional<std::size_t> door;
  };
  struct Shut {
    Cell cell;
    std::size_t door;
    std::size_t first_door;
  };

  struct ForbiddenStep {
    Cell to;
    Place first_barrier;
  };

  Contents& at(Cell cell) {
    board_.mark(cell);
    return contents_[cell];
  }

  void spread_from(Cell seed) {
    if (looks_for_barriers_) note_barriers(seed);
    if (const auto found = contents_.find(seed); found != contents_.end()) stand_on(found->second);
    flood_.seed(seed);
    flood_.spread([&](Cell cell, Cost) {
      if (looks_for_barriers_) note_barriers(cell);
      const auto found = contents_.find(cell);
      if (found == contents_.end()) return Flood::Next::pass;
      const Contents& here = found->second;
      if (here.door) {
        find_thing(access_.doors[*here.door]);
        if (!looks_for_barriers_ && !access_.opens[maze_.doors[*here.door].kind]) {
          shut_.push_back({cell, *here.door, behind_.value_or(*here.door)});
          return Flood::Next::halt;
        }
      }
      stand_on(here);
      return Flood::Next::pass;
    });
  }

  [[nodiscard]] bool is_anything_sealed() const {
    const auto sealed = [](const Access::Thing& thing) { return thing.nearness() == 0; };
    return std::ranges::any_of(access_.keys, sealed) ||
           std::ranges::any_of(access_.doors, sealed) || std::ranges::any_of(access_.exits, sealed);
  }

  /// Floods once more with every door open, and then goes on by the steps that one-way cells and
  /// portals forbid, as few as possible first.
  void pass_barriers() {
    const auto mark_round = [&](Place place) {
      board_.mark(cell_of(maze_, place));
      for (const Direction direction : directions) {
        const Place side = neighbour(place, direction);
        if (maze_.tile(side) != Tile::wall) board_.mark(cell_of(maze_, side));
      }
    };
    for (std::size_t cell = 0; cell < maze_.tiles.size(); ++cell) {
      if (is_one_way(maze_.tiles[cell])) mark_round(place_of(maze_, cell));
    }
    for (const auto& [first, second] : maze_.portals) {
      mark_round(first);
      mark_round(second);
    }
    for (const Warp& warp : maze_.warps) mark_round(warp.from);
    looks_for_barriers_ = true;
    behind_.reset();
    flood_.clear();
    for (const Cell start : cells_of(maze_, maze_.starts)) spread_from(start);
    for (; !forbidden_.empty(); forbidden_.pop_front()) {
      if (flood_.reached(forbidden_.front().to)) continue;
      barrier_ = forbidden_.front().first_barrier;
      spread_from(forbidden_.front().to);
    }
  }

  void note_barriers(Cell cell) {
    const Place from = place_of(maze_, cell);
    for (const Direction direction : directions) {
      const Place side = neighbour(from, direction);
      if (maze_.tile(side) == Tile::wall) continue;
      const Cell to = cell_of(maze_, side);
      if (board_.can_step(cell, direction) && board_.step(cell, direction) == to) continue;
      const Place barrier = allows(maze_.tiles[cell], direction) ? side : from;
      forbidden_.push_back({to, barrier_.value_or(barrier)});
    }
  }

  void stand_on(const Contents& here) {
    if (here.door) find_thing(access_.doors[*here.door]);
    for (const std::size_t exit : here.exits) find_thing(access_.exits[exit]);
    for (const std::size_t key : here.keys) {
      const std::size_t kind = maze_.keys[key].kind;
      if (find_thing(access_.keys[key]) && !access_.opens[kind]) {
        access_.opens[kind] = --lacking_[kind] == 0;
      }
    }
  }

  /// Whether the thing is new and within reach.
  bool find_thing(Access::Thing& thing) const {
    if (thing.nearness() > 0) return false;
    thing = {!behind_ && !barrier_, behind_, barrier_};
    return thing.reached;
  }

  const Maze& maze_;
  Board board_;
  Flood flood_;
  std::unordered_map<Cell, Contents> contents_;
  std::vector<int> lacking_;
  std::deque<Shut> shut_;
  std::optional<std::size_t> behind_;
  bool looks_for_barriers_ = false;
  std::pmr::deque<ForbiddenStep> forbidden_;
  std::optional<Place> barrier_;
  Access access_;
};

}  // namespace

Access find_access(const Maze& maze, Budget& budget) { return AccessFinder(maze, budget).find(); }

bool goal_in_reach(const Maze& maze, const Access& access) {
  const auto opens = [&](const Door& door) { return access.opens[door.kind]; };
  const auto reached = &Access::Thing::reached;
  return (!maze.goal.keys || std::ranges::all_of(access.keys, reached)) &&
         (!maze.goal.exit || std::ranges::any_of(access.exits, reached)) &&
         (!maze.goal.doors ||
          (std::ranges::all_of(access.doors, reached) && std::ranges::all_of(maze.doors, opens)));
}

}  // namespace wend::analysis
