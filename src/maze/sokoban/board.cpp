#include "maze/sokoban/board.hpp"

#include <algorithm>
#include <utility>

namespace wend::sokoban {
namespace {

/// The map inside a frame of walls.
class Ground {
 public:
  explicit Ground(const Maze& maze)
      : origin_(maze.origin),
        width_(static_cast<std::size_t>(maze.width) + 2),
        squares_(width_ * (static_cast<std::size_t>(maze.height) + 2)) {
    for (int y = origin_.y; y < origin_.y + maze.height; ++y) {
      for (int x = origin_.x; x < origin_.x + maze.width; ++x) {
        at({x, y}).open = maze.tiles[maze.index({x, y})] != Tile::wall;
      }
    }
    for (const Place crate : maze.crates) at(crate).crate = true;
  }

  struct Square {
    Cell cell = 0;  ///< if reached
    bool open : 1 = false;
    bool crate : 1 = false;
    bool reached : 1 = false;
  };

  Square& at(Place place) {
    return squares_[static_cast<std::size_t>(place.y - origin_.y + 1) * width_ +
                    static_cast<std::size_t>(place.x - origin_.x + 1)];
  }

  /// Takes all crates for walls, then frees each that has room on two opposite sides.
  void wall_up_frozen(const std::vector<Place>& crates) {
    for (const Place crate : crates) at(crate).open = false;
    for (bool freed = true; freed;) {
      freed = false;
      for (const Place crate : crates) {
        if (at(crate).open) continue;
        if (has_room(crate, Direction::north) || has_room(crate, Direction::east)) {
          at(crate).open = true;
          freed = true;
        }
      }
    }
  }

  /// Numbers the cells that the walker could reach if the crates were gone.
  bool number_floor(Place start, Board& board) {
    board.places.reserve(std::min(squares_.size(), Board::max_cells));
    const auto reach = [&](Place place) {
      Square& square = at(place);
      if (!square.open || square.reached) return;
      square.reached = true;
      square.cell = static_cast<Cell>(board.places.size());
      board.places.push_back(place);
    };
    reach(start);
    for (std::size_t done = 0; done < board.places.size(); ++done) {
      if (board.places.size() >= Board::max_cells) return false;
      for (const Direction side : directions) reach(neighbour(board.places[done], side));
    }
    board.wall = static_cast<Cell>(board.places.size());
    board.next.assign(board.wall + 1U, {board.wall, board.wall, board.wall, board.wall});
    for (Cell cell = 0; cell < board.wall; ++cell) {
      for (unsigned side = 0; side < sides; ++side) {
        const Square& square = at(neighbour(board.places[cell], directions[side]));
        if (square.reached) board.next[cell][side] = square.cell;
      }
    }
    return true;
  }

  /// Leaves out the places that were not reached.
  std::vector<Cell> cells_of(const std::vector<Place>& places) {
    std::vector<Cell> cells;
    cells.reserve(places.size());
    for (const Place place : places) {
      if (at(place).reached) cells.push_back(at(place).cell);
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }

 private:
  bool has_room(Place crate, Direction side) {
    return at(neighbour(crate, side)).open && at(neighbour(crate, opposite(side))).open;
  }

  Place origin_;
  std::size_t width_;
  std::vector<Square> squares_;
};

Move move_at(const Board& board, Way way, Cell crate, unsigned side) {
  const Cell stand = board.next[crate][side];
  const Cell ahead = way == forward ? board.next[crate][across(side)] : board.next[stand][side];
  if (stand == board.wall || ahead == board.wall) return {board.wall, crate, crate, crate};
  return way == forward ? Move{stand, ahead, crate, ahead} : Move{stand, stand, ahead, ahead};
}

/// The cells to which the moves of one way can bring a lone crate.
std::vector<std::uint8_t> crate_range(const Board& board, Way way) {
  std::vector<std::uint8_t> reached(board.wall);
  std::vector<Cell> queue;
  queue.reserve(board.wall);
  queue = board.first_crates(way);
  for (const Cell cell : queue) reached[cell] = 1;
  for (std::size_t done = 0; done < queue.size(); ++done) {
    for (unsigned side = 0; side < sides; ++side) {
      const Cell cell = move_at(board, way, queue[done], side).crate;
      if (std::exchange(reached[cell], 1) == 0) queue.push_back(cell);
    }
  }
  return reached;
}

/// Renumbers the cells: the live ones, then those for spare crates, then the rest.
void put_crate_cells_first(Board& board) {
  const auto pushed = crate_range(board, forward);
  const auto pulled = crate_range(board, backward);
  std::vector<Cell> number(board.wall + 1U, board.wall);
  Cell count = 0;
  const auto number_if = [&](const auto& wanted) {
    for (Cell cell = 0; cell < board.wall; ++cell) {
      if (number[cell] == board.wall && wanted(cell)) number[cell] = count++;
    }
    return count;
  };
  board.live_cells = number_if([&](Cell cell) { return pushed[cell] && pulled[cell]; });
  board.crate_cells =
      number_if([&](Cell cell) { return pushed[cell] && board.spare_crates() > 0; });
  number_if([](Cell) { return true; });

  const auto places = board.places;
  const auto next = board.next;
  for (Cell cell = 0; cell < board.wall; ++cell) {
    board.places[number[cell]] = places[cell];
    for (unsigned side = 0; side < sides; ++side) {
      board.next[number[cell]][side] = number[next[cell][side]];
    }
  }
  board.start = number[board.start];
  for (auto* cells : {&board.crates, &board.targets}) {
    for (Cell& cell : *cells) cell = number[cell];
    std::ranges::sort(*cells);
  }
}

void list_moves(Board& board, Way way) {
  board.moves[way].reserve(board.crate_cells * sides);
  for (Cell crate = 0; crate < board.crate_cells; ++crate) {
    for (unsigned side = 0; side < sides; ++side) {
      Move move = move_at(board, way, crate, side);
      if (move.crate >= board.crate_cells) move.stand = board.wall;
      board.moves[way].push_back(move);
    }
  }
}

}  // namespace

std::optional<Board> make_board(const Maze& maze) {
  Ground ground(maze);
  ground.wall_up_frozen(maze.crates);
  Board board;
  if (!ground.number_floor(maze.starts.front(), board)) return std::nullopt;
  board.crates = ground.cells_of(maze.crates);
  board.targets = ground.cells_of(maze.targets);
  const auto out_of_reach = [&](Place target) {
    return !ground.at(target).reached && !ground.at(target).crate;
  };
  if (board.crates.size() < board.targets.size() ||
      std::ranges::any_of(maze.targets, out_of_reach)) {
    return Board{.hopeless = true};
  }

  put_crate_cells_first(board);
  const auto is_live = [&](Cell cell) { return cell < board.live_cells; };
  if (!std::ranges::all_of(board.targets, is_live) ||
      std::cmp_less(std::ranges::count_if(board.crates, is_live), board.targets.size())) {
    return Board{.hopeless = true};
  }
  for (const Way way : ways) list_moves(board, way);
  return board;
}

}  // namespace wend::sokoban
