// The skeleton of a generated maze. Rooms are the cells at odd places; the cell between two rooms
// is their gap, which is a wall or a passage. Each walker has a plot of rooms, spanned by a tree.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "wend/maze.hpp"

namespace wend::generation {

inline constexpr std::size_t most_generated_keys = 128;

/// A rectangle of rooms, given by the cells of its corners, and the root of its tree.
struct Plot {
  Place first;
  Place last;
  Place root;

  [[nodiscard]] bool contains(Place place) const {
    return place.x >= first.x && place.x <= last.x && place.y >= first.y && place.y <= last.y;
  }
  template <typename Visit>
  void for_each_room(Visit visit) const {
    for (int y = first.y; y <= last.y; y += 2) {
      for (int x = first.x; x <= last.x; x += 2) visit(Place{x, y});
    }
  }
};

[[nodiscard]] constexpr Place next_room(Place room, Direction direction) {
  return neighbour(neighbour(room, direction), direction);
}

class Lattice {
 public:
  /// Works on the tiles of a maze that is all wall.
  Lattice(Maze& maze, Budget& budget);

  /// Digs winding passages that join all the rooms of a plot, with no loop.
  void dig(const Plot& plot, Random& random);
  /// Opens each wall with this chance, if no door parts the rooms on its two sides.
  void add_loops(const std::vector<Plot>& plots, double chance, Random& random);
  /// Numbers the parts into which the doors cut the trees, from 1: first those with the roots.
  [[nodiscard]] std::pmr::vector<std::uint8_t> zones(const std::vector<Plot>& plots);

  /// The way from a room towards the root.
  [[nodiscard]] Direction rootward(Place room) const {
    return static_cast<Direction>(rootward_[number(room)]);
  }
  [[nodiscard]] bool is_dead_end(Place room) const;
  [[nodiscard]] std::size_t number(Place room) const {
    return static_cast<std::size_t>(room.y / 2) * columns_ + static_cast<std::size_t>(room.x / 2);
  }
  [[nodiscard]] std::size_t size() const { return rootward_.size(); }

 private:
  void open(Place place) { maze_.tiles[maze_.index(place)] = Tile::floor; }
  [[nodiscard]] bool is_open(Place place) const {
    return maze_.tiles[maze_.index(place)] == Tile::floor;
  }

  Maze& maze_;
  Budget& budget_;
  std::size_t columns_;
  std::pmr::vector<std::uint8_t> rootward_;
};

}  // namespace wend::generation
