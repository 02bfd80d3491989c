#include "support/scattered.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "maze/tiles.hpp"

namespace wend::testing {
namespace {

class Scatterer {
 public:
  explicit Scatterer(const Scatter& scatter) : scatter_(scatter), random_(scatter.seed) {
    maze_.width = maze_.height = scatter.side;
    maze_.tiles.resize(static_cast<std::size_t>(scatter.side) * scatter.side);
    used_.resize(maze_.tiles.size());
  }

  Maze build() && {
    if (scatter_.vault) {
      carve_vault();
    } else {
      carve({1, 1}, {scatter_.side - 2, scatter_.side - 2});
      knock_through();
      for (int i = 0; i < scatter_.walkers; ++i) maze_.starts.push_back(free_cell(false));
    }
    for (std::size_t key = 0; std::cmp_less(key, scatter_.keys); ++key) {
      const std::string name = std::to_string(key);
      maze_.kinds.push_back({.name = name});
      maze_.keys.push_back({free_cell(scatter_.all_count), key, name, ""});
    }
    lock(door_places());
    return std::move(maze_);
  }

 private:
  void open(Place place) { maze_.tiles[maze_.index(place)] = Tile::floor; }

  template <typename Item>
  Item take_any(std::vector<Item>& items) {
    std::swap(items[random_.below(items.size())], items.back());
    const Item item = items.back();
    items.pop_back();
    return item;
  }

  /// A depth-first maze.
  void carve(Place first, Place last) {
    open(first);
    std::vector<Direction> ways;
    for (std::vector<Place> trail{first}; !trail.empty();) {
      ways.clear();
      for (const Direction way : directions) {
        const Place next = neighbour(neighbour(trail.back(), way), way);
        const bool inside =
            next.x >= first.x && next.y >= first.y && next.x <= last.x && next.y <= last.y;
        if (inside && maze_.tile(next) == Tile::wall) ways.push_back(way);
      }
      if (ways.empty()) {
        trail.pop_back();
        continue;
      }
      const Direction way = take_any(ways);
      open(neighbour(trail.back(), way));
      trail.push_back(neighbour(neighbour(trail.back(), way), way));
      open(trail.back());
    }
  }

  void carve_vault() {
    const int middle = scatter_.side / 2;
    for (const int y : {0, middle}) {
      for (const int x : {0, middle}) carve({x + 1, y + 1}, {x + middle - 1, y + middle - 1});
    }
    for (int y = middle - 1; y <= middle + 1; ++y) {
      for (int x = middle - 1; x <= middle + 1; ++x) {
        open({x, y});
        used_[maze_.index({x, y})] = true;
      }
    }
    maze_.starts = {{middle, middle}};
  }

  void knock_through() {
    for (int y = 1; scatter_.loops > 0 && y < scatter_.side - 1; ++y) {
      for (int x = 1 + y % 2; x < scatter_.side - 1; x += 2) {
        if (random_.chance(scatter_.loops)) open({x, y});
      }
    }
  }

  /// Settles for any cell if dead ends are scarce.
  Place free_cell(bool dead_end) {
    for (int tries = 0;; ++tries) {
      const std::size_t cell = random_.below(maze_.tiles.size());
      const Place place = place_of(maze_, cell);
      const auto ways = std::ranges::count_if(directions, [&](Direction way) {
        return maze_.tile(neighbour(place, way)) != Tile::wall;
      });
      if (maze_.tiles[cell] == Tile::wall || used_[cell]) continue;
      if (dead_end && ways > 1 && tries < 1000) continue;
      used_[cell] = true;
      return place;
    }
  }

  /// Floods on from `frontier`, and calls `enter(place, way in)` to ask whether to pass a cell.
  template <typename Enter>
  void flood(std::vector<Place> frontier, std::vector<bool>& seen, Enter enter) const {
    for (const Place place : frontier) seen[maze_.index(place)] = true;
    for (std::size_t head = 0; head < frontier.size(); ++head) {
      for (const Direction way : directions) {
        const Place next = neighbour(frontier[head], way);
        if (maze_.tile(next) == Tile::wall || seen[maze_.index(next)]) continue;
        seen[maze_.index(next)] = true;
        if (enter(next, way)) frontier.push_back(next);
      }
    }
  }

  std::vector<Place> door_places() {
    std::vector<Place> places;
    if (!scatter_.all_count) {
      while (std::ssize(places) < scatter_.doors) places.push_back(free_cell(false));
      return places;
    }
    std::vector<bool> seen(maze_.tiles.size());
    std::vector<Direction> way_back(maze_.tiles.size());
    flood(maze_.starts, seen, [&](Place place, Direction way) {
      way_back[maze_.index(place)] = opposite(way);
      return true;
    });
    std::vector<Place> on_ways;
    for (const Key& key : maze_.keys) {
      for (Place place = key.place; std::ranges::count(maze_.starts, place) == 0;) {
        if (!used_[maze_.index(place)]) on_ways.push_back(place);
        used_[maze_.index(place)] = true;
        place = neighbour(place, way_back[maze_.index(place)]);
      }
    }
    while (std::ssize(places) < scatter_.doors && !on_ways.empty()) {
      places.push_back(take_any(on_ways));
    }
    return places;
  }

  void lock(const std::vector<Place>& doors) {
    std::vector<bool> seen(maze_.tiles.size());
    std::vector<std::size_t> spare_keys;
    std::vector<Place> doors_met;
    const auto enter = [&](Place place, Direction /*way*/) {
      if (!used_[maze_.index(place)]) return true;
      const auto key = std::ranges::find(maze_.keys, place, &Key::place);
      if (key != maze_.keys.end()) spare_keys.push_back(key->kind);
      if (std::ranges::count(doors, place) == 0) return true;
      doors_met.push_back(place);
      return false;
    };
    for (flood(maze_.starts, seen, enter); !doors_met.empty();) {
      const Place door = take_any(doors_met);
      if (!spare_keys.empty()) {
        const std::size_t kind = take_any(spare_keys);
        maze_.doors.push_back({{door}, kind, maze_.kinds[kind].name, ""});
      }
      flood({door}, seen, enter);
    }
  }

  Scatter scatter_;
  Random random_;
  Maze maze_;
  std::vector<bool> used_;
};

}  // namespace

Maze scattered_maze(const Scatter& scatter) { return Scatterer(scatter).build(); }

}  // namespace wend::testing
