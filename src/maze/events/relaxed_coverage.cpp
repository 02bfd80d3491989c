#include "maze/events/relaxed_coverage.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "maze/tiles.hpp"

namespace wend::events {
namespace {

using Type = Fixture::Type;

class Spread {
 public:
  Spread(const Referee& referee, PositionView from, std::span<const Cell> banned,
         const std::vector<bool>& last_stops)
      : referee_(referee),
        maze_(referee.maze()),
        from_(from),
        last_stops_(last_stops),
        covered_{std::vector<bool>(maze_.tiles.size()), std::vector<bool>(maze_.tiles.size())},
        barred_(maze_.tiles.size()),
        standing_(maze_.tiles.size()),
        taken_(maze_.keys.size()) {
    for (const Cell cell : banned) barred_[cell] = true;
    for (std::size_t key = 0; key < taken_.size(); ++key) taken_[key] = referee.taken(from, key);
    for (std::size_t kind = 0; kind < maze_.kinds.size(); ++kind)
      held_.push_back(referee.held(from, kind));
    for (std::size_t group = 0; group < maze_.gates.size(); ++group) {
      const bool on = referee.is_on(from, group);
      can_be_.push_back({!on || !maze_.gates[group].plates.empty(), on});
    }
    for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank) {
      const Cell cell = referee.crate(from, rank);
      if (cell != referee.no_cell()) standing_[cell] = covered_.crate[cell] = true;
    }
    for (std::size_t walker = 0; walker < maze_.starts.size(); ++walker) {
      stand_on(referee.walker(from, walker));
    }
  }

  Coverage run() && {
    do {
      changed_ = false;
      while (!todo_.empty()) {
        const Move move = todo_.back();
        todo_.pop_back();
        if (!attempt(move)) blocked_.push_back(move);
      }
      changed_ = press_plates() || changed_;
      todo_.swap(blocked_);
    } while (changed_);
    covered_.rest = covered_.walker;
    return std::move(covered_);
  }

 private:
  /// Of a walker, or of a crate that a walker is behind.
  struct Move {
    Cell from;
    Cell to;
    Direction direction;
    bool crate;
  };

  [[nodiscard]] bool unlocks(std::size_t kind) const {
    const KeyKind& lock = maze_.kinds[kind];
    if (lock.any_of.empty() && lock.all_of.empty())
      return std::cmp_greater_equal(held_[kind], lock.needs);
    const auto would = [&](std::size_t part) { return unlocks(part); };
    return (lock.any_of.empty() || std::ranges::any_of(lock.any_of, would)) &&
           std::ranges::all_of(lock.all_of, would);
  }

  [[nodiscard]] bool may_enter(Cell cell, bool crate) const {
    const std::span<const Fixture> fixtures = referee_.fixtures().at(cell);
    if (fixtures.empty()) return true;
    const auto hole = referee_.hole_at(from_, cell);
    const bool filled = hole && (hole == Referee::Hole::filled || covered_.crate[cell]);
    const bool water = referee_.fixtures().find(cell, Type::door) != nullptr;
    return std::ranges::none_of(fixtures, [&](const Fixture& fixture) {
      const auto [at, type, index] = fixture;
      if (type == Type::shut_gate || type == Type::open_gate) {
        return !can_be_[index][type == Type::shut_gate ? 1 : 0];
      }
      if (type == Type::door) {
        return !(hole && (crate || filled)) && !referee_.passable(from_, index) &&
               !unlocks(maze_.doors[index].kind);
      }
      if (type == Type::hole) {
        const bool mended = reset_ && index >= maze_.pits.size();
        return !crate && !water && hole == Referee::Hole::pit && !filled && !mended;
      }
      if (type == Type::key)
        return crate && !taken_[index] && maze_.index(maze_.keys[index].place) == cell;
      return crate && (type == Type::teleport || type == Type::warp_end || type == Type::reset);
    });
  }

  /// Returns false if it is worth another try once more is possible.
  bool attempt(const Move& move) {
    if (!move.crate && barred_[move.to]) return true;
    if (standing_[move.to] || !may_enter(move.to, move.crate)) return false;
    if (move.crate) {
      if (!may_enter(move.from, false)) return false;
      changed_ = changed_ || standing_[move.from];
      standing_[move.from] = false;
      put_crate(move.to);
      // On ice it goes on with nobody behind it.
      if (referee_.fixtures().find(move.to, Type::ice) != nullptr)
        add_move(move.to, move.direction, true);
      return true;
    }
    const Fixture* teleport = referee_.fixtures().find(move.to, Type::teleport);
    const Cell lands = teleport != nullptr ? teleport->index : move.to;
    if (barred_[lands]) return true;
    for (const Fixture& fixture : referee_.fixtures().at(lands)) work(fixture);
    stand_on(lands);
    return true;
  }

  void add_move(Cell from, Direction direction, bool crate) {
    if (crate && !last_stops_.empty() && last_stops_[from]) return;
    const Place to = neighbour(place_of(maze_, from), direction);
    if (allows(maze_.tiles[from], direction) && allows(maze_.tile(to), direction)) {
      todo_.push_back({from, static_cast<Cell>(maze_.index(to)), direction, crate});
    }
  }

  void stand_on(Cell cell) {
    if (covered_.walker[cell]) return;
    covered_.walker[cell] = changed_ = true;
    for_each_side(maze_, cell, [&](Direction direction, Cell next) {
      if (!allows(maze_.tiles[cell], direction) || !allows(maze_.tiles[next], direction)) return;
      if (covered_.crate[next]) add_move(next, direction, true);
      if (!covered_.walker[next] || referee_.fixtures().is_marked(next)) {
        todo_.push_back({cell, next, direction, false});
      }
    });
  }

  void put_crate(Cell cell) {
    if (covered_.crate[cell]) return;
    covered_.crate[cell] = changed_ = true;
    for_each_side(maze_, cell, [&](Direction back, Cell behind) {
      if (covered_.walker[behind] && allows(maze_.tiles[behind], opposite(back))) {
        add_move(cell, opposite(back), true);
      }
    });
  }

  void allow(std::size_t group, bool on) {
    changed_ = changed_ || !can_be_[group][on ? 1 : 0];
    can_be_[group][on ? 1 : 0] = true;
  }

  void work(const Fixture& fixture) {
    const auto [at, type, index] = fixture;
    if (type == Type::key && !taken_[index]) {
      taken_[index] = changed_ = true;
      ++held_[maze_.keys[index].kind];
    }
    if (type == Type::flip || type == Type::set) allow(index, true);
    if (type == Type::flip || type == Type::clear) allow(index, false);
    if (type == Type::reset && !reset_) {
      reset_ = changed_ = true;
      standing_.assign(standing_.size(), false);
      for (const Place place : maze_.crates) put_crate(static_cast<Cell>(maze_.index(place)));
    }
  }

  bool press_plates() {
    bool pressed = false;
    for (std::size_t group = 0; group < maze_.gates.size(); ++group) {
      const GateGroup& gates = maze_.gates[group];
      if (gates.plates.empty() || can_be_[group][1]) continue;
      const auto count = std::ranges::count_if(
          gates.plates, [&](Place plate) { return covered_.can_press(maze_, gates, plate); });
      if (std::cmp_less(count, gates.needs.value_or(gates.plates.size()))) continue;
      can_be_[group][1] = pressed = true;
    }
    return pressed;
  }

  const Referee& referee_;
  const Maze& maze_;
  PositionView from_;
  const std::vector<bool>& last_stops_;
  Coverage covered_;
  std::vector<bool> barred_;
  std::vector<bool> standing_;  // a crate that no push has moved yet
  std::vector<bool> taken_;
  std::vector<std::uint32_t> held_;
  std::vector<std::array<bool, 2>> can_be_;  // for each group: off, on
  bool reset_ = false;
  bool changed_ = false;
  std::vector<Move> todo_;
  std::vector<Move> blocked_;
};

}  // namespace

Coverage relaxed_coverage(const Referee& referee, PositionView from, std::span<const Cell> banned,
                          const std::vector<bool>& last_stops) {
  return Spread(referee, from, banned, last_stops).run();
}

}  // namespace wend::events
