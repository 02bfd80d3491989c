// The ground of a map, painted in any order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/legend/cover.hpp"
#include "formats/legend/select.hpp"
#include "wend/maze.hpp"

namespace wend::editors {

/// A cell is wall if anything on it is and nothing on it is `open`, or if it is in no level.
class Ground {
 public:
  /// Refuses a map that is too large.
  Ground(const EditorMap& map, CellGrid grid);

  [[nodiscard]] const CellGrid& grid() const { return grid_; }
  [[nodiscard]] const Block& bounds() const { return bounds_; }

  void paint(const Block& block, const Meaning& meaning);
  /// Counts work that a small file can multiply, and refuses more than any real map needs.
  void spend(std::size_t cells);

  [[nodiscard]] bool is_wall(Place place) const;
  /// Sets the size, the origin and the tiles.
  void write_to(Maze& maze) const;

 private:
  void mark(const Block& block, unsigned marks);

  std::string name_;
  CellGrid grid_;
  Block bounds_;
  std::vector<std::uint8_t> marks_;
  std::size_t spent_ = 0;
};

}  // namespace wend::editors
