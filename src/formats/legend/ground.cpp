#include "formats/legend/ground.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/text.hpp"
#include "formats/legend/legend.hpp"
#include "maze/tiles.hpp"

namespace wend::editors {
namespace {

constexpr unsigned arrow_marks = 15;  // a bit for each `Direction`
constexpr unsigned wall_mark = 16;
constexpr unsigned open_mark = 32;
constexpr unsigned inside_mark = 64;

bool blocks_the_way(unsigned marks) {
  return (marks & inside_mark) == 0 || (marks & (wall_mark | open_mark)) == wall_mark;
}

}  // namespace

Ground::Ground(const EditorMap& map, CellGrid grid) : name_(map.name), grid_(grid) {
  const Box box = map.bounds();
  if (const auto excess = excess_of(box.size() / grid.cell)) {
    throw Error(concat(name_, ": the map is ", *excess));
  }
  const Point corner = box.low / grid.cell;
  if (std::max(std::abs(corner.x), std::abs(corner.y)) > farthest_place) {
    throw Error(concat(name_, ": the map lies too far out; the limit is ", farthest_place,
                       " cells from 0,0"));
  }
  bounds_ = grid.block_of(box);
  marks_.resize(bounds_.size());
  for (const Box& area : map.areas) mark(grid.block_of(area), inside_mark);
}

void Ground::spend(std::size_t cells) {
  constexpr std::size_t most = std::size_t{8} * Maze::max_side * Maze::max_side;
  spent_ += cells;
  if (spent_ > most) {
    throw Error(concat(name_, ": the layers and objects cover too many cells between them; ",
                       "the limit is ", most));
  }
}

void Ground::mark(const Block& block, unsigned marks) {
  const Block inside = block.within(bounds_);
  spend(inside.size());
  inside.each(
      [&](Place place) { marks_[bounds_.index(place)] |= static_cast<std::uint8_t>(marks); });
}

void Ground::paint(const Block& block, const Meaning& meaning) {
  unsigned marks = meaning.open ? open_mark : 0;
  for (const Direction way : meaning.one_way) marks |= 1U << static_cast<unsigned>(way);
  // An arrow on a layer that is otherwise all wall is an arrow.
  if (meaning.wall && meaning.one_way.empty()) marks |= wall_mark;
  if (marks != 0) mark(block, marks);
}

bool Ground::is_wall(Place place) const {
  return !bounds_.contains(place) || blocks_the_way(marks_[bounds_.index(place)]);
}

void Ground::write_to(Maze& maze) const {
  maze.origin = bounds_.first;
  maze.width = static_cast<int>(bounds_.width());
  maze.height = bounds_.last.y - bounds_.first.y + 1;
  maze.tiles.assign(marks_.size(), Tile::wall);
  for (std::size_t cell = 0; cell < marks_.size(); ++cell) {
    if (blocks_the_way(marks_[cell])) continue;
    const unsigned arrows = marks_[cell] & arrow_marks;
    if (arrows != 0 && !std::has_single_bit(arrows)) {
      throw Error(
          concat(name_, ": the cell at ", place_of(maze, cell), " is one-way in two directions"));
    }
    maze.tiles[cell] =
        arrows == 0 ? Tile::floor : one_way_tile(static_cast<Direction>(std::countr_zero(arrows)));
  }
}

}  // namespace wend::editors
