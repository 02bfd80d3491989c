#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "support/board_levels.hpp"

namespace wend::testing {
namespace {

class DungeonBuilder {
 public:
  explicit DungeonBuilder(const DungeonRecipe& recipe) : recipe_(recipe), random_(recipe.seed) {
    maze_.width = maze_.height = pitch * recipe.rooms + 1;
    maze_.tiles.resize(static_cast<std::size_t>(maze_.width) * maze_.height);
    maze_.goal = {.keys = recipe.collect_keys, .exit = true};
  }

  Maze build() && {
    grow_tree();
    std::vector<std::size_t> barred;
    for (std::size_t room = 3; room < rooms_.size(); ++room) barred.push_back(room);
    random_.shuffle(barred);
    // The way to the exit gets its share first, so that most locks matter.
    const std::size_t last = std::ranges::max_element(rooms_, {}, &Room::depth) - rooms_.begin();
    std::vector<bool> on_way(rooms_.size());
    for (std::size_t room = last; room > 0; room = rooms_[room].parent) {
      on_way[room] = random_.chance(0.6);
    }
    std::vector<std::size_t> first;
    std::ranges::copy_if(barred, std::back_inserter(first),
                         [&](auto room) { return on_way[room]; });
    barred.insert(barred.end(), first.begin(), first.end());
    std::vector<int> locks(recipe_.keys + recipe_.switches + recipe_.crates);
    for (std::size_t lock = 0; lock < locks.size(); ++lock) locks[lock] = static_cast<int>(lock);
    random_.shuffle(locks);
    for (const int lock : locks) {
      while (!bar(barred.back(), lock)) barred.pop_back();
      barred.pop_back();
    }
    add_loops();
    for (const Room& room : rooms_) {
      if (room.has_crate && recipe_.baffles) add_baffles(room);
    }
    maze_.starts = {spot(rooms_.front())};
    maze_.exits = {spot(rooms_[last])};
    for (Room& room : rooms_) {
      for (int pillar = 0; pillar < 2 && !room.has_crate; ++pillar) set(spot(room), Tile::wall);
    }
    return std::move(maze_);
  }

 private:
  static constexpr int pitch = 9;

  struct Room {
    Place at;  // counted in rooms
    std::size_t parent = 0;
    Place doorway;  // from the parent
    std::vector<Place> spots;
    int depth = 0;
    bool barred = false;
    bool has_crate = false;
  };

  void set(Place place, Tile tile) { maze_.tiles[maze_.index(place)] = tile; }

  Place spot(Room& room) {
    const Place last = room.spots.back();
    room.spots.pop_back();
    return last;
  }

  Place open_doorway(Place room, Direction direction) {
    const Place corner = std::max(room, neighbour(room, direction));
    const int along = random_.between(3, pitch - 3);
    const bool across_x = direction == Direction::east || direction == Direction::west;
    const Place doorway{pitch * corner.x + (across_x ? 0 : along),
                        pitch * corner.y + (across_x ? along : 0)};
    set(doorway, Tile::floor);
    return doorway;
  }

  void add_room(Place at, std::size_t parent, Place doorway) {
    Room room{at, parent, doorway};
    if (!rooms_.empty()) room.depth = rooms_[parent].depth + 1;
    for (int y = 1; y < pitch; ++y) {
      for (int x = 1; x < pitch; ++x) {
        const Place place{pitch * at.x + x, pitch * at.y + y};
        set(place, Tile::floor);
        if (std::min(x, y) > 2 && std::max(x, y) < pitch - 2) room.spots.push_back(place);
      }
    }
    random_.shuffle(room.spots);
    rooms_.push_back(room);
  }

  [[nodiscard]] std::size_t room_at(Place at) const {
    return std::ranges::find(rooms_, at, &Room::at) - rooms_.begin();
  }

  /// Mostly from the newest room, so that there are long passages as well as branches.
  void grow_tree() {
    const int side = recipe_.rooms;
    add_room({random_.between(0, side - 1), random_.between(0, side - 1)}, 0, {});
    while (std::ssize(rooms_) < side * side) {
      const std::size_t from =
          random_.chance(0.85) ? rooms_.size() - 1 : random_.below(rooms_.size());
      const Direction direction = directions[random_.below(4)];
      const Place to = neighbour(rooms_[from].at, direction);
      if (std::min(to.x, to.y) < 0 || std::max(to.x, to.y) >= side) continue;
      if (room_at(to) == rooms_.size())
        add_room(to, from, open_doorway(rooms_[from].at, direction));
    }
  }

  Room& earlier_room(std::size_t room) {
    while (true) {
      Room& earlier = rooms_[room - 1 - random_.below(std::min<std::size_t>(room, 40))];
      if (!earlier.has_crate || random_.chance(0.1)) return earlier;
    }
  }

  bool bar(std::size_t index, int lock) {
    if (rooms_[index].barred) return false;
    const Place doorway = rooms_[index].doorway;
    const std::string name = std::to_string(lock);
    if (lock < recipe_.keys) {
      maze_.kinds.push_back({name});
      maze_.keys.push_back({spot(earlier_room(index)), maze_.kinds.size() - 1, name});
      maze_.doors.push_back({{doorway}, maze_.kinds.size() - 1, name});
    } else if (lock < recipe_.keys + recipe_.switches) {
      Room& room = earlier_room(index);
      maze_.gates.push_back({.name = name, .shut = {doorway}, .switches = {spot(room)}});
      add_opposite_gate(index, room);
    } else {
      Room& room = lock % 2 == 0 ? rooms_[rooms_[index].parent] : earlier_room(index);
      if (room.has_crate) return false;
      room.has_crate = true;
      maze_.crates.push_back(spot(room));
      if (lock % 2 == 0) {
        maze_.pits.push_back(doorway);
      } else {
        maze_.gates.push_back({.name = name, .shut = {doorway}, .plates = {spot(room)}});
      }
    }
    return rooms_[index].barred = true;
  }

  /// The switch shuts a dead end as it opens the way on.
  void add_opposite_gate(std::size_t before, const Room& with_switch) {
    for (std::size_t index = before - 1; index > 0; --index) {
      Room& room = rooms_[index];
      const bool dead_end = std::ranges::count(rooms_, index, &Room::parent) == 0;
      if (!dead_end || room.barred || &room == &with_switch) continue;
      room.barred = true;
      maze_.gates.back().open.push_back(room.doorway);
      return;
    }
  }

  /// Nobody can stand where it would take to push a crate out.
  void add_baffles(const Room& room) {
    for (int along = 1; along < pitch; ++along) {
      const std::array<std::pair<Place, Place>, 4> sides{{{{along, 0}, {along, 2}},
                                                          {{along, pitch}, {along, pitch - 2}},
                                                          {{0, along}, {2, along}},
                                                          {{pitch, along}, {pitch - 2, along}}}};
      const auto on_map = [&](Place at) {
        return Place{pitch * room.at.x + at.x, pitch * room.at.y + at.y};
      };
      for (const auto& [doorway, baffle] : sides) {
        const bool pit = std::ranges::count(maze_.pits, on_map(doorway)) > 0;
        if (maze_.tile(on_map(doorway)) == Tile::floor && !pit) set(on_map(baffle), Tile::wall);
      }
    }
  }

  /// Only between rooms behind the same locks, so that none can be walked round.
  void add_loops() {
    const auto zone = [&](std::size_t room) {
      while (room > 0 && !rooms_[room].barred) room = rooms_[room].parent;
      return room;
    };
    for (int left = recipe_.loops, tries = 1000; left > 0 && tries > 0; --tries) {
      const std::size_t from = random_.below(rooms_.size());
      const Direction direction = directions[random_.below(4)];
      const std::size_t to = room_at(neighbour(rooms_[from].at, direction));
      if (to == rooms_.size() || zone(to) != zone(from)) continue;
      if (rooms_[to].parent == from || rooms_[from].parent == to) continue;
      open_doorway(rooms_[from].at, direction);
      --left;
    }
  }

  const DungeonRecipe& recipe_;
  Random random_;
  Maze maze_;
  std::vector<Room> rooms_;
};

}  // namespace

Maze dungeon(const DungeonRecipe& recipe) { return DungeonBuilder(recipe).build(); }

}  // namespace wend::testing
