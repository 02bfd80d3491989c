// Mazes with keys and doors: the model, its referee, and the questions that can be asked of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wend/core.hpp"

namespace wend {

/// The ground of a cell. A one-way cell is entered and left only in its direction.
enum class Tile : std::uint8_t { wall, floor, only_north, only_east, only_south, only_west };

/// The rules that some keys and their doors share.
struct KeyKind {
  std::string name;
  int needs = 1;        ///< how many keys a door wants
  bool spent = false;   ///< a door takes its keys, and then stays open
  bool nearby = false;  ///< also picked up from the next cell, so it may sit in a wall
  int in_hand = 0;      ///< how many are held before the first step
};

/// A walker picks it up by stepping on it.
struct Key {
  Place place;
  std::size_t kind = 0;  ///< an index into `Maze::kinds`
  std::string name;      ///< as the map shows it: "a"
  std::string id;        ///< the editor's id for the object, if any
};

/// It lets a walker through once enough keys of its kind are held.
struct Door {
  std::vector<Place> cells;  ///< a step on any of them opens all
  std::size_t kind = 0;      ///< an index into `Maze::kinds`
  std::string name;          ///< as the map shows it: "A"
  std::string id;            ///< the editor's id for the object, if any
};

/// The step on to either end lands on the other.
struct Portal {
  Place first;
  Place second;
};

/// Play ends as soon as all that is asked for holds at once.
struct Goal {
  bool keys = true;    ///< every key is picked up
  bool doors = false;  ///< every door has been stepped on
  bool exit = false;   ///< a walker stands on an exit

  friend bool operator==(const Goal&, const Goal&) = default;
};

/// A grid, the things on it and the goal.
/// A cell holds at most one key, door or portal, and a walker does not start on a door.
struct Maze {
  static constexpr int max_side = 8192;
  static constexpr std::size_t max_keys = 128;
  static constexpr std::size_t max_spending_doors = 128;
  static constexpr std::size_t max_walkers = 8;

  int width = 0;
  int height = 0;
  Place origin;               ///< the top left cell; an editor's map need not begin at 0,0
  std::vector<Tile> tiles;    ///< row by row
  std::vector<Place> starts;  ///< one for each walker
  std::vector<Place> exits;
  std::vector<KeyKind> kinds;
  std::vector<Key> keys;
  std::vector<Door> doors;
  std::vector<Portal> portals;
  Goal goal;

  [[nodiscard]] bool contains(Place place) const {
    return place.x >= origin.x && place.x < origin.x + width && place.y >= origin.y &&
           place.y < origin.y + height;
  }
  /// The index in `tiles` of a place inside the map.
  [[nodiscard]] std::size_t index(Place place) const {
    return static_cast<std::size_t>(place.y - origin.y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(place.x - origin.x);
  }
  /// Outside the map is wall.
  [[nodiscard]] Tile tile(Place place) const {
    return contains(place) ? tiles[index(place)] : Tile::wall;
  }
};

/// Throws `Error` if the maze is past a limit or contradicts itself. So do the functions below.
void validate(const Maze& maze);

/// Walls up the open 3x3 square round the one start and puts a walker on each corner.
/// A maze with several walkers stays as it is.
[[nodiscard]] Maze split(Maze maze);

/// The referee: the rules of a maze, one step at a time. Copy it to keep a position.
/// The maze must outlive it.
class MazeWalk {
 public:
  explicit MazeWalk(const Maze& maze);
  explicit MazeWalk(Maze&&) = delete;

  /// Takes the step, or changes nothing and says which rule it breaks.
  [[nodiscard]] std::optional<std::string> take(Step step);

  [[nodiscard]] bool goal_met() const;
  /// What the goal still lacks, in words; empty once it is met.
  [[nodiscard]] std::string missing() const;
  /// What is left to play, as a maze of its own that starts from this position.
  [[nodiscard]] Maze remainder() const;

  [[nodiscard]] std::size_t steps() const { return steps_; }
  [[nodiscard]] const std::vector<Place>& walkers() const { return walkers_; }
  /// Indices into `Maze::keys`, in the order they were picked up.
  [[nodiscard]] const std::vector<std::size_t>& order() const { return order_; }
  /// `key`, `kind` and `door` are indices into the maze's `keys`, `kinds` and `doors`.
  [[nodiscard]] bool taken(std::size_t key) const { return taken_[key]; }
  [[nodiscard]] int held(std::size_t kind) const { return held_[kind]; }
  [[nodiscard]] bool stepped_on(std::size_t door) const { return stepped_on_[door]; }
  /// Whether the door would let a walker through now.
  [[nodiscard]] bool passable(std::size_t door) const;

 private:
  struct Lookup;
  void pick_up_at(Place place);
  [[nodiscard]] bool on_exit() const;

  const Maze* maze_;
  std::shared_ptr<const Lookup> lookup_;
  std::vector<Place> walkers_;
  std::vector<std::size_t> order_;
  std::vector<bool> taken_;
  std::vector<bool> stepped_on_;
  std::vector<int> held_;
  std::size_t doors_stepped_on_ = 0;
  std::size_t steps_ = 0;
};

/// The route with the fewest steps that meets the goal.
[[nodiscard]] Solution solve(const Maze& maze, const Limits& limits = {});

/// Replays a route. It does not look for a shorter one.
[[nodiscard]] Verdict check(const Maze& maze, const Route& route);

/// The keys that a route picks up, in order, as indices into `Maze::keys`.
[[nodiscard]] std::vector<std::size_t> key_order(const Maze& maze, const Route& route);

/// The best route that takes the keys in a given order.
struct OrderVerdict {
  struct Leg {
    std::string to;  ///< a key's name, or what else the goal asks for after the last key
    std::size_t steps = 0;
  };
  Status status = Status::stopped;  ///< `unsolvable`: no route follows the order to the goal
  Route route;                      ///< as far as the order can be followed
  std::vector<Leg> legs;
  std::string reason;  ///< the first leg that is blocked and by what, or what is still missing
};

/// `order` holds the names of keys. Only if no route takes them in just that order may a key that
/// lies on a shortest way to an earlier one be picked up in passing; its own leg then has no steps.
/// Throws `Error` if the maze has no key of such a name.
[[nodiscard]] OrderVerdict check_order(const Maze& maze, const std::vector<std::string>& order,
                                       const Limits& limits = {});

/// The shortest ways between starts, keys, doors and exits.
struct Distances {
  struct Landmark {
    enum class Type : std::uint8_t { start, key, door, exit };
    Type type = Type::start;
    std::size_t index = 0;  ///< into the maze's list of that type
    std::string name;
    Place place;
  };
  struct Way {
    std::size_t from = 0;  ///< an index into `landmarks`
    std::size_t to = 0;    ///< an index into `landmarks`
    Place start;           ///< of the route: a wide door or a button has several cells
    Route route;
    std::vector<std::size_t> doors;  ///< passed on the way, in order; indices into `Maze::doors`
    std::vector<std::size_t> keys;   ///< passed on the way, in order; indices into `Maze::keys`
  };
  Status status = Status::stopped;
  std::string reason;  ///< which limit was reached
  std::vector<Landmark> landmarks;
  std::vector<Way> ways;  ///< pairs with no way are left out
};

/// All doors are open, unless `holding` names the keys held: then only theirs are, and a way may
/// begin or end at another door but not pass it. A pair has one way, or one in each direction if
/// the maze has one-way cells or portals.
[[nodiscard]] Distances distances(const Maze& maze,
                                  const std::optional<std::vector<std::string>>& holding = {},
                                  const Limits& limits = {});

}  // namespace wend
