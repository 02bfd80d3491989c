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
  /// Picking up such a key takes away the held keys of the other kinds in the same slot.
  std::string slot{};
  /// Indices of kept kinds. A kind that lists some has no keys: its doors let a walker through
  /// while the doors of any, or all, of those would.
  std::vector<std::size_t> any_of{};
  std::vector<std::size_t> all_of{};
};

/// A walker picks it up by stepping on it. On a door's cell it is in a locked chest.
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

/// The move on to `from` lands on `to`.
struct Warp {
  Place from;
  Place to;
};

/// A walker that arrives on it moves on in its direction.
struct Belt {
  Place place;
  Direction direction = Direction::north;
};

/// Gates that open and shut together, and what works them. A gate blocks only the way in.
struct GateGroup {
  std::string name;
  bool on = false;                ///< before the first step
  std::vector<Place> shut{};      ///< gates that block while the group is off
  std::vector<Place> open{};      ///< gates that block while it is on
  std::vector<Place> switches{};  ///< a walker that enters one flips the group
  std::vector<Place> sets{};      ///< ... turns it on
  std::vector<Place> clears{};    ///< ... turns it off
  bool nearby = false;            ///< those three also work from the next cell, or from a wall
  /// The group is on exactly while enough plates bear a crate or a walker, and has no other
  /// trigger.
  std::vector<Place> plates{};
  std::optional<std::size_t> needs{};  ///< how many plates are enough; default: all
};

/// Play ends as soon as all that is asked for holds at once.
struct Goal {
  bool keys = true;      ///< every key is picked up
  bool doors = false;    ///< every door has been stepped on
  bool exit = false;     ///< a walker stands on an exit
  bool targets = false;  ///< every target bears a crate
  bool kinds = false;    ///< a key of each kind on the map has been picked up
  bool home = false;     ///< each walker stands on its start; it goes with another goal

  friend bool operator==(const Goal&, const Goal&) = default;
};

/// A grid, the things on it and the goal.
/// docs/rules.md gives the meaning of each thing, and `validate` says which may share a cell.
struct Maze {
  static constexpr int max_side = 8192;
  static constexpr std::size_t max_keys = 1024;
  static constexpr std::size_t max_spending_doors = 1024;
  static constexpr std::size_t max_walkers = 8;
  static constexpr std::size_t max_crates = 1024;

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
  std::vector<Place> crates{};
  std::vector<Place> targets{};
  std::vector<Place> pits{};     ///< block walkers until a crate fills them; on a door, water
  std::vector<Place> fragile{};  ///< floor that becomes a pit when the last walker leaves it
  std::vector<Place> ice{};
  std::vector<Belt> belts{};
  std::vector<Warp> warps{};
  std::vector<Place> resets{};  ///< put crates, pits and fragile floor back as they were
  std::vector<GateGroup> gates{};
  std::optional<std::size_t> max_steps{};  ///< no route may be longer
  Route played{};  ///< steps that were taken already: every route begins where they end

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

class Referee;

/// The referee: the rules of a maze, one step at a time. Copy it to keep a position.
/// The maze must outlive it.
class MazeWalk {
 public:
  /// A walker or a crate goes one cell. A step is made of several moves if it pushes or slides.
  struct Move {
    bool crate = false;
    std::size_t index = 0;  ///< of the walker, or into `Maze::crates`
    Place from;
    Place to;     ///< the next cell
    Place lands;  ///< `to`, unless that is a portal or a warp
  };

  explicit MazeWalk(const Maze& maze);
  explicit MazeWalk(Maze&&) = delete;

  /// Takes the step, or changes nothing and says which rule it breaks.
  [[nodiscard]] std::optional<std::string> take(Step step);
  /// Takes steps until the route ends or breaks a rule. It is quicker than `take`, and leaves
  /// `moves` empty.
  Verdict follow(const Route& route);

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
  [[nodiscard]] bool taken(std::size_t key) const;
  [[nodiscard]] int held(std::size_t kind) const;
  [[nodiscard]] bool stepped_on(std::size_t door) const { return stepped_on_[door]; }
  /// Whether the door would let a walker through now.
  [[nodiscard]] bool passable(std::size_t door) const;

  /// The moves of the last step, in order. In a push the crate's comes before the walker's.
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  /// Where each of `Maze::crates` is, unless it fell into a pit.
  [[nodiscard]] const std::vector<std::optional<Place>>& crates() const { return crates_; }
  /// Whether the cell is an open pit now, or fragile floor that is still whole.
  [[nodiscard]] bool is_pit(Place place) const;
  [[nodiscard]] bool is_fragile(Place place) const;
  /// `group` is an index into `Maze::gates`.
  [[nodiscard]] bool is_on(std::size_t group) const;

 private:
  std::optional<std::string> advance(Step step);
  void note_move(Move& move);
  void note_keys_at(Place place);

  const Maze* maze_;
  std::shared_ptr<const Referee> referee_;
  std::vector<std::uint32_t> position_;
  std::vector<Place> walkers_;
  std::vector<std::optional<Place>> crates_;
  std::vector<std::size_t> order_;
  std::vector<bool> stepped_on_;
  std::vector<Move> moves_;
  std::optional<Route> route_;  // kept only if `remainder` needs it
  std::size_t steps_ = 0;
};

/// The route with the fewest steps that meets the goal. The referee has replayed it.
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
  std::string assumed{};  ///< what the ways take for granted about crates, pits and gates, if any
};

/// All doors are open, unless `holding` names the keys held: then only theirs are, and a way may
/// begin or end at another door but not pass it. A pair has one way, or one in each direction if
/// the maze has one-way cells or portals. Throws `Error` for a maze with ice, belts or warps.
[[nodiscard]] Distances distances(const Maze& maze,
                                  const std::optional<std::vector<std::string>>& holding = {},
                                  const Limits& limits = {});

}  // namespace wend
