#include "maze/analysis/board/obstacles.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "maze/names.hpp"
#include "maze/tiles.hpp"
#include "maze/verdicts.hpp"

namespace wend::analysis::board {
namespace {

using Cell = Referee::Cell;
using Type = Fixture::Type;
using RootType = Cause::Root::Type;

/// Follows obstacles from some cells, through what would clear each, to the root of the trouble.
class ObstacleChain {
 public:
  ObstacleChain(const Referee& referee, PositionView from, const Coverage& covered, Moment moment)
      : referee_(referee), maze_(referee.maze()), from_(from), covered_(covered), moment_(moment) {}

  Cause follow(std::vector<Cell> cells) && {
    while (!cells.empty()) cells = name_obstacle(cells);
    return std::move(cause_);
  }

 private:
  /// A step from a covered cell that is not taken.
  struct Crossing {
    Cell from;
    Cell to;
  };

  /// Back from the cells over all that is not wall. A door or the like says more than the ground.
  [[nodiscard]] std::optional<Crossing> find_crossing(std::vector<Cell> queue) const {
    std::vector<bool> seen(maze_.tiles.size());
    std::optional<Crossing> nearest;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const Cell cell = queue[next];
      std::optional<Crossing> here;
      for_each_side(maze_, cell, [&](Direction, Cell side) {
        if (covered_.walker[side]) here = {side, cell};
        if (!covered_.walker[side] && !seen[side]) queue.push_back(side);
        seen[side] = true;
      });
      if (here && is_barred(cell)) return here;
      if (!nearest) nearest = here;
      for (const Cell entrance : entrances_to(cell)) {
        if (!seen[entrance]) queue.push_back(entrance);
        seen[entrance] = true;
      }
    }
    return nearest;
  }

  [[nodiscard]] std::vector<Cell> entrances_to(Cell cell) const {
    std::vector<Cell> cells;
    for (const auto [at, type, index] : referee_.fixtures().at(cell)) {
      if (type == Type::teleport) cells.push_back(index);
      if (type == Type::warp_end)
        cells.push_back(static_cast<Cell>(maze_.index(maze_.warps[index].from)));
    }
    return cells;
  }

  [[nodiscard]] const Fixture* gate_at(Cell cell) const {
    const Fixture* gate = referee_.fixtures().find(cell, Type::shut_gate);
    return gate != nullptr ? gate : referee_.fixtures().find(cell, Type::open_gate);
  }

  [[nodiscard]] bool is_barred(Cell cell) const {
    const Fixture* door = referee_.fixtures().find(cell, Type::door);
    return (door != nullptr && !referee_.passable(from_, door->index)) ||
           gate_at(cell) != nullptr || referee_.has_crate(from_, cell) ||
           referee_.hole_at(from_, cell) == Referee::Hole::pit;
  }

  // Each of these adds its words, and returns the cells with which the chain goes on, if it does.
  std::vector<Cell> name_obstacle(const std::vector<Cell>& cells) {
    if (std::ranges::any_of(cells, [&](Cell cell) { return covered_.walker[cell]; })) {
      return end("where walkers only slide over and never come to rest");
    }
    const std::optional<Crossing> crossing = find_crossing(cells);
    if (!crossing) {
      cause_.root = {RootType::walls};
      return end("sealed off: no way leads there, even with every door open");
    }
    const Cell cell =
        is_barred(crossing->to) || is_passage(crossing->to) ? crossing->to : crossing->from;
    const Place place = place_of(maze_, cell);
    cause_.root = {RootType::barrier, cell};
    if (!named_.insert(cell).second) return end("behind that too");
    cause_.places.push_back(place);
    if (cell != crossing->to || !is_barred(cell)) return name_passage(cell);
    if (referee_.has_crate(from_, cell)) {
      return end(concat("behind the crate at ", place, ", which cannot be pushed out of the way"));
    }
    if (const Fixture* gate = gate_at(cell)) return name_gate(*gate);
    if (const Fixture* door = referee_.fixtures().find(cell, Type::door)) return name_door(*door);
    if (maze_.crates.empty()) return end(concat("beyond the pit at ", place));
    return end(concat("beyond the pit at ", place, ", which no crate can ",
                      covered_.crate[cell] ? "fill and leave a way there" : "reach"));
  }

  [[nodiscard]] bool is_passage(Cell cell) const {
    return is_one_way(maze_.tiles[cell]) ||
           referee_.fixtures().find(cell, Type::teleport) != nullptr;
  }

  std::vector<Cell> name_passage(Cell cell) {
    const Place place = place_of(maze_, cell);
    if (is_one_way(maze_.tiles[cell])) {
      return end(concat("beyond the one-way cell at ", place, ", which leads only ",
                        direction_of(maze_.tiles[cell])));
    }
    for (const auto [at, type, index] : referee_.fixtures().at(cell)) {
      if (type == Type::teleport) {
        return end(
            concat("beyond the portal or warp at ", place, ", which takes a walker elsewhere"));
      }
      if (type == Type::ice)
        return end(concat("beside the ice at ", place, ", where walkers slide past"));
      if (type == Type::belt) {
        return end(concat("beside the belt at ", place, ", which carries walkers ",
                          static_cast<Direction>(index)));
      }
    }
    return end(concat("beyond ", place, ", from where no step leads on to it"));
  }

  std::vector<Cell> name_gate(const Fixture& gate) {
    const GateGroup& group = maze_.gates[gate.index];
    const bool wants_on = gate.type == Type::shut_gate;
    cause_.words += concat("behind the gate at ", place_of(maze_, gate.cell));
    for (const Place plate : wants_on ? group.plates : std::vector<Place>{}) {
      const bool by_walker = maze_.starts.size() > 1 && covered_.walker[maze_.index(plate)];
      if (by_walker || covered_.crate[maze_.index(plate)]) continue;
      cause_.places.push_back(plate);
      return end(concat(", and no crate can reach its plate at ", plate));
    }
    std::vector<Place> triggers = wants_on ? group.sets : group.clears;
    triggers.insert(triggers.end(), group.switches.begin(), group.switches.end());
    const bool shut_now = referee_.is_on(from_, gate.index) != wants_on;
    if (group.plates.empty() && shut_now && triggers.empty()) return end(", which nothing opens");
    std::vector<Cell> cells;
    for (const Fixture& trigger : referee_.fixtures().all()) {
      const bool opens =
          trigger.type == Type::flip || trigger.type == (wants_on ? Type::set : Type::clear);
      if (opens && trigger.index == gate.index && maze_.tiles[trigger.cell] != Tile::wall) {
        cells.push_back(trigger.cell);
      }
    }
    if (!shut_now || cells.empty() ||
        std::ranges::any_of(cells, [&](Cell cell) { return covered_.walker[cell]; })) {
      return end(", which is shut whenever a walker stands before it");
    }
    cause_.places.push_back(triggers.front());
    cause_.words += concat(", whose switch at ", triggers.front(), " is ");
    return cells;
  }

  std::vector<Cell> name_door(const Fixture& fixture) {
    const Door& door = maze_.doors[fixture.index];
    const bool water = referee_.hole_at(from_, fixture.cell).has_value();
    cause_.words += water ? concat("beyond the water at ", place_of(maze_, fixture.cell))
                          : "behind " + describe(door);
    const std::size_t kind = lacking_part(door.kind);
    const KeyKind& lock = maze_.kinds[kind];
    std::int64_t supply = referee_.held(from_, kind);
    std::optional<std::size_t> out_of_reach;
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) {
      if (maze_.keys[key].kind != kind || referee_.taken(from_, key)) continue;
      ++supply;
      if (!covered_.covers_key(referee_, from_, key)) out_of_reach = key;
    }
    cause_.words += concat(", which needs ", keys_wanted(maze_, door.kind));
    if (supply < lock.needs) {
      cause_.root = {RootType::lock, kind};
      if (supply > 0) return end(concat(", and ", only(supply, moment_)));
      return end(moment_ == Moment::later ? ", and none is left" : ", and there is none");
    }
    if (!out_of_reach) return end(", and no route gets there with that in hand");
    const Key& key = maze_.keys[*out_of_reach];
    cause_.places.push_back(key.place);
    cause_.words += concat("; ", describe(key), " is ");
    return pickup_cells(maze_, key);
  }

  /// Of a combined kind, a part that is not held and has no key in reach, if there is one.
  [[nodiscard]] std::size_t lacking_part(std::size_t kind) const {
    const KeyKind& lock = maze_.kinds[kind];
    std::optional<std::size_t> lacking;
    for (const auto* parts : {&lock.any_of, &lock.all_of}) {
      for (const std::size_t part : *parts) {
        if (referee_.unlocks(from_, part)) continue;
        if (!lacking || has_key_in_reach(*lacking)) lacking = lacking_part(part);
      }
    }
    return lacking.value_or(kind);
  }

  [[nodiscard]] bool has_key_in_reach(std::size_t kind) const {
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) {
      if (maze_.keys[key].kind == kind && !referee_.taken(from_, key) &&
          covered_.covers_key(referee_, from_, key)) {
        return true;
      }
    }
    return false;
  }

  std::vector<Cell> end(std::string_view words) {
    cause_.words += words;
    return {};
  }

  const Referee& referee_;
  const Maze& maze_;
  PositionView from_;
  const Coverage& covered_;
  Moment moment_;
  std::set<Cell> named_;
  Cause cause_;
};

}  // namespace

std::vector<Cell> pickup_cells(const Maze& maze, const Key& key) {
  std::vector<Cell> cells{static_cast<Cell>(maze.index(key.place))};
  if (maze.kinds[key.kind].nearby) {
    for_each_side(maze, cells.front(), [&](Direction, Cell next) { cells.push_back(next); });
  }
  return cells;
}

Cause what_keeps_out(const Referee& referee, PositionView from, const Coverage& covered,
                     std::vector<Cell> cells, Moment moment) {
  return ObstacleChain(referee, from, covered, moment).follow(std::move(cells));
}

}  // namespace wend::analysis::board
