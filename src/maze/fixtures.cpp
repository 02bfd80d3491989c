#include "maze/fixtures.hpp"

#include <algorithm>

namespace wend {
namespace {

class FixtureList {
 public:
  using Type = Fixture::Type;

  explicit FixtureList(const Maze& maze) : maze_(maze) {
    all.reserve(maze.keys.size() + maze.doors.size() + maze.exits.size());
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      add(maze.keys[key].place, Type::key, key, maze.kinds[maze.keys[key].kind].nearby);
    }
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      add_all(maze.doors[door].cells, Type::door, door);
    }
    for (const auto& [first, second] : maze.portals) {
      add(first, Type::teleport, maze.index(second));
      add(second, Type::teleport, maze.index(first));
    }
    for (std::size_t warp = 0; warp < maze.warps.size(); ++warp) {
      add(maze.warps[warp].from, Type::teleport, maze.index(maze.warps[warp].to));
      add(maze.warps[warp].to, Type::warp_end, warp);
    }
    for (const auto& [place, direction] : maze.belts) {
      add(place, Type::belt, static_cast<std::size_t>(direction));
    }
    add_numbered(maze.exits, Type::exit);
    if (maze.goal.home) add_numbered(maze.starts, Type::home);
    if (maze.goal.targets) add_numbered(maze.targets, Type::target);
    add_numbered(maze.pits, Type::hole);
    add_numbered(maze.fragile, Type::hole, maze.pits.size());
    add_numbered(maze.ice, Type::ice);
    add_numbered(maze.resets, Type::reset);
    for (std::size_t index = 0; index < maze.gates.size(); ++index) {
      const GateGroup& group = maze.gates[index];
      add_all(group.shut, Type::shut_gate, index);
      add_all(group.open, Type::open_gate, index);
      add_all(group.plates, Type::plate, index);
      add_all(group.switches, Type::flip, index, group.nearby);
      add_all(group.sets, Type::set, index, group.nearby);
      add_all(group.clears, Type::clear, index, group.nearby);
    }
  }

  std::vector<Fixture> all;

 private:
  void add(Place place, Type type, std::size_t index, bool nearby = false) {
    if (!maze_.contains(place)) return;
    all.push_back(
        {static_cast<std::uint32_t>(maze_.index(place)), type, static_cast<std::uint32_t>(index)});
    if (!nearby) return;
    for (const Direction direction : directions) add(neighbour(place, direction), type, index);
  }
  void add_all(const std::vector<Place>& places, Type type, std::size_t index,
               bool nearby = false) {
    for (const Place place : places) add(place, type, index, nearby);
  }
  void add_numbered(const std::vector<Place>& places, Type type, std::size_t index = 0) {
    for (const Place place : places) add(place, type, index++);
  }

  const Maze& maze_;
};

// A map that is read row by row gives the keys in order, and then the doors in order.
std::vector<Fixture> sorted_once_each(std::vector<Fixture> list) {
  const auto second_run = std::ranges::is_sorted_until(list);
  if (!std::is_sorted(second_run, list.end())) std::sort(second_run, list.end());
  std::vector<Fixture> merged(list.size());
  std::merge(list.begin(), second_run, second_run, list.end(), merged.begin());
  merged.erase(std::unique(merged.begin(), merged.end()), merged.end());
  return merged;
}

}  // namespace

Fixtures::Fixtures(const Maze& maze)
    : all_(sorted_once_each(FixtureList(maze).all)),
      marks_(maze.tiles.size() / 64 + 1),
      first_(marks_.size()) {
  for (std::size_t at = all_.size(); at-- > 0;) {
    const std::uint32_t cell = all_[at].cell;
    marks_[cell / 64] |= std::uint64_t{1} << (cell % 64);
    first_[cell / 64] = static_cast<std::uint32_t>(at);
  }
}

}  // namespace wend
