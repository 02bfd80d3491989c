#include "maze/landmarks/board.hpp"

#include "maze/tiles.hpp"

namespace wend::landmarks {

std::vector<Cell> cells_of(const Maze& maze, const Key& key) {
  std::vector<Cell> cells;
  const auto add = [&](Place place) {
    if (maze.tile(place) != Tile::wall) cells.push_back(cell_of(maze, place));
  };
  add(key.place);
  if (maze.kinds[key.kind].nearby) {
    for (const Direction direction : directions) add(neighbour(key.place, direction));
  }
  return cells;
}

std::vector<Cell> cells_of(const Maze& maze, const std::vector<Place>& places) {
  std::vector<Cell> cells;
  cells.reserve(places.size());
  for (const Place place : places) cells.push_back(cell_of(maze, place));
  return cells;
}

Board::Board(const Maze& maze, Budget& budget)
    : cells_(maze.tiles.size(), 0, budget.memory()),
      offsets_{static_cast<Cell>(-maze.width), 1, static_cast<Cell>(maze.width),
               static_cast<Cell>(-1)} {
  Cell cell = 0;
  for (int y = 0; y < maze.height; ++y) {
    if (y % 64 == 63) budget.check();
    for (int x = 0; x < maze.width; ++x, ++cell) {
      if (maze.tiles[cell] == Tile::wall) continue;
      const std::array inside{y > 0, x + 1 < maze.width, y + 1 < maze.height, x > 0};
      for (const Direction direction : directions) {
        const auto side = static_cast<unsigned>(direction);
        const bool open = inside[side] && allows(maze.tiles[cell], direction) &&
                          allows(maze.tiles[cell + offsets_[side]], direction);
        cells_[cell] |= static_cast<std::uint8_t>(static_cast<unsigned>(open) << side);
      }
    }
  }
  for (const auto& [first, second] : maze.portals) {
    other_end_[cell_of(maze, first)] = cell_of(maze, second);
    other_end_[cell_of(maze, second)] = cell_of(maze, first);
  }
  for (const auto& [end, other] : other_end_) cells_[end] |= portal_bit;
}

void Flood::trace(Cell to, Cost steps, std::uint8_t walker, Route& route) const {
  route.resize(route.size() + steps);
  for (auto step = route.rbegin(); steps-- > 0; ++step) {
    *step = {came_by(board_.through_portal(to)), walker};
    to = board_.step_back(to, step->direction);
  }
}

}  // namespace wend::landmarks
