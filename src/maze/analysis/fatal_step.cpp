#include "maze/analysis/fatal_step.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"
#include "maze/names.hpp"

namespace wend::analysis {
namespace {

/// The positions on each side of a route's last step, and what that step did that may not be
/// undone.
class LastStep {
 public:
  LastStep(const Maze& maze, const Route& route)
      : maze_(maze), step_(route.back()), before_(maze), after_(before_) {
    const bool allowed = !before_.follow({route.begin(), route.end() - 1}).broken_step;
    after_ = before_;
    if (!allowed || after_.take(step_)) {
      throw InternalError("the referee refuses the way into a soft-lock that was found");
    }
  }

  [[nodiscard]] Place from() const { return before_.walkers()[step_.walker]; }
  [[nodiscard]] Place entered() const { return neighbour(from(), step_.direction); }

  [[nodiscard]] std::string deeds() const {
    std::vector<std::string> deeds;
    add_push(deeds);
    add_keys(deeds);
    add_switches(deeds);
    add_floor(deeds);
    return deeds.empty() ? movement() : listed(deeds, 4);
  }

 private:
  [[nodiscard]] std::string where_crate_ends(const std::optional<Place>& end, Place last) const {
    if (!end) return concat("into the pit at ", last);
    const auto walled = [&](Direction side) {
      return maze_.tile(neighbour(*end, side)) == Tile::wall;
    };
    const bool cornered = (walled(Direction::north) || walled(Direction::south)) &&
                          (walled(Direction::east) || walled(Direction::west));
    if (cornered) return "into a corner";
    return walled(step_.direction) ? "against the wall" : concat(step_.direction, " to ", *end);
  }

  void add_push(std::vector<std::string>& deeds) const {
    const std::vector<MazeWalk::Move>& moves = after_.moves();
    const auto last = std::ranges::find(moves.rbegin(), moves.rend(), true, &MazeWalk::Move::crate);
    if (last == moves.rend()) return;
    deeds.push_back(concat("pushes the crate at ", entered(), ' ',
                           where_crate_ends(after_.crates()[last->index], last->lands)));
  }

  void add_keys(std::vector<std::string>& deeds) const {
    for (std::size_t door = 0; door < maze_.doors.size(); ++door) {
      const KeyKind& kind = maze_.kinds[maze_.doors[door].kind];
      if (!kind.spent || before_.stepped_on(door) == after_.stepped_on(door)) continue;
      deeds.push_back(concat("spends ", kind.needs == 1 ? "a key" : concat(kind.needs, " keys"),
                             " on ", describe(maze_.doors[door])));
    }
    for (std::size_t next = before_.order().size(); next < after_.order().size(); ++next) {
      const Key& key = maze_.keys[after_.order()[next]];
      const std::string& slot = maze_.kinds[key.kind].slot;
      for (std::size_t kind = 0; !slot.empty() && kind < maze_.kinds.size(); ++kind) {
        if (kind == key.kind || maze_.kinds[kind].slot != slot || before_.held(kind) == 0) continue;
        deeds.push_back(
            concat("gives up ", named("key", maze_.kinds[kind].name), " for ", describe(key)));
      }
    }
  }

  void add_switches(std::vector<std::string>& deeds) const {
    for (std::size_t group = 0; group < maze_.gates.size(); ++group) {
      const bool on = after_.is_on(group);
      if (before_.is_on(group) == on) continue;
      const GateGroup& gates = maze_.gates[group];
      if (!gates.plates.empty()) {
        deeds.push_back(concat(on ? "presses" : "releases", " a plate of ", gates.name));
      } else {
        deeds.push_back(concat("turns ", gates.name, on ? " on" : " off", " at ",
                               after_.walkers()[step_.walker]));
      }
    }
  }

  void add_floor(std::vector<std::string>& deeds) const {
    for (const MazeWalk::Move& move : after_.moves()) {
      if (before_.is_fragile(move.from) && after_.is_pit(move.from)) {
        deeds.push_back(concat("breaks the floor at ", move.from));
      }
      if (std::ranges::count(maze_.resets, move.lands) > 0) {
        deeds.push_back(concat("enters the reset at ", move.lands));
      }
    }
  }

  [[nodiscard]] std::string movement() const {
    const Place landed = after_.walkers()[step_.walker];
    if (after_.moves().size() > 1) return concat("slides from ", from(), " to ", landed);
    if (entered() != landed) {
      const bool warp = std::ranges::count(maze_.warps, entered(), &Warp::from) > 0;
      return concat("takes the ", warp ? "warp" : "portal", " at ", entered(), " to ", landed);
    }
    if (maze_.tile(landed) != Tile::floor) return concat("enters the one-way cell at ", landed);
    for (std::size_t group = 0; group < maze_.gates.size(); ++group) {
      const GateGroup& gates = maze_.gates[group];
      if (std::ranges::count(after_.is_on(group) ? gates.open : gates.shut, from()) > 0) {
        return concat("leaves the gate at ", from(), ", which is shut");
      }
    }
    if (after_.order().size() > before_.order().size() &&
        !(maze_.ice.empty() && maze_.belts.empty())) {
      return "picks up " + describe(maze_.keys[after_.order().back()]);
    }
    return concat("goes ", step_.direction, " from ", from(), " to ", landed);
  }

  const Maze& maze_;
  Step step_;
  MazeWalk before_;
  MazeWalk after_;
};

}  // namespace

std::string describe_fatal_step(const Maze& maze, const Route& route, const std::string& why) {
  const std::string who =
      maze.starts.size() > 1 ? concat(", by walker ", route.back().walker + 1, ',') : "";
  return concat("step ", route.size(), who, ' ', LastStep(maze, route).deeds(), "; from then on ",
                why);
}

Place fatal_place(const Maze& maze, const Route& route) { return LastStep(maze, route).entered(); }

}  // namespace wend::analysis
