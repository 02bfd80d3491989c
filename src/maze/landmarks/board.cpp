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
    landings_[cell_of(maze, first)] = cell_of(maze, second);
    landings_[cell_of(maze, second)] = cell_of(maze, first);
  }
  for (const auto& [from, to] : maze.warps) {
    landings_[cell_of(maze, from)] = landings_[cell_of(maze, to)] = cell_of(maze, to);
  }
  for (const auto& [end, landing] : landings_) cells_[end] |= teleport_bit;
}

void Flood::clear() {
  grid_.clear();
  entered_.clear();
}

// A walker that stands on a portal or warp can still step off it and enter it.
void Flood::seed(Cell cell) {
  if (board_.is_teleport(cell)) {
    entered_.try_emplace(cell, cell);
    grid_.seed_unreached(cell);
  } else {
    grid_.seed(cell);
  }
}

Cell Flood::trace(Cell to, Cost steps, std::uint8_t walker, Route& route) const {
  route.resize(route.size() + steps);
  for (auto step = route.rbegin(); steps-- > 0; ++step) {
    const Cell entered = board_.is_teleport(to) ? entered_.at(to) : to;
    *step = {grid_.came_by(entered), walker};
    to = entered - board_.offset(step->direction);
  }
  return to;
}

}  // namespace wend::landmarks
