#include "maze/sokoban/symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace wend::sokoban {
namespace {

/// One of the eight ways to lay the floor's bounding box on itself.
struct Reflection {
  bool left_right;
  bool top_bottom;
  bool diagonal;
  Place low;
  Place high;

  [[nodiscard]] Place operator()(Place place) const {
    int x = left_right ? high.x - place.x : place.x - low.x;
    int y = top_bottom ? high.y - place.y : place.y - low.y;
    if (diagonal) std::swap(x, y);
    return {low.x + x, low.y + y};
  }
};

bool keeps(const Board& board, const Reflection& reflect, const std::vector<Cell>& cells) {
  const auto place_of = [&](Cell cell) { return board.places[cell]; };
  return std::ranges::all_of(cells, [&](Cell cell) {
    return std::ranges::find(cells, reflect(place_of(cell)), place_of) != cells.end();
  });
}

/// Empty if some cell's image is not floor.
Symmetry images_under(const Board& board, const Reflection& reflect, std::vector<Cell> cells) {
  const auto place_of = [&](Cell cell) { return board.places[cell]; };
  std::ranges::sort(cells, {}, place_of);
  Symmetry images;
  for (const Place place : board.places) {
    const auto image = std::ranges::lower_bound(cells, reflect(place), {}, place_of);
    if (image == cells.end() || place_of(*image) != reflect(place)) return {};
    images.push_back(*image);
  }
  return images;
}

}  // namespace

std::vector<Symmetry> symmetries_of(const Board& board) {
  std::vector<Symmetry> symmetries(1, Symmetry(board.wall));
  std::iota(symmetries[0].begin(), symmetries[0].end(), Cell{0});
  if (board.spare_crates() > 0) return symmetries;  // their prices need not be symmetric

  const auto [left, right] = std::ranges::minmax(board.places, {}, &Place::x);
  const auto [top, bottom] = std::ranges::minmax(board.places, {}, &Place::y);
  for (unsigned kind = 1; kind < most_symmetries; ++kind) {
    const Reflection reflect{
        (kind & 1U) != 0, (kind & 2U) != 0, (kind & 4U) != 0, {left.x, top.y}, {right.x, bottom.y}};
    if (!keeps(board, reflect, board.targets) || !keeps(board, reflect, board.crates)) continue;
    Symmetry images = images_under(board, reflect, symmetries[0]);
    if (!images.empty()) symmetries.push_back(std::move(images));
  }
  return symmetries;
}

}  // namespace wend::sokoban
