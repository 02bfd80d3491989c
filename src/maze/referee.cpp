// The rules of a maze, as plainly as they can be put. The fast engines state the rules that they
// support a second time, in their own terms, so a replay here is an independent check.
#include "maze/referee.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "maze/tiles.hpp"

namespace wend {

/// One step: a walker's first move, and all the moves that follow from it.
class Referee::Turn {
 public:
  Turn(const Referee& referee, Position& position, std::size_t walker, Moves* moves)
      : referee_(referee),
        maze_(referee.maze_),
        fixtures_(referee.fixtures_),
        position_(position),
        walker_(walker),
        here_(place_of(maze_, referee.walker(position, walker))),
        moves_(moves) {}

  std::optional<Refusal> play(Direction direction) {
    if (auto refusal = bars_walker(direction)) return refusal;
    if (referee_.has_crate(position_, cell(neighbour(here_, direction)))) return push(direction);
    if (maze_.ice.empty() && maze_.belts.empty()) {
      move_walker(direction);
      return std::nullopt;
    }
    const Position before = position_;
    const Place entered = neighbour(here_, direction);
    if (slide(direction)) return std::nullopt;
    position_ = before;
    return Refusal{Cause::endless, entered};
  }

 private:
  using Cause = Refusal::Cause;
  using Type = Fixture::Type;

  [[nodiscard]] Cell cell(Place place) const { return static_cast<Cell>(maze_.index(place)); }

  /// What stops walkers and crates alike.
  [[nodiscard]] std::optional<Refusal> bars_all(Place from, Direction direction) const {
    const Place to = neighbour(from, direction);
    if (!maze_.contains(to)) return Refusal{Cause::outside, to};
    if (maze_.tile(to) == Tile::wall) return Refusal{Cause::wall, to};
    if (!allows(maze_.tile(from), direction)) return Refusal{Cause::one_way, from};
    if (!allows(maze_.tile(to), direction)) return Refusal{Cause::one_way, to};
    for (const Fixture& gate : fixtures_.at(cell(to))) {
      if (gate.type != Type::shut_gate && gate.type != Type::open_gate) continue;
      if (referee_.is_on(position_, gate.index) == (gate.type == Type::open_gate)) {
        return Refusal{Cause::gate, to, gate.index};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Refusal> bars_walker(Direction direction) const {
    if (auto refusal = bars_all(here_, direction)) return refusal;
    const Place to = neighbour(here_, direction);
    const std::optional<Hole> hole = referee_.hole_at(position_, cell(to));
    const Fixture* door = fixtures_.find(cell(to), Type::door);
    if (door == nullptr && hole == Hole::pit) return Refusal{Cause::pit, to};
    if (door != nullptr && hole != Hole::filled && !referee_.passable(position_, door->index)) {
      return Refusal{Cause::door, to, door->index};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Refusal> bars_crate(Place from, Direction direction) const {
    if (auto refusal = bars_all(from, direction)) return refusal;
    const Place to = neighbour(from, direction);
    if (referee_.has_crate(position_, cell(to))) return Refusal{Cause::crate, to};
    if (referee_.has_walker(position_, cell(to))) return Refusal{Cause::walker, to};
    const bool is_hole = referee_.hole_at(position_, cell(to)).has_value();
    for (const auto [at, type, index] : fixtures_.at(cell(to))) {
      if (type == Type::key && maze_.keys[index].place == to && !referee_.taken(position_, index)) {
        return Refusal{Cause::key, to, index};
      }
      if (type == Type::door && !is_hole &&
          (!referee_.passable(position_, index) || referee_.must_pay(position_, index))) {
        return Refusal{Cause::door, to, index};
      }
      if (type == Type::teleport || type == Type::warp_end) return Refusal{Cause::teleport, to};
      if (type == Type::reset) return Refusal{Cause::reset, to};
    }
    return std::nullopt;
  }

  std::optional<Refusal> push(Direction direction) {
    Place crate = neighbour(here_, direction);
    if (auto refusal = bars_crate(crate, direction)) {
      refusal->of_crate = true;
      return refusal;
    }
    bool slides = move_crate(crate, direction);
    move_walker(direction);
    while (slides && !bars_crate(crate, direction)) slides = move_crate(crate, direction);
    return std::nullopt;
  }

  /// Moves the walker until it comes to rest, or returns false if it never would. Brent's method
  /// finds the cycle: it compares each move with the last one whose number was a power of two.
  bool slide(Direction direction) {
    Position seen;
    Direction seen_going = direction;
    for (std::size_t count = 1;; ++count) {
      move_walker(direction);
      if (const Fixture* belt = fixtures_.find(cell(here_), Type::belt)) {
        direction = static_cast<Direction>(belt->index);
      } else if (fixtures_.find(cell(here_), Type::ice) == nullptr) {
        return true;
      }
      if (bars_walker(direction)) return true;
      if (referee_.has_crate(position_, cell(neighbour(here_, direction)))) return true;
      if (direction == seen_going && position_ == seen) return false;
      if (std::has_single_bit(count)) {
        seen = position_;
        seen_going = direction;
      }
    }
  }

  void move_walker(Direction direction) {
    const Place from = here_;
    const Place to = neighbour(from, direction);
    const Fixture* teleport = fixtures_.find(cell(to), Type::teleport);
    here_ = teleport != nullptr ? place_of(maze_, teleport->index) : to;
    referee_.put_walker(position_, walker_, cell(here_));
    if (moves_ != nullptr) moves_->push_back({false, walker_, from, to, here_});
    if (referee_.hole_at(position_, cell(from)) == Hole::fragile &&
        !referee_.has_walker(position_, cell(from))) {
      set_hole(from, Hole::pit);
    }
    for (const Fixture& fixture : fixtures_.at(cell(here_))) work(fixture);
  }

  /// What a fixture does when a walker arrives.
  void work(const Fixture& fixture) {
    const auto [at, type, index] = fixture;
    if (type == Type::key) referee_.pick_up(position_, index);
    if (type == Type::door) referee_.step_on(position_, index);
    if (type == Type::reset) referee_.restore_board(position_);
    if (type == Type::set || type == Type::clear || type == Type::flip) {
      const bool on = type == Type::flip ? !referee_.is_on(position_, index) : type == Type::set;
      referee_.groups_on_[index].set(position_, on ? 1 : 0);
    }
  }

  /// Returns whether the crate has come on to ice.
  bool move_crate(Place& crate, Direction direction) {
    const Place from = std::exchange(crate, neighbour(crate, direction));
    if (moves_ != nullptr) moves_->push_back({true, 0, from, crate, crate});
    const bool falls = referee_.hole_at(position_, cell(crate)) == Hole::pit;
    if (falls) set_hole(crate, Hole::filled);
    relist_crate(cell(from), falls ? referee_.no_cell() : cell(crate));
    return !falls && fixtures_.find(cell(crate), Type::ice) != nullptr;
  }

  /// Keeps the crates in the order of their cells.
  void relist_crate(Cell from, Cell to) {
    const std::vector<Field>& crates = referee_.crates_;
    std::size_t rank = 0;
    while (crates[rank].of(position_) != from) ++rank;
    for (; rank > 0 && crates[rank - 1].of(position_) > to; --rank) {
      crates[rank].set(position_, crates[rank - 1].of(position_));
    }
    for (; rank + 1 < crates.size() && crates[rank + 1].of(position_) < to; ++rank) {
      crates[rank].set(position_, crates[rank + 1].of(position_));
    }
    crates[rank].set(position_, to);
  }

  void set_hole(Place place, Hole hole) {
    const Fixture* fixture = fixtures_.find(cell(place), Type::hole);
    referee_.holes_[fixture->index].set(position_, static_cast<std::uint32_t>(hole));
  }

  const Referee& referee_;
  const Maze& maze_;
  const Fixtures& fixtures_;
  Position& position_;
  std::size_t walker_;
  Place here_;
  Moves* moves_;
};

std::optional<Refusal> Referee::step(Position& position, Step step, Moves* moves) const {
  return Turn(*this, position, step.walker, moves).play(step.direction);
}

void Referee::pick_up(Position& position, std::size_t key) const {
  if (taken(position, key)) return;
  const std::size_t kind = maze_.keys[key].kind;
  const bool first_of_kind = maze_.goal.kinds && !kind_found(position, kind);
  chores_.set(position, chores_.of(position) - (maze_.goal.keys ? 1 : 0) - (first_of_kind ? 1 : 0));
  taken_[key].set(position, 1);
  held_[kind].set(position, held(position, kind) + 1);
  const std::string& slot = maze_.kinds[kind].slot;
  for (std::size_t other = 0; !slot.empty() && other < maze_.kinds.size(); ++other) {
    if (other != kind && maze_.kinds[other].slot == slot) held_[other].set(position, 0);
  }
}

void Referee::step_on(Position& position, std::size_t door) const {
  if (stepped_on(position, door)) return;
  const std::size_t kind = maze_.doors[door].kind;
  if (must_pay(position, door))
    held_[kind].set(position, held(position, kind) - maze_.kinds[kind].needs);
  stepped_on_[door].set(position, 1);
  if (maze_.goal.doors) chores_.set(position, chores_.of(position) - 1);
}

void Referee::restore_board(Position& position) const {
  for (const Field& crate : crates_) crate.set(position, crate.of(as_drawn_));
  for (const Field& hole : holes_) hole.set(position, hole.of(as_drawn_));
}

bool Referee::goal_met(PositionView position) const {
  if (chores_.of(position) > 0) return false;
  bool on_exit = false;
  for (std::size_t index = 0; index < walkers_.size(); ++index) {
    const Cell cell = walker(position, index);
    if (maze_.goal.home && cell != maze_.index(maze_.starts[index])) return false;
    on_exit = on_exit || fixtures_.find(cell, Fixture::Type::exit) != nullptr;
  }
  const auto covered = [&](Place place) {
    return has_crate(position, static_cast<Cell>(maze_.index(place)));
  };
  return (on_exit || !maze_.goal.exit) &&
         (!maze_.goal.targets || std::ranges::all_of(maze_.targets, covered));
}

bool Referee::has_crate(PositionView position, Cell cell) const {
  return std::ranges::binary_search(crates_, cell, {},
                                    [&](const Field& crate) { return crate.of(position); });
}

bool Referee::has_walker(PositionView position, Cell cell) const {
  return std::ranges::any_of(walkers_, [&](const Field& one) { return one.of(position) == cell; });
}

bool Referee::unlocks(PositionView position, std::size_t kind) const {
  const KeyKind& lock = maze_.kinds[kind];
  if (lock.any_of.empty() && lock.all_of.empty()) {
    return held(position, kind) >= static_cast<std::uint32_t>(lock.needs);
  }
  const auto would = [&](std::size_t other) { return unlocks(position, other); };
  return (lock.any_of.empty() || std::ranges::any_of(lock.any_of, would)) &&
         std::ranges::all_of(lock.all_of, would);
}

bool Referee::must_pay(PositionView position, std::size_t door) const {
  return maze_.kinds[maze_.doors[door].kind].spent && !stepped_on(position, door);
}

bool Referee::passable(PositionView position, std::size_t door) const {
  const std::size_t kind = maze_.doors[door].kind;
  return (maze_.kinds[kind].spent && stepped_on(position, door)) || unlocks(position, kind);
}

bool Referee::kind_found(PositionView position, std::size_t kind) const {
  for (std::size_t key = 0; key < maze_.keys.size(); ++key) {
    if (maze_.keys[key].kind == kind && taken(position, key)) return true;
  }
  return false;
}

bool Referee::is_on(PositionView position, std::size_t group) const {
  const GateGroup& gates = maze_.gates[group];
  if (gates.plates.empty()) return groups_on_[group].of(position) != 0;
  const auto pressed = std::ranges::count_if(gates.plates, [&](Place plate) {
    const auto cell = static_cast<Cell>(maze_.index(plate));
    return has_crate(position, cell) || has_walker(position, cell);
  });
  return static_cast<std::size_t>(pressed) >= gates.needs.value_or(gates.plates.size());
}

std::optional<Referee::Hole> Referee::hole_at(PositionView position, Cell cell) const {
  const Fixture* hole = holes_.empty() ? nullptr : fixtures_.find(cell, Fixture::Type::hole);
  if (hole == nullptr) return std::nullopt;
  return static_cast<Hole>(holes_[hole->index].of(position));
}

}  // namespace wend
