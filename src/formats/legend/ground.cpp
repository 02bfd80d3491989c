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
constexpr unsigned bridge_mark = 128;

constexpr unsigned belt_floors = 15;  // a bit for each `Direction`
constexpr unsigned pit_floor = 16;
constexpr unsigned fragile_floor = 32;
constexpr unsigned ice_floor = 64;
constexpr unsigned reset_floor = 128;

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
  for (const Box& area : map.areas) mark(marks_, grid.block_of(area), inside_mark);
}

void Ground::spend(std::size_t cells) {
  constexpr std::size_t most = std::size_t{8} * Maze::max_side * Maze::max_side;
  spent_ += cells;
  if (spent_ > most) {
    throw Error(concat(name_, ": the layers and objects cover too many cells between them; ",
                       "the limit is ", most));
  }
}

void Ground::mark(std::vector<std::uint8_t>& cells, const Block& block, unsigned marks) {
  if (marks == 0) return;
  cells.resize(bounds_.size());
  const Block inside = block.within(bounds_);
  spend(inside.size());
  inside.each(
      [&](Place place) { cells[bounds_.index(place)] |= static_cast<std::uint8_t>(marks); });
}

void Ground::paint(const Block& block, const Meaning& meaning, bool as_ground) {
  unsigned marks = 0;
  unsigned floors = 0;
  for (const auto [sense, index] : meaning.uses) {
    if (sense == Sense::open) marks |= meaning.is(Sense::pit) ? open_mark : open_mark | bridge_mark;
    if (sense == Sense::one_way) marks |= 1U << index;
    if (sense == Sense::belt) floors |= 1U << index;
    if (sense == Sense::pit) floors |= pit_floor;
    if (sense == Sense::fragile) floors |= fragile_floor;
    if (sense == Sense::ice) floors |= ice_floor;
    if (sense == Sense::reset) floors |= reset_floor;
  }
  // An arrow or a pit on a layer that is otherwise all wall is an arrow or a pit.
  if (as_ground && meaning.is(Sense::wall) && !meaning.is(Sense::one_way) && floors == 0) {
    marks |= wall_mark;
  }
  mark(marks_, block, marks);
  mark(floors_, block, floors);
}

void Ground::wall_in(Place place) { mark(marks_, {place, place}, wall_mark); }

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
    maze.tiles[cell] =
        arrows == 0 ? Tile::floor : one_way_tile(only_way(arrows, place_of(maze, cell), "one-way"));
    if (!floors_.empty()) write_floor(maze, cell);
  }
}

Direction Ground::only_way(unsigned ways, Place place, std::string_view what) const {
  if (!std::has_single_bit(ways)) {
    throw Error(concat(name_, ": the cell at ", place, " is ", what, " in two directions"));
  }
  return static_cast<Direction>(std::countr_zero(ways));
}

void Ground::write_floor(Maze& maze, std::size_t cell) const {
  const unsigned floors = floors_[cell];
  const Place place = place_of(maze, cell);
  if ((floors & reset_floor) != 0) maze.resets.push_back(place);
  if ((floors & pit_floor) != 0 && (marks_[cell] & bridge_mark) == 0) {
    maze.pits.push_back(place);
  } else if ((floors & fragile_floor) != 0) {
    maze.fragile.push_back(place);
  } else if ((floors & belt_floors) != 0) {
    maze.belts.push_back({place, only_way(floors & belt_floors, place, "a belt")});
  } else if ((floors & ice_floor) != 0) {
    maze.ice.push_back(place);
  }
}

}  // namespace wend::editors
