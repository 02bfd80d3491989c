#include "maze/generate/bypasses.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <map>
#include <memory_resource>
#include <tuple>
#include <utility>

namespace wend::generation {
namespace {

using DoorSet = std::bitset<most_generated_keys>;

struct Opening {
  Place gap;
  DoorSet bypassed;
  bool is_shortcut = false;
  std::uint64_t lot = 0;

  [[nodiscard]] auto rank() const { return std::tuple(bypassed.count(), is_shortcut, lot); }
};

/// For each room, how many rooms lie on the way from the root, with both ends.
std::pmr::vector<std::uint32_t> room_depths(const Lattice& lattice, const std::vector<Plot>& plots,
                                            Budget& budget) {
  std::pmr::vector<std::uint32_t> depths(lattice.size(), 0, budget.memory());
  const auto above = [&](Place room) { return next_room(room, lattice.rootward(room)); };
  for (const Plot& plot : plots) {
    depths[lattice.number(plot.root)] = 1;
    plot.for_each_room([&](Place room) {
      std::uint32_t depth = 0;
      Place top = room;
      for (; depths[lattice.number(top)] == 0; top = above(top)) ++depth;
      depth += depths[lattice.number(top)];
      for (; room != top; room = above(room)) depths[lattice.number(room)] = depth--;
    });
  }
  return depths;
}

/// For each zone, the doors on the way to it from the root.
std::vector<DoorSet> doors_before(const Maze& maze, const Lattice& lattice,
                                  const std::pmr::vector<std::uint8_t>& zones, std::size_t roots) {
  std::vector<std::size_t> parents(1 + roots + maze.doors.size());
  for (const Door& door : maze.doors) {
    const Place gap = door.cells.front();
    const Direction along = gap.x % 2 == 0 ? Direction::east : Direction::south;
    Place inner = neighbour(gap, along);
    Place outer = neighbour(gap, opposite(along));
    const bool leads_out =
        zones[lattice.number(inner)] > roots && lattice.rootward(inner) == opposite(along);
    if (!leads_out) std::swap(inner, outer);
    parents[zones[lattice.number(inner)]] = zones[lattice.number(outer)];
  }
  std::vector<DoorSet> doors(parents.size());
  for (std::size_t zone = 0; zone < doors.size(); ++zone) {
    for (std::size_t on = zone; on > roots; on = parents[on]) doors[zone].set(on - roots - 1);
  }
  return doors;
}

/// The best opening between each two zones that touch, best first.
std::vector<Opening> openings_between_zones(const Maze& maze, Lattice& lattice,
                                            const std::vector<Plot>& plots, Random& random,
                                            Budget& budget) {
  const auto zones = lattice.zones(plots);
  const auto depths = room_depths(lattice, plots, budget);
  const std::vector<DoorSet> before = doors_before(maze, lattice, zones, plots.size());
  std::map<std::pair<std::size_t, std::size_t>, Opening> best;
  const auto consider = [&](Place room, Direction direction) {
    std::size_t outer = lattice.number(room);
    std::size_t inner = lattice.number(next_room(room, direction));
    const Place gap = neighbour(room, direction);
    if (zones[outer] == zones[inner] || maze.tile(gap) != Tile::wall) return;
    if (before[zones[outer]].count() > before[zones[inner]].count()) std::swap(outer, inner);
    const Opening opening{gap, before[zones[outer]] ^ before[zones[inner]],
                          depths[outer] < depths[inner], random.next()};
    Opening& kept = best.try_emplace({zones[outer], zones[inner]}, opening).first->second;
    if (opening.rank() < kept.rank()) kept = opening;
  };
  for (const Plot& plot : plots) {
    plot.for_each_room([&](Place room) {
      if (room.x == plot.first.x) budget.check();
      if (room.x < plot.last.x) consider(room, Direction::east);
      if (room.y < plot.last.y) consider(room, Direction::south);
    });
  }
  std::vector<Opening> openings;
  openings.reserve(best.size());
  for (const auto& [pair, opening] : best) openings.push_back(opening);
  std::ranges::sort(openings, {}, &Opening::rank);
  return openings;
}

}  // namespace

bool add_bypasses(Maze& maze, Lattice& lattice, const std::vector<Plot>& plots, std::size_t count,
                  Random& random, Budget& budget) {
  DoorSet bypassed;
  for (const Opening& opening : openings_between_zones(maze, lattice, plots, random, budget)) {
    const DoorSet then = bypassed | opening.bypassed;
    if (then == bypassed || then.count() > count) continue;
    maze.tiles[maze.index(opening.gap)] = Tile::floor;
    bypassed = then;
  }
  return bypassed.count() == count;
}

}  // namespace wend::generation
