// Most steps cannot lose the game: they can be walked back, or only pick up a key. A* heads for the
// nearest step that is not of that sort, and after each asks whether the goal can still be met. The
// first no ends a shortest route.
//
// The ways to leave several crates about multiply, and seldom matter. So a first search keeps to
// positions with at most one out of place. If what it left out could have come sooner, its route is
// only the answer in case a limit stops the second search, which leaves out nothing.
#include "maze/events/softlock.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory_resource>
#include <vector>

#include "maze/events/solvability.hpp"

namespace wend::events {
namespace {

using Type = Fixture::Type;

/// Finds the cells on which a step may begin or end that is neither of those two sorts.
class RiskyCells {
 public:
  explicit RiskyCells(const Referee& referee)
      : referee_(referee),
        maze_(referee.maze()),
        slides_(!maze_.ice.empty() || !maze_.belts.empty()) {}

  /// They and the cells beside them.
  [[nodiscard]] std::vector<bool> with_neighbours() const {
    std::vector<bool> near(maze_.tiles.size());
    const auto add = [&](Cell cell) {
      if (maze_.tiles[cell] == Tile::wall) return;
      near[cell] = true;
      for_each_side(maze_, cell, [&](Direction, Cell next) { near[next] = true; });
    };
    for (Cell cell = 0; cell < near.size(); ++cell) {
      if (is_one_way(maze_.tiles[cell])) add(cell);
    }
    for (const Fixture& fixture : referee_.fixtures().all()) {
      if (!is_harmless(fixture)) add(fixture.cell);
    }
    return near;
  }

 private:
  [[nodiscard]] bool is_harmless(const Fixture& fixture) const {
    switch (fixture.type) {
      case Type::key:  // a locked door, or a key in a crate's way, may be what ends a slide
        return !slides_ && maze_.kinds[maze_.keys[fixture.index].kind].slot.empty();
      case Type::hole:
        return fixture.index < maze_.pits.size();
      case Type::flip:
        return can_flip_back(fixture.cell);
      case Type::shut_gate:
      case Type::open_gate:
        return stays_open(fixture);
      case Type::door:  // a payment is seen when it is made
      case Type::exit:
      case Type::home:
      case Type::target:
      case Type::plate:
        return true;
      default:
        return false;
    }
  }

  /// To step off and on again undoes a flip, if nothing else works gates or is one on either cell.
  [[nodiscard]] bool can_flip_back(Cell cell) const {
    const auto has_to_do_with_gates = [&](const Fixture& other) {
      return other.type == Type::shut_gate || other.type == Type::open_gate ||
             other.type == Type::set || other.type == Type::clear ||
             (other.type == Type::flip && other.cell != cell);
    };
    bool clear = std::ranges::none_of(referee_.fixtures().at(cell), has_to_do_with_gates);
    for_each_side(maze_, cell, [&](Direction, Cell next) {
      clear = clear && std::ranges::none_of(referee_.fixtures().at(next), has_to_do_with_gates);
    });
    return clear;
  }

  /// Whether a walker that stands in the gate, or has just left it, is sure to find it open. A
  /// trigger beside it is risky on its own account.
  [[nodiscard]] bool stays_open(const Fixture& gate) const {
    const Place place = place_of(maze_, gate.cell);
    const auto beside = [&](Place plate) {
      return std::abs(plate.x - place.x) + std::abs(plate.y - place.y) <= 1;
    };
    return maze_.starts.size() == 1 && maze_.starts.front() != place &&
           (maze_.ice.empty() || maze_.crates.empty()) &&
           std::ranges::none_of(maze_.gates[gate.index].plates, beside);
  }

  const Referee& referee_;
  const Maze& maze_;
  bool slides_;
};

std::vector<Cell> cells_in(const std::vector<bool>& set) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < set.size(); ++cell) {
    if (set[cell]) cells.push_back(cell);
  }
  return cells;
}

class SoftLockSearch {
 public:
  SoftLockSearch(const Referee& referee, Budget& budget)
      : referee_(referee),
        maze_(referee.maze()),
        budget_(budget),
        near_risk_(RiskyCells(referee).with_neighbours()),
        solvability_(referee, budget, cells_in(near_risk_)),
        to_risk_(maze_.tiles.size(), never, budget.memory()) {
    measure_to_risk();
  }

  void run(std::optional<Route>& route) {
    route = search(1);
    if (nearest_left_out_ < (route ? route->size() : never)) route = search(maze_.crates.size());
  }

 private:
  std::optional<Route> search(std::size_t most_strays) {
    exhaustive::Tree tree(budget_, referee_.start().size());
    tree.offer(referee_.start(), 0, 0);
    for (std::uint64_t turn = 0; const auto node = tree.pop(); ++turn) {
      if (turn % 64 == 0) budget_.check({.phase = "soft-locks", .states = tree.size()});
      const PositionView position = tree.state(node->id);
      if (!solvability_.is_known_winnable(position) &&
          solvability_.decide(position) == Solvability::Answer::lost) {
        return solvability_.graph().route_along(tree.path_to(node->id));
      }
      solvability_.graph().expand(position, [&](const Position& next, Cost cost) {
        const Cost steps = node->steps + cost;
        if (referee_.goal_met(next) || tree.reached_within(next, steps)) return;
        if (stray_crates(next) > most_strays) {
          nearest_left_out_ = std::min(nearest_left_out_, steps);
          return;
        }
        if (is_harmless(position, next)) solvability_.note_winnable(next);
        const Cost left = solvability_.is_known_winnable(next) ? steps_to_risk(next) : 0;
        if (left != never) tree.offer(next, steps, steps + left, node->id);
      });
    }
    return std::nullopt;
  }

  /// Those that are neither where a crate was at the start, nor on a target or a plate.
  [[nodiscard]] std::size_t stray_crates(PositionView position) const {
    std::size_t count = 0;
    for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank) {
      const Cell cell = referee_.crate(position, rank);
      const bool in_place = cell == referee_.no_cell() ||
                            referee_.has_crate(referee_.start(), cell) ||
                            referee_.fixtures().find(cell, Type::plate) != nullptr ||
                            referee_.fixtures().find(cell, Type::target) != nullptr;
      count += in_place ? 0 : 1;
    }
    return count;
  }

  /// Breadth first from all that is risky, through every door and gate.
  void measure_to_risk() {
    std::pmr::vector<Cell> queue(budget_.memory());
    const auto reach = [&](Cell cell, Cost steps) {
      if (to_risk_[cell] != never) return;
      to_risk_[cell] = steps;
      queue.push_back(cell);
    };
    for (const Cell cell : cells_in(near_risk_)) reach(cell, 0);
    for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank) {
      const Cell crate = referee_.crate(referee_.start(), rank);
      if (crate != referee_.no_cell()) reach(crate, 0);
    }
    for (const Fixture& door : referee_.fixtures().all()) {
      if (door.type == Type::door && referee_.must_pay(referee_.start(), door.index))
        reach(door.cell, 0);
    }
    for (std::size_t next = 0; next < queue.size();) {
      const Cell cell = queue[next++];
      for_each_side(maze_, cell, [&](Direction, Cell side) { reach(side, to_risk_[cell] + 1); });
    }
  }

  [[nodiscard]] bool same_crates(PositionView a, PositionView b) const {
    for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank) {
      if (referee_.crate(a, rank) != referee_.crate(b, rank)) return false;
    }
    return true;
  }

  [[nodiscard]] Cost steps_to_risk(PositionView position) const {
    if (!same_crates(position, referee_.start())) return 0;
    Cost least = never;
    for (std::size_t walker = 0; walker < maze_.starts.size(); ++walker) {
      least = std::min(least, to_risk_[referee_.walker(position, walker)]);
    }
    return least;
  }

  /// An edge that begins away from all risky cells ends before the first.
  [[nodiscard]] bool is_harmless(PositionView from, PositionView to) const {
    bool moved = false;
    for (std::size_t walker = 0; walker < maze_.starts.size(); ++walker) {
      const Cell source = referee_.walker(from, walker);
      const Cell end = referee_.walker(to, walker);
      if (source == end && maze_.starts.size() > 1) continue;
      const Fixture* door = referee_.fixtures().find(end, Type::door);
      if (near_risk_[source] || (door != nullptr && referee_.must_pay(from, door->index)))
        return false;
      moved = true;
    }
    return moved && same_crates(from, to);
  }

  const Referee& referee_;
  const Maze& maze_;
  Budget& budget_;
  std::vector<bool> near_risk_;
  Solvability solvability_;
  std::pmr::vector<Cost> to_risk_;
  Cost nearest_left_out_ = never;
};

}  // namespace

void shortest_softlock(const Referee& referee, Budget& budget, std::optional<Route>& route) {
  SoftLockSearch(referee, budget).run(route);
}

}  // namespace wend::events
