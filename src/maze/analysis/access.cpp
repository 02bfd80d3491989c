#include "maze/analysis/access.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <utility>

#include "maze/analysis/engine.hpp"

namespace wend::analysis {
namespace {

class AccessFinder {
 public:
  AccessFinder(const Maze& maze, Budget& budget)
      : maze_(maze), board_(maze, budget), flood_(board_, budget) {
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

  Contents& at(Cell cell) {
    board_.mark(cell);
    return contents_[cell];
  }

  void spread_from(Cell seed) {
    stand_on(at(seed));
    flood_.seed(seed);
    flood_.spread([&](Cell cell, Cost) {
      const Contents& here = at(cell);
      if (here.door) {
        find_thing(access_.doors[*here.door]);
        if (!access_.opens[maze_.doors[*here.door].kind]) {
          shut_.push_back({cell, *here.door, behind_.value_or(*here.door)});
          return Flood::Next::halt;
        }
      }
      stand_on(here);
      return Flood::Next::pass;
    });
  }

  void stand_on(const Contents& here) {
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
    if (thing.reached || thing.behind) return false;
    thing = {!behind_, behind_};
    return thing.reached;
  }

  const Maze& maze_;
  Board board_;
  Flood flood_;
  std::unordered_map<Cell, Contents> contents_;
  std::vector<int> lacking_;
  std::deque<Shut> shut_;
  std::optional<std::size_t> behind_;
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
