// A walker moves from centre to centre, so a shape matters where it meets the lines that join the
// centres. An outline is cut along each such row and column, and each piece takes the centres in
// it, or else the cell that it lies in.
#include "formats/legend/cover.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wend::editors {
namespace {

int to_cell(double cells) {
  constexpr double beyond_any_map = 1'050'000'000;
  return static_cast<int>(std::clamp(cells, -beyond_any_map, beyond_any_map));
}

/// The first and last cell taken by a stretch, measured in cells.
std::pair<int, int> cells_along(double low, double high) {
  const int first = to_cell(std::floor(low + 0.5));
  const int last = to_cell(std::floor(high + 0.5)) - 1;
  if (first <= last) return {first, last};
  const int middle = to_cell(std::floor((low + high) / 2));
  return {middle, middle};
}

std::vector<double> crossings(const std::vector<Point>& outline, bool closed, double y) {
  std::vector<double> found;
  for (std::size_t i = closed ? 0 : 1; i < outline.size(); ++i) {
    const Point from = outline[i == 0 ? outline.size() - 1 : i - 1];
    const Point to = outline[i];
    const bool ends_here = !closed && from.y != to.y && (from.y == y || to.y == y);
    if ((from.y <= y) != (to.y <= y) || ends_here) {
      found.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    }
  }
  std::ranges::sort(found);
  return found;
}

std::vector<Block> cut_along_rows(const std::vector<Point>& outline, bool closed, int top,
                                  int bottom) {
  std::vector<Block> blocks;
  const std::size_t ends = closed ? 2 : 1;
  for (int row = top; row <= bottom; ++row) {
    const std::vector<double> found = crossings(outline, closed, row + 0.5);
    for (std::size_t i = 0; i + ends <= found.size(); i += ends) {
      const auto [first, last] = cells_along(found[i], found[i + ends - 1]);
      blocks.push_back({{first, row}, {last, row}});
    }
  }
  return blocks;
}

double foot_along(double foot, double low, double high, double cell) {
  const double margin = std::min(cell, high - low) / 2;
  return std::max(low + margin, std::min(foot, high - margin));
}

}  // namespace

Block Block::within(const Block& other) const {
  return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
          {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
}

std::size_t Block::size() const {
  if (last.x < first.x || last.y < first.y) return 0;
  return width() * (static_cast<std::size_t>(last.y - first.y) + 1);
}

std::vector<Place> places_in(const std::set<Place>& places, std::span<const Block> blocks) {
  std::vector<Place> found;
  for (const Block& block : blocks) {
    for (auto at = places.lower_bound(block.first); at != places.end() && *at <= block.last; ++at) {
      if (block.contains(*at)) found.push_back(*at);
    }
  }
  return found;
}

Place CellGrid::place_of(Point point) const {
  return {to_cell(std::floor(point.x / cell.x)), to_cell(std::floor(point.y / cell.y))};
}

Block CellGrid::block_of(const Box& box) const {
  const auto [left, right] = cells_along(box.low.x / cell.x, box.high.x / cell.x);
  const auto [top, bottom] = cells_along(box.low.y / cell.y, box.high.y / cell.y);
  return {{left, top}, {right, bottom}};
}

std::vector<Block> CellGrid::cover(const Shape& shape, const Block& bounds) const {
  if (shape.outline.empty()) return {block_of(shape.box)};
  const Block reach = Block{place_of(shape.box.low), place_of(shape.box.high)}.within(bounds);
  std::vector<Point> outline = shape.outline;
  for (Point& point : outline) point = point / cell;
  std::vector<Block> blocks = cut_along_rows(outline, shape.closed, reach.first.y, reach.last.y);
  for (Point& point : outline) std::swap(point.x, point.y);
  for (const auto& [first, last] :
       cut_along_rows(outline, shape.closed, reach.first.x, reach.last.x)) {
    blocks.push_back({{first.y, first.x}, {last.y, last.x}});
  }
  if (blocks.empty()) blocks.push_back({foot_of(shape), foot_of(shape)});
  return blocks;
}

Place CellGrid::foot_of(const Shape& shape) const {
  return place_of({foot_along(shape.foot.x, shape.box.low.x, shape.box.high.x, cell.x),
                   foot_along(shape.foot.y, shape.box.low.y, shape.box.high.y, cell.y)});
}

}  // namespace wend::editors
