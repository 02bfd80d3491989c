#include "maze/contraction/floor.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "maze/tiles.hpp"

namespace wend::contraction {
namespace {

constexpr Cell no_cell = std::numeric_limits<Cell>::max();

}  // namespace

Floor::Floor(const Maze& maze, const Task& task, const Kernels& kernels, Budget& budget)
    : links_(static_cast<std::size_t>(stride_of(maze) * maze.height), budget.memory()),
      slots_(std::bit_ceil(4 * task.sites.size()), budget.memory()) {
  for (const Direction direction : directions) {
    const Place offset = neighbour({}, direction);
    const auto back = static_cast<std::uint8_t>(link(opposite(direction)));
    moves_[link(direction)] = {offset.y * stride_of(maze) + offset.x, direction, back,
                               static_cast<std::uint8_t>(link(direction) | back), true};
  }
  link_cells(maze, kernels);
  pad_rows(maze);
  for (const Cell cell : task.shut) wall_up(cell);
  for (int target = 0; target < task.targets; ++target) {
    links_[task.sites[target].cell] |= site_mark;
  }
  for (const int start : task.starts) links_[task.sites[start].cell] |= site_mark;
  fill_dead_ends(kernels, budget);
  index_sites(task);
}

// The map is taken as one long row, and the links that wrap round its sides are cut afterwards.
void Floor::link_cells(const Maze& maze, const Kernels& kernels) {
  const Tile* tiles = maze.tiles.data();
  const auto width = static_cast<std::size_t>(maze.width);
  const std::size_t cells = maze.tiles.size();
  std::uint8_t* links = links_.data();
  const auto link_run = [&](std::size_t first, std::size_t last, bool above, bool below) {
    const Tile* row = tiles + first;
    kernels.link_cells(above ? row - width : row, row, below ? row + width : row, last - first,
                       links + first);
    const unsigned keep =
        ~((above ? 0 : link(Direction::north)) | (below ? 0 : link(Direction::south)));
    if (above && below) return;
    for (std::size_t cell = first; cell < last; ++cell)
      links[cell] &= static_cast<std::uint8_t>(keep);
  };
  if (maze.height > 1) {
    link_run(1, width, false, true);
    link_run(width, cells - width, true, true);
    link_run(cells - width, cells - 1, true, false);
  } else if (cells > 2) {
    link_run(1, cells - 1, false, false);
  }
  for (const std::size_t corner : {std::size_t{0}, cells - 1}) {
    links[corner] = 0;
    for (const Direction direction : directions) {
      const Tile next = maze.tile(neighbour(place_of(maze, corner), direction));
      if (tiles[corner] != Tile::wall && next != Tile::wall) {
        links[corner] |= static_cast<std::uint8_t>(link(direction));
      }
    }
  }
  for (std::size_t row = 0; row < cells; row += width) {
    links[row] &= static_cast<std::uint8_t>(~link(Direction::west));
    links[row + width - 1] &= static_cast<std::uint8_t>(~link(Direction::east));
  }
}

void Floor::pad_rows(const Maze& maze) {
  const auto width = static_cast<std::size_t>(maze.width);
  const auto stride = static_cast<std::size_t>(stride_of(maze));
  for (auto row = static_cast<std::size_t>(maze.height); stride > width && row-- > 0;) {
    std::memmove(&links_[row * stride], &links_[row * width], width);
    std::memset(&links_[row * stride + width], 0, stride - width);
  }
}

void Floor::wall_up(Cell cell) {
  for (const Direction direction : directions) {
    const Move& away = moves_[links_[cell] & link(direction)];
    links_[cell + away.offset] ^= away.back;
  }
  links_[cell] = 0;
}

// A stretch of the map at a time, so that a big one is not read at random. The last few dead ends
// of a stretch are long ones, and wait to be overlapped with the next. The queue is a ring that
// never grows in between, since filling a cell uncovers at most one more dead end.
void Floor::fill_dead_ends(const Kernels& kernels, const Budget& budget) {
  constexpr Cell stretch = 8000;
  constexpr std::size_t few = 32;
  constexpr Cell stretches_between_checks = 128;
  std::array<Cell, 8192> ring;
  std::uint8_t* links = links_.data();
  const Move* moves = moves_.data();
  const auto cells = static_cast<Cell>(size());
  std::size_t head = 0;
  std::size_t tail = 0;
  for (Cell first = 0; first < cells; first += stretch) {
    if (first > 0 && first % (stretch * stretches_between_checks) == 0) budget.check();
    std::array<Cell, few> waiting;
    std::size_t count = 0;
    while (head != tail) waiting[count++] = ring[head++ % ring.size()];
    std::copy_n(waiting.begin(), count, ring.begin());
    const Cell last = std::min(first + stretch, cells);
    tail = count + kernels.find_dead_ends(links, first, last, &ring[count]);
    const std::size_t may_wait = last == cells ? 0 : few;
    for (head = 0; tail - head > may_wait; ++head) {
      const std::size_t cell = ring[head % ring.size()];
      const Move& move = moves[links[cell]];
      const std::ptrdiff_t offset = move.offset;
      const unsigned back = move.back;
      std::size_t next = cell + offset;
      if (links[next] == move.straight) {
        links[next] = 0;
        next += offset;
      }
      links[cell] = 0;
      const std::size_t left = links[next] ^ back;
      links[next] = static_cast<std::uint8_t>(left);
      ring[tail % ring.size()] = static_cast<Cell>(next);
      tail += moves[left].possible ? 1 : 0;
    }
  }
}

void Floor::index_sites(const Task& task) {
  std::fill_n(slots_.data(), slots_.size(), Slot{no_cell, 0});
  for (std::size_t site = 0; site < task.sites.size(); ++site) {
    const Cell cell = task.sites[site].cell;
    links_[cell] |= links_[cell] != 0 ? site_mark : std::uint8_t{0};
    slots_[slot_of(cell)] = {cell, static_cast<std::int32_t>(site)};
  }
}

std::size_t Floor::slot_of(Cell cell) const {
  const std::size_t last = slots_.size() - 1;
  std::size_t slot = (cell * std::uint64_t{0x9e3779b97f4a7c15U} >> 32U) & last;
  while (slots_[slot].cell != cell && slots_[slot].cell != no_cell) slot = (slot + 1) & last;
  return slot;
}

int Floor::site_at(Cell cell) const { return slots_[slot_of(cell)].site; }

}  // namespace wend::contraction
