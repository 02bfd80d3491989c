#include "maze/generate/chambers.hpp"

#include <algorithm>

namespace wend::generation {

Chambers::Chambers(Maze& maze, int columns, int rows)
    : maze_(maze), columns_(columns), rows_(rows) {
  for (std::size_t chamber = 0; chamber < size(); ++chamber) {
    const auto [first, last] = floor_of(chamber);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) maze.tiles[maze.index({x, y})] = Tile::floor;
    }
  }
}

Chambers::Box Chambers::floor_of(std::size_t chamber) const {
  const int column = static_cast<int>(chamber) % columns_;
  const int row = static_cast<int>(chamber) / columns_;
  const auto wall_x = [&](int number) { return (maze_.width - 1) * number / columns_; };
  const auto wall_y = [&](int number) { return (maze_.height - 1) * number / rows_; };
  return {{wall_x(column) + 1, wall_y(row) + 1}, {wall_x(column + 1) - 1, wall_y(row + 1) - 1}};
}

std::vector<std::size_t> Chambers::beside(std::size_t chamber) const {
  const auto columns = static_cast<std::size_t>(columns_);
  std::vector<std::size_t> others;
  if (chamber >= columns) others.push_back(chamber - columns);
  if (chamber % columns > 0) others.push_back(chamber - 1);
  if (chamber % columns + 1 < columns) others.push_back(chamber + 1);
  if (chamber + columns < size()) others.push_back(chamber + columns);
  return others;
}

std::optional<Place> Chambers::join(std::size_t one, std::size_t other, Random& random) {
  if (!joined_.insert(std::set{one, other}).second) return std::nullopt;
  const auto [first, last] = floor_of(std::min(one, other));
  const bool side_by_side = floor_of(std::max(one, other)).first.y == first.y;
  const Place doorway = side_by_side ? Place{last.x + 1, random.between(first.y + 1, last.y - 1)}
                                     : Place{random.between(first.x + 1, last.x - 1), last.y + 1};
  maze_.tiles[maze_.index(doorway)] = Tile::floor;
  for (const Direction direction : directions) taken_.insert(neighbour(doorway, direction));
  return doorway;
}

std::optional<Place> Chambers::take_cell(std::size_t chamber, Random& random) {
  return take_from(floor_of(chamber), random);
}

std::optional<Place> Chambers::take_inner_cell(std::size_t chamber, Random& random) {
  const auto [first, last] = floor_of(chamber);
  return take_from({{first.x + 1, first.y + 1}, {last.x - 1, last.y - 1}}, random);
}

std::optional<Place> Chambers::take_from(Box box, Random& random) {
  std::vector<Place> free;
  for (int y = box.first.y; y <= box.last.y; ++y) {
    for (int x = box.first.x; x <= box.last.x; ++x) {
      if (!taken_.contains({x, y})) free.push_back({x, y});
    }
  }
  if (free.empty()) return std::nullopt;
  return *taken_.insert(free[random.below(free.size())]).first;
}

}  // namespace wend::generation
