#include "maze/generate/lattice.hpp"

#include <algorithm>

namespace wend::generation {

Lattice::Lattice(Maze& maze, Budget& budget)
    : maze_(maze),
      budget_(budget),
      columns_(static_cast<std::size_t>(maze.width / 2)),
      rootward_(columns_ * static_cast<std::size_t>(maze.height / 2), budget.memory()) {}

// Depth first, with the tree itself for a stack.
void Lattice::dig(const Plot& plot, Random& random) {
  Place room = plot.root;
  open(room);
  for (std::size_t work = 1;; ++work) {
    if (work % (1U << 16U) == 0) budget_.check();
    std::array<Direction, 4> untried{};
    std::size_t count = 0;
    for (const Direction direction : directions) {
      const Place next = next_room(room, direction);
      if (plot.contains(next) && !is_open(next)) untried[count++] = direction;
    }
    if (count == 0) {
      if (room == plot.root) return;
      room = next_room(room, rootward(room));
      continue;
    }
    const Direction direction = untried[count == 1 ? 0 : random.below(count)];
    open(neighbour(room, direction));
    room = next_room(room, direction);
    open(room);
    rootward_[number(room)] = static_cast<std::uint8_t>(opposite(direction));
  }
}

bool Lattice::is_dead_end(Place room) const {
  const auto leads_on = [&](Direction direction) { return is_open(neighbour(room, direction)); };
  return std::ranges::count_if(directions, leads_on) == 1;
}

std::pmr::vector<std::uint8_t> Lattice::zones(const std::vector<Plot>& plots) {
  static_assert(Maze::max_walkers + most_generated_keys < 256);
  std::pmr::vector<std::uint8_t> zone(size(), 0, budget_.memory());
  std::uint8_t count = 0;
  for (const Plot& plot : plots) zone[number(plot.root)] = ++count;
  for (const Door& door : maze_.doors) {
    for (const Direction direction : directions) {
      const Place room = neighbour(door.cells.front(), direction);
      const bool beyond =
          is_open(room) && zone[number(room)] == 0 && rootward(room) == opposite(direction);
      if (beyond) zone[number(room)] = ++count;
    }
  }
  const auto inherit = [&](Place room) {
    Place top = room;
    while (zone[number(top)] == 0) top = next_room(top, rootward(top));
    for (; room != top; room = next_room(room, rootward(room))) {
      zone[number(room)] = zone[number(top)];
    }
  };
  for (const Plot& plot : plots) plot.for_each_room(inherit);
  return zone;
}

void Lattice::add_loops(const std::vector<Plot>& plots, double chance, Random& random) {
  const auto zone = zones(plots);
  for (const Plot& plot : plots) {
    plot.for_each_room([&](Place room) {
      if (room.x == plot.first.x) budget_.check();
      for (const Direction direction : {Direction::east, Direction::south}) {
        const Place next = next_room(room, direction);
        if (!plot.contains(next) || zone[number(next)] != zone[number(room)]) continue;
        if (random.chance(chance)) open(neighbour(room, direction));
      }
    });
  }
}

}  // namespace wend::generation
