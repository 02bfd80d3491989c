// From an editor's pixels to cells.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "wend/core.hpp"

namespace wend::editors {

/// A rectangle of cells, both corners included.
struct Block {
  Place first;
  Place last;

  [[nodiscard]] bool contains(Place place) const {
    return place.x >= first.x && place.x <= last.x && place.y >= first.y && place.y <= last.y;
  }
  /// The part of it that is within the other, which may have no cells.
  [[nodiscard]] Block within(const Block& other) const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(last.x - first.x) + 1; }
  /// Of a place within it, in reading order.
  [[nodiscard]] std::size_t index(Place place) const {
    return static_cast<std::size_t>(place.y - first.y) * width() +
           static_cast<std::size_t>(place.x - first.x);
  }

  template <typename Visit>
  void each(Visit visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Place{x, y});
    }
  }
};

/// Those of the places that lie in any of the blocks.
[[nodiscard]] std::vector<Place> places_in(const std::set<Place>& places,
                                           std::span<const Block> blocks);

struct CellGrid {
  Point cell{1, 1};

  [[nodiscard]] Place place_of(Point point) const;
  [[nodiscard]] Point centre_of(Place place) const {
    return Point{place.x + 0.5, place.y + 0.5} * cell;
  }
  /// The cells whose centres lie in the box. One too thin to hold any takes those it lies in.
  [[nodiscard]] Block block_of(const Box& box) const;
  /// The same for any shape, as far as it is within `bounds`. No step from one uncovered cell to
  /// another crosses the shape, however thin it is.
  [[nodiscard]] std::vector<Block> cover(const Shape& shape, const Block& bounds) const;
  /// The one cell on which a shape stands.
  [[nodiscard]] Place foot_of(const Shape& shape) const;
};

}  // namespace wend::editors
