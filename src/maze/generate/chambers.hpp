// The skeleton of a generated level: a grid of chambers with walls between them, and doorways.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "core/random.hpp"
#include "wend/maze.hpp"

namespace wend::generation {

class Chambers {
 public:
  /// From one wall to the next, for the smallest chamber in which a crate can be turned.
  static constexpr int least_pitch = 4;

  /// Digs chambers with no doorways into a maze that is all wall.
  Chambers(Maze& maze, int columns, int rows);

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns_) * rows_; }
  [[nodiscard]] std::vector<std::size_t> beside(std::size_t chamber) const;

  /// Opens a cell of the wall between two neighbours, unless they have a doorway already.
  std::optional<Place> join(std::size_t one, std::size_t other, Random& random);
  /// Takes a cell that holds nothing and is beside no doorway, if one is left.
  std::optional<Place> take_cell(std::size_t chamber, Random& random);
  /// The same for a cell that touches none of the chamber's walls.
  std::optional<Place> take_inner_cell(std::size_t chamber, Random& random);

 private:
  struct Box {
    Place first;
    Place last;
  };
  [[nodiscard]] Box floor_of(std::size_t chamber) const;
  std::optional<Place> take_from(Box box, Random& random);

  Maze& maze_;
  int columns_;
  int rows_;
  std::set<Place> taken_;
  std::set<std::set<std::size_t>> joined_;
};

}  // namespace wend::generation
