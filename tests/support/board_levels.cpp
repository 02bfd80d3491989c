#include "support/board_levels.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "maze/tiles.hpp"

namespace wend::testing {
namespace {

class BoardDealer {
 public:
  explicit BoardDealer(Random& random) : random_(random) {}

  Maze deal() && {
    const int walkers = random_.chance(0.8) ? 1 : 2;
    lay_ground(walkers);
    if (ground_.size() < 6) return {};
    for (int walker = 0; walker < walkers; ++walker) maze_.starts.push_back(place());
    maze_.exits = places(1, 2);
    maze_.goal = {.keys = false, .exit = true};
    constexpr std::array families{
        &BoardDealer::add_keys,     &BoardDealer::add_keys,    &BoardDealer::add_targets,
        &BoardDealer::add_pits,     &BoardDealer::add_fragile, &BoardDealer::add_slides,
        &BoardDealer::add_switches, &BoardDealer::add_plates,  &BoardDealer::add_teleports,
        &BoardDealer::add_slots,    &BoardDealer::add_switches};
    for (int count = random_.between(1, 4); count > 0; --count) {
      (this->*families[random_.below(families.size())])();
    }
    if (walkers == 1 && random_.chance(0.15)) maze_.resets = places(1, 1);
    maze_.goal.keys = random_.chance(0.25);
    maze_.goal.doors = random_.chance(0.1);
    maze_.goal.kinds = random_.chance(0.15);
    maze_.goal.exit = random_.chance(0.8);
    maze_.goal.home = !maze_.goal.exit && random_.chance(0.4);
    return std::move(maze_);
  }

 private:
  void lay_ground(int walkers) {
    maze_.width = random_.between(4, walkers == 1 ? 8 : 5);
    maze_.height = random_.between(3, walkers == 1 ? 5 : 3);
    maze_.origin = {random_.between(-2, 2), random_.between(-2, 2)};
    const double walls = 0.1 * random_.between(0, 3);
    const double one_ways = random_.chance(0.2) ? 0.08 : 0;
    const int divide = random_.chance(0.6) ? random_.between(1, maze_.width - 2) : -1;
    const int gap = random_.between(0, maze_.height - 1);
    for (int cell = 0; cell < maze_.width * maze_.height; ++cell) {
      const bool in_divide = cell % maze_.width == divide;
      Tile tile = Tile::floor;
      if (in_divide ? cell / maze_.width != gap : random_.chance(walls)) {
        tile = Tile::wall;
      } else if (random_.chance(one_ways)) {
        tile = one_way_tile(directions[random_.below(4)]);
      }
      maze_.tiles.push_back(tile);
      if (tile == Tile::wall) continue;
      ground_.push_back(place_of(maze_, cell));
      (in_divide ? gaps_ : free_).push_back(ground_.back());
    }
    random_.shuffle(free_);
  }

  /// Now and then on top of something else.
  Place place() {
    if (free_.empty() || random_.chance(0.08)) return ground_[random_.below(ground_.size())];
    const Place last = free_.back();
    free_.pop_back();
    return last;
  }

  std::vector<Place> places(int least, int most) {
    std::vector<Place> some(random_.between(least, most));
    for (Place& one : some) one = place();
    return some;
  }

  /// Where it matters, if that place is still free.
  std::vector<Place> barriers(int least, int most) {
    std::vector<Place> some = places(least, most);
    if (!some.empty() && !gaps_.empty()) some.front() = std::exchange(gaps_, {}).front();
    return some;
  }

  std::size_t add_kind(KeyKind kind, int keys) {
    const std::size_t index = maze_.kinds.size();
    kind.name = static_cast<char>('a' + index);
    maze_.kinds.push_back(kind);
    for (const Place key : places(keys, keys)) maze_.keys.push_back({key, index, kind.name});
    for (const Place door : barriers(0, 2)) {
      maze_.doors.push_back({{door}, index, {static_cast<char>('A' + index)}});
    }
    return index;
  }

  void add_keys() {
    const int needs = random_.chance(0.15) ? 2 : 1;
    add_kind({"", needs, random_.chance(0.4), random_.chance(0.15), random_.chance(0.1) ? 1 : 0},
             needs + random_.between(0, 1));
    if (!maze_.doors.empty() && random_.chance(0.2)) {
      maze_.keys.back().place = maze_.doors[random_.below(maze_.doors.size())].cells.front();
    }
  }

  void add_slots() {
    const std::string slot = random_.chance(0.7) ? "coat" : "";
    const std::vector parts{add_kind({.slot = slot}, 1), add_kind({.slot = slot}, 1)};
    if (random_.chance(0.5)) return;
    add_kind(random_.chance(0.6) ? KeyKind{.any_of = parts} : KeyKind{.all_of = parts}, 0);
  }

  void add_crates(int least) {
    for (const Place crate : places(least, 2)) {
      if (maze_.crates.size() < (maze_.starts.size() == 1 ? 3 : 2)) maze_.crates.push_back(crate);
    }
  }

  void add_targets() {
    add_crates(1);
    maze_.targets = places(1, static_cast<int>(maze_.crates.size()));
    maze_.goal.targets = true;
  }

  void add_pits() {
    add_crates(1);
    for (const Place pit : barriers(1, 2)) maze_.pits.push_back(pit);
    if (random_.chance(0.6)) return;
    maze_.doors.push_back({{maze_.pits.back()}, add_kind({}, 1), "water"});
  }

  void add_fragile() {
    for (const Place cell : barriers(1, 3)) maze_.fragile.push_back(cell);
    if (random_.chance(0.3)) add_crates(1);
  }

  void add_slides() {
    if (random_.chance(0.7)) maze_.ice = places(2, 6);
    for (const Place belt : places(0, 3))
      maze_.belts.push_back({belt, directions[random_.below(4)]});
    if (random_.chance(0.3)) add_crates(1);
  }

  void add_teleports() {
    if (random_.chance(0.5)) maze_.portals.push_back({place(), place()});
    if (random_.chance(0.6)) maze_.warps.push_back({place(), place()});
  }

  GateGroup& add_gates() {
    GateGroup group{std::string{static_cast<char>('p' + maze_.gates.size())}};
    group.shut = barriers(1, 2);
    group.open = places(0, 2);
    if (random_.chance(0.25)) std::swap(group.shut, group.open);
    return maze_.gates.emplace_back(group);
  }

  void add_switches() {
    GateGroup& group = add_gates();
    group.on = random_.chance(0.2);
    group.nearby = random_.chance(0.15);
    if (random_.chance(0.6)) {
      group.switches = places(1, 2);
    } else {
      group.sets = places(1, 1);
      group.clears = places(0, 1);
    }
  }

  void add_plates() {
    GateGroup& group = add_gates();
    group.plates = places(1, 2);
    if (random_.chance(0.3)) group.needs = 1;
    add_crates(maze_.starts.size() == 1 ? 1 : 0);
  }

  Random& random_;
  Maze maze_;
  std::vector<Place> ground_;
  std::vector<Place> free_;
  std::vector<Place> gaps_;
};

}  // namespace

Maze random_board_level(std::uint64_t seed) {
  Random random(seed);
  while (true) {
    Maze maze = BoardDealer(random).deal();
    try {
      if (!MazeWalk(maze).goal_met()) return maze;
    } catch (const Error&) {
      continue;  // things share a cell that cannot
    }
  }
}

}  // namespace wend::testing
