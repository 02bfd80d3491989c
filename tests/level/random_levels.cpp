#include "level/random_levels.hpp"

#include <string_view>

#include "core/random.hpp"
#include "maze/tiles.hpp"
#include "support/mazes.hpp"

namespace wend::testing {
namespace {

class LevelDealer {
 public:
  explicit LevelDealer(std::uint64_t seed) : random_(seed) {}

  Maze deal() && {
    const int walkers = random_.chance(0.75) ? 1 : (random_.chance(0.85) ? 2 : 3);
    lay_ground(walkers);
    for (int i = 0; i < walkers; ++i) maze_.starts.push_back(free_place());
    for (int kinds = random_.between(1, walkers == 1 ? 4 : 2); kinds > 0; --kinds) add_kind();
    for (int i = random_.chance(0.25) ? random_.between(1, 2) : 0; i > 0 && free_.size() > 1; --i) {
      maze_.portals.push_back({free_place(), free_place()});
    }
    if (!maze_.portals.empty() && random_.chance(0.1)) maze_.starts[0] = maze_.portals[0].first;
    for (int i = random_.between(1, 2); i > 0; --i) {  // on top of anything
      maze_.exits.push_back(ground_[random_.below(ground_.size())]);
    }
    const int goal = random_.chance(0.4) ? 4 : random_.between(1, 7);
    maze_.goal = {(goal & 1) != 0, (goal & 2) != 0, (goal & 4) != 0};
    return std::move(maze_);
  }

 private:
  void lay_ground(int walkers) {
    maze_.width = random_.between(4, walkers == 1 ? 9 : 7 - walkers);
    maze_.height = random_.between(2, walkers == 1 ? 5 : 3);
    maze_.origin = {random_.between(-3, 3), random_.between(-3, 3)};
    const double walls = 0.1 * random_.between(0, 3);
    const double one_ways = random_.chance(0.35) ? 0.1 : 0;
    const bool comb = random_.chance(0.5);  // corridors, in which doors matter
    for (int cell = 0; cell < maze_.width * maze_.height; ++cell) {
      const int x = cell % maze_.width;
      const int y = cell / maze_.width;
      Tile tile = Tile::floor;
      if (y > 0 && random_.chance(comb ? (x % 2 == 1 ? 0.9 : 0) : walls)) {
        tile = Tile::wall;
      } else if (random_.chance(one_ways)) {
        tile = one_way_tile(directions[random_.below(4)]);
      }
      maze_.tiles.push_back(tile);
      (tile == Tile::wall ? walls_ : ground_).push_back(place_of(maze_, cell));
    }
    free_ = ground_;
    random_.shuffle(free_);
    random_.shuffle(walls_);
  }

  void add_kind() {
    const std::size_t kind = maze_.kinds.size();
    const std::string name{static_cast<char>('a' + kind)};
    const KeyKind rules{name, random_.chance(0.25) ? 2 : 1, random_.chance(0.5),
                        random_.chance(0.2), random_.chance(0.15) ? 1 : 0};
    maze_.kinds.push_back(rules);
    for (int keys = rules.needs + random_.between(0, 1); keys > 0 && !free_.empty(); --keys) {
      const bool in_wall = rules.nearby && !walls_.empty() && random_.chance(0.6);
      maze_.keys.push_back({in_wall ? take_last(walls_) : free_place(), kind, name, ""});
    }
    for (int doors = random_.between(0, 3); doors > 0 && !free_.empty(); --doors) {
      Door door{{free_place()}, kind, {static_cast<char>('A' + kind)}, ""};
      const Place beside = neighbour(door.cells[0], directions[random_.below(4)]);
      if (random_.chance(0.3) && std::erase(free_, beside) > 0) door.cells.push_back(beside);
      maze_.doors.push_back(door);
    }
  }

  static Place take_last(std::vector<Place>& places) {
    const Place place = places.back();
    places.pop_back();
    return place;
  }
  Place free_place() { return take_last(free_); }

  Random random_;
  Maze maze_;
  std::vector<Place> ground_;
  std::vector<Place> free_;
  std::vector<Place> walls_;
};

}  // namespace

Maze random_level(std::uint64_t seed) { return LevelDealer(seed).deal(); }

Maze level_of(const std::vector<std::string>& rows) {
  constexpr std::string_view arrows = "^>v<";
  std::vector<std::string> plain = rows;
  for (std::string& row : plain) {
    for (char& symbol : row) {
      if (arrows.find(symbol) != std::string_view::npos) symbol = '.';
      if (symbol == '$') symbol = '>';
      if (symbol == '=') symbol = 'C';
    }
  }
  Maze maze = maze_of(plain);
  maze.kinds['k' - 'a'].spent = true;
  maze.kinds['c' - 'a'].needs = 2;
  maze.kinds['b' - 'a'].nearby = true;
  for (Door& door : maze.doors) {
    if (door.name == "D") door.kind = 'k' - 'a';
  }
  std::vector<Place> portal_ends;
  for (std::size_t cell = 0; cell < maze.tiles.size(); ++cell) {
    const Place place = place_of(maze, cell);
    const char symbol = rows[place.y][place.x];
    if (symbol == '1') portal_ends.push_back(place);
    if (symbol == 'b') maze.tiles[cell] = Tile::wall;
    if (const auto arrow = arrows.find(symbol); arrow != std::string_view::npos) {
      maze.tiles[cell] = one_way_tile(directions[arrow]);
    }
  }
  if (!portal_ends.empty()) maze.portals.push_back({portal_ends[0], portal_ends[1]});
  return maze;
}

}  // namespace wend::testing
