#include "maze/textbook/squares.hpp"

#include <algorithm>

#include "maze/tiles.hpp"

namespace wend::textbook {
namespace {

bool is_thing(const Maze& maze, const Door& door) {
  return maze.goal.doors || maze.kinds[door.kind].spent;
}

class SquareBuilder {
 public:
  SquareBuilder(const Maze& maze, Squares& squares, Budget& budget)
      : maze_(maze), squares_(squares), numbers_(maze.tiles.size(), absent, budget.memory()) {
    squares.all.reserve(maze.tiles.size() - std::ranges::count(maze.tiles, Tile::wall));
    for (std::uint32_t cell = 0; cell < maze.tiles.size(); ++cell) {
      if (cell % cells_between_checks == 0) budget.check();
      if (maze.tiles[cell] == Tile::wall) continue;
      numbers_[cell] = static_cast<std::uint32_t>(squares.all.size());
      squares.all.push_back({.cell = cell, .may_end = !maze.goal.exit});
    }
    add_keys();
    add_doors();
    for (const Place exit : maze.exits) at(exit).may_end = true;
    for (const Place start : maze.starts) {
      squares.starts.push_back(numbers_[maze.index(start)]);
      squares.used_at_start |= at(start).things;
    }
    link(budget);
  }

 private:
  static constexpr std::uint32_t cells_between_checks = 1U << 18U;

  Square& at(Place place) { return squares_.all[numbers_[maze_.index(place)]]; }

  void add_keys() {
    for (const Key& key : maze_.keys) {
      const auto add_at = [&](Place place) {
        if (maze_.tile(place) != Tile::wall) at(place).things |= bit_;
      };
      add_at(key.place);
      for (const Direction direction : directions) {
        if (maze_.kinds[key.kind].nearby) add_at(neighbour(key.place, direction));
      }
      keys_of_[key.kind] |= bit_;
      if (maze_.goal.keys) squares_.wanted |= bit_;
      bit_ <<= 1U;
    }
  }

  void add_doors() {
    std::vector<Things> spending(maze_.kinds.size());
    for (const Door& door : maze_.doors) {
      if (!is_thing(maze_, door)) continue;
      for (const Place cell : door.cells) at(cell).things |= at(cell).door = bit_;
      if (maze_.kinds[door.kind].spent) spending[door.kind] |= bit_;
      if (maze_.goal.doors) squares_.wanted |= bit_;
      bit_ <<= 1U;
    }
    for (const Door& door : maze_.doors) {
      for (const Place cell : door.cells) {
        Square& square = at(cell);
        square.keys_of_lock = keys_of_[door.kind];
        square.spending_doors = spending[door.kind];
        square.needs = maze_.kinds[door.kind].needs;
        square.in_hand = maze_.kinds[door.kind].in_hand;
      }
    }
  }

  /// From here on a cell's number is that of the square on which a step on to it lands.
  void link(const Budget& budget) {
    for (const auto& [first, second] : maze_.portals) {
      std::swap(numbers_[maze_.index(first)], numbers_[maze_.index(second)]);
    }
    std::uint32_t done = 0;
    for (Square& square : squares_.all) {
      if (++done % cells_between_checks == 0) budget.check();
      for_each_side(maze_, square.cell, [&](Direction direction, std::uint32_t next) {
        if (allows(maze_.tiles[square.cell], direction) && allows(maze_.tiles[next], direction)) {
          square.next[static_cast<std::size_t>(direction)] = numbers_[next];
        }
      });
    }
  }

  const Maze& maze_;
  Squares& squares_;
  std::pmr::vector<std::uint32_t> numbers_;  // by cell
  std::vector<Things> keys_of_ = std::vector<Things>(maze_.kinds.size());
  Things bit_ = 1;  // of the next thing
};

}  // namespace

std::size_t count_things(const Maze& maze) {
  return maze.keys.size() +
         std::ranges::count_if(maze.doors, [&](const Door& door) { return is_thing(maze, door); });
}

Squares::Squares(const Maze& maze, Budget& budget)
    : all(budget.memory()), wants_exit(maze.goal.exit) {
  const SquareBuilder builder(maze, *this, budget);
}

}  // namespace wend::textbook
