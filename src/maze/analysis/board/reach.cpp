// What no route gets to. The delete relaxation rules some things out, and the solution rules some
// in. For the rest, all positions are listed if they are few, and otherwise each thing is made the
// goal of a search.
#include <algorithm>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "maze/analysis/board/obstacles.hpp"
#include "maze/analysis/board/questions.hpp"
#include "maze/events/relaxed_coverage.hpp"
#include "maze/events/solvability.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/names.hpp"

namespace wend::analysis::board {
namespace {

class ReachFinder {
 public:
  ReachFinder(const Maze& maze, Budget& budget) : maze_(maze), referee_(maze), budget_(budget) {
    for (const Key& key : maze.keys)
      things_.push_back({describe(key), key.place, pickup_cells(maze, key)});
    for (const Door& door : maze.doors) {
      Thing& thing = things_.emplace_back(Thing{describe(door), door.cells.front()});
      for (const Place place : door.cells) {
        for_each_side(maze, cell_at(place),
                      [&](Direction, Referee::Cell side) { thing.cells.push_back(side); });
      }
      if (thing.cells.empty()) thing.cells.push_back(cell_at(thing.place));
    }
    for (const Place exit : maze.exits) {
      things_.push_back({concat("the exit at ", exit), exit, {cell_at(exit)}, true});
    }
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      if (referee_.taken(referee_.start(), key)) things_[key].state = State::reached;
    }
  }

  Reach find(const std::optional<Route>& route, bool thorough) && {
    const bool supported = events::supported_rules.contains(rules_used(maze_));
    if (supported) rule_out(events::relaxed_coverage(referee_, referee_.start()));
    rule_in(route.value_or(Route{}));
    if (has_doubts()) list_positions(supported ? 50'000 : 5'000'000);
    for (Thing& thing : things_) {
      if (supported && thorough && thing.state == State::doubtful) search_for(thing);
    }
    return result();
  }

 private:
  enum class State : std::uint8_t { doubtful, reached, out_of_reach };
  struct Thing {
    std::string name;
    Place place;
    std::vector<Referee::Cell> cells{};  // a walker on any of them has reached it
    bool must_rest = false;
    State state = State::doubtful;
    Cause cause{};
  };

  [[nodiscard]] Referee::Cell cell_at(Place place) const {
    return static_cast<Referee::Cell>(maze_.index(place));
  }
  [[nodiscard]] bool has_doubts() const {
    return std::ranges::count(things_, State::doubtful, &Thing::state) > 0;
  }
  static bool covers(const Coverage& covered, const Thing& thing) {
    const std::vector<bool>& cells = thing.must_rest ? covered.rest : covered.walker;
    return std::ranges::any_of(thing.cells, [&](Referee::Cell cell) { return cells[cell]; });
  }

  void rule_out(const Coverage& covered) {
    for (Thing& thing : things_) {
      if (thing.state != State::doubtful || covers(covered, thing)) continue;
      budget_.check();
      thing.state = State::out_of_reach;
      thing.cause = what_keeps_out(referee_, referee_.start(), covered, thing.cells, Moment::start);
    }
  }

  void rule_in(const Coverage& covered) {
    for (Thing& thing : things_) {
      if (thing.state == State::doubtful && covers(covered, thing)) thing.state = State::reached;
    }
  }

  void rule_in(const Route& route) {
    const std::vector<bool> nothing(maze_.tiles.size());
    Coverage covered{nothing, {}, nothing};
    Position position = referee_.start();
    Referee::Moves moves;
    for (std::size_t taken = 0; taken <= route.size(); ++taken) {
      for (std::size_t walker = 0; walker < maze_.starts.size(); ++walker) {
        const Referee::Cell cell = referee_.walker(position, walker);
        covered.walker[cell] = covered.rest[cell] = true;
      }
      if (taken < route.size() && referee_.step(position, route[taken], &moves)) break;
    }
    for (const MazeWalk::Move& move : moves) {
      if (!move.crate) covered.walker[cell_at(move.lands)] = true;
    }
    rule_in(covered);
  }

  void list_positions(std::size_t most) {
    const auto exact = exhaustive::exact_coverage(referee_, referee_.start(), most, budget_);
    if (!exact) return;
    rule_out(*exact);
    rule_in(*exact);
  }

  void search_for(Thing& thing) {
    constexpr std::uint64_t most_states = 20'000;
    Maze errand = maze_;
    errand.goal = {.keys = false, .exit = true};
    errand.exits.clear();
    for (const Referee::Cell cell : thing.cells) errand.exits.push_back(place_of(maze_, cell));
    if (!errand.played.empty()) return;  // they might pass the new goal
    const Referee referee(errand);
    Route route;
    const auto answer =
        events::Solvability(referee, budget_).decide(referee.start(), most_states, &route);
    if (answer == events::Solvability::Answer::winnable) rule_in(route);
    const bool may_slide_over = !thing.must_rest && !(maze_.ice.empty() && maze_.belts.empty());
    if (answer == events::Solvability::Answer::lost && !may_slide_over)
      thing.state = State::out_of_reach;
  }

  [[nodiscard]] Reach result() const {
    Reach reach{.exact = !has_doubts()};
    std::map<Cause::Root, std::vector<const Thing*>> by_root;
    for (const Thing& thing : things_) {
      const bool lost = thing.state == State::out_of_reach;
      if (lost) by_root[thing.cause.root].push_back(&thing);
      if (reach.access.keys.size() < maze_.keys.size()) {
        reach.access.keys.push_back({!lost});
      } else if (reach.access.doors.size() < maze_.doors.size()) {
        reach.access.doors.push_back({!lost});
      }
    }
    for (const auto& [root, things] : by_root) {
      OutOfReach& group = reach.groups.emplace_back(OutOfReach{.root = root});
      std::vector<std::string> names;
      const Cause* plainest = &things.front()->cause;
      for (const Thing* thing : things) {
        names.push_back(thing->name);
        group.places.push_back(thing->place);
        if (thing->cause.words.size() < plainest->words.size()) plainest = &thing->cause;
      }
      group.statement =
          concat(listed(names, 4), names.size() == 1 ? " is" : " are", " out of reach");
      if (!plainest->words.empty()) group.reason = ", " + plainest->words;
    }
    return reach;
  }

  const Maze& maze_;
  Referee referee_;
  Budget& budget_;
  std::vector<Thing> things_;  // keys, then doors, then exits
};

}  // namespace

Reach find_reach(const Maze& maze, const std::optional<Route>& route, bool thorough,
                 Budget& budget) {
  return ReachFinder(maze, budget).find(route, thorough);
}

}  // namespace wend::analysis::board
