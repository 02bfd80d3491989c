// The rules of a maze, as a function from a position and a step to the next position. `MazeWalk`
// is its public face.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "maze/fixtures.hpp"
#include "maze/position.hpp"
#include "wend/maze.hpp"

namespace wend {

/// The rule that a step would break.
struct Refusal {
  enum class Cause : std::uint8_t {
    outside,
    wall,
    one_way,
    gate,  ///< `index` is its group
    pit,
    door,  ///< `index` is the door
    endless,
    // These stop only what slides or is pushed.
    crate,
    walker,
    key,  ///< `index` is the key
    teleport,
    reset,
  };
  Cause cause = Cause::wall;
  Place place;
  std::size_t index = 0;
  bool of_crate = false;  ///< it is the crate in front of the walker that cannot move
};

class Referee {
 public:
  using Cell = std::uint32_t;  ///< an index into `Maze::tiles`
  using Moves = std::vector<MazeWalk::Move>;
  /// What a pit or fragile floor is now.
  enum class Hole : std::uint8_t { fragile, pit, filled };

  /// The maze must outlive it. Throws `Error` if `Maze::played` breaks a rule.
  explicit Referee(const Maze& maze);
  explicit Referee(Maze&&) = delete;

  [[nodiscard]] const Maze& maze() const { return maze_; }
  [[nodiscard]] const Fixtures& fixtures() const { return fixtures_; }
  /// As the map shows it, and after `Maze::played`.
  [[nodiscard]] const Position& as_drawn() const { return as_drawn_; }
  [[nodiscard]] const Position& start() const { return start_; }

  /// Takes the step or changes nothing. The caller counts steps, and stops once the goal is met.
  /// `moves` gets what moved, with no `index` for a crate.
  std::optional<Refusal> step(Position& position, Step step, Moves* moves = nullptr) const;
  [[nodiscard]] bool goal_met(PositionView position) const;

  [[nodiscard]] Cell walker(PositionView position, std::size_t walker) const {
    return walkers_[walker].of(position);
  }
  /// Crates are alike, so they are listed by cell. Those that are gone come last, as `no_cell()`.
  [[nodiscard]] Cell crate(PositionView position, std::size_t rank) const {
    return crates_[rank].of(position);
  }
  [[nodiscard]] Cell no_cell() const { return static_cast<Cell>(maze_.tiles.size()); }
  [[nodiscard]] bool has_crate(PositionView position, Cell cell) const;
  [[nodiscard]] bool has_walker(PositionView position, Cell cell) const;
  [[nodiscard]] bool taken(PositionView position, std::size_t key) const {
    return taken_[key].of(position) != 0;
  }
  [[nodiscard]] std::uint32_t held(PositionView position, std::size_t kind) const {
    return held_[kind].of(position);
  }
  /// Known only of doors that spend keys or that the goal counts.
  [[nodiscard]] bool stepped_on(PositionView position, std::size_t door) const {
    return stepped_on_[door].of(position) != 0;
  }
  /// Whether the keys held would open a door of the kind.
  [[nodiscard]] bool unlocks(PositionView position, std::size_t kind) const;
  [[nodiscard]] bool must_pay(PositionView position, std::size_t door) const;
  [[nodiscard]] bool passable(PositionView position, std::size_t door) const;
  [[nodiscard]] bool kind_found(PositionView position, std::size_t kind) const;
  [[nodiscard]] bool is_on(PositionView position, std::size_t group) const;
  [[nodiscard]] std::optional<Hole> hole_at(PositionView position, Cell cell) const;

  /// For a search that knows that the walker can get there with nothing else changed.
  void put_walker(Position& position, std::size_t walker, Cell cell) const {
    walkers_[walker].set(position, cell);
  }

 private:
  class Turn;
  friend class BareFloor;

  void lay_out();
  void restore_board(Position& position) const;
  void pick_up(Position& position, std::size_t key) const;
  void step_on(Position& position, std::size_t door) const;

  const Maze& maze_;
  Fixtures fixtures_;
  std::vector<Field> walkers_;
  std::vector<Field> crates_;
  std::vector<Field> taken_;
  std::vector<Field> held_;
  std::vector<Field> stepped_on_;
  std::vector<Field> holes_;
  std::vector<Field> groups_on_;
  Field chores_;  // how many of the keys, kinds and doors that the goal counts are left
  Position as_drawn_;
  Position start_;
};

}  // namespace wend
