// The ground of a map, painted in any order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/legend/cover.hpp"
#include "formats/legend/select.hpp"
#include "wend/maze.hpp"

namespace wend::editors {

/// A cell is wall if anything on it is and nothing on it is `open`, or if it is in no level.
/// What is `open` also bridges a pit. Of a pit, fragile floor, a belt and ice, the first counts.
class Ground {
 public:
  /// Refuses a map that is too large.
  Ground(const EditorMap& map, CellGrid grid);

  [[nodiscard]] const CellGrid& grid() const { return grid_; }
  [[nodiscard]] const Block& bounds() const { return bounds_; }

  /// Unless it is painted `as_ground`, it is a piece that stands there, and so no wall.
  void paint(const Block& block, const Meaning& meaning, bool as_ground = true);
  void wall_in(Place place);
  /// Counts work that a small file can multiply, and refuses more than any real map needs.
  void spend(std::size_t cells);

  [[nodiscard]] bool is_wall(Place place) const;
  /// Sets the size, the origin, the tiles and the special floors.
  void write_to(Maze& maze) const;

 private:
  void mark(std::vector<std::uint8_t>& cells, const Block& block, unsigned marks);
  /// `ways` has a bit for each direction.
  [[nodiscard]] Direction only_way(unsigned ways, Place place, std::string_view what) const;
  void write_floor(Maze& maze, std::size_t cell) const;

  std::string name_;
  CellGrid grid_;
  Block bounds_;
  std::vector<std::uint8_t> marks_;
  std::vector<std::uint8_t> floors_;  // empty until a special floor is painted
  std::size_t spent_ = 0;
};

}  // namespace wend::editors
