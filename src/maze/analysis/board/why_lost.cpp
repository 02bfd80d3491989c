// Why the goal is lost: the first part of it that cannot be reached. The delete relaxation is asked
// first, since it is quick, and then a list of all positions, if that is short.
#include <algorithm>
#include <optional>

#include "maze/analysis/board/obstacles.hpp"
#include "maze/events/deliveries.hpp"
#include "maze/events/relaxed_coverage.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/names.hpp"
#include "maze/tiles.hpp"
#include "maze/verdicts.hpp"

namespace wend::analysis::board {
namespace {

class LostGoal {
 public:
  LostGoal(const Referee& referee, PositionView from, Moment moment)
      : referee_(referee), maze_(referee.maze()), from_(from), moment_(moment) {}

  [[nodiscard]] std::optional<Cause> uncovered_part(const Coverage& covered) const {
    const Goal goal = maze_.goal;
    const auto kept_out = [&](const std::string& name, Place place,
                              std::vector<Referee::Cell> cells) {
      Cause cause = what_keeps_out(referee_, from_, covered, std::move(cells), moment_);
      cause.words = concat(name, " is ", cause.words);
      cause.places.insert(cause.places.begin(), place);
      return cause;
    };
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) {
      const Key& it = maze_.keys[key];
      if (covered.covers_key(referee_, from_, key)) continue;
      if (goal.keys || (goal.kinds && !covers_kind(covered, it.kind))) {
        return kept_out(describe(it), it.place, pickup_cells(maze_, it));
      }
    }
    for (std::size_t door = 0; goal.doors && door < maze_.doors.size(); ++door) {
      const Door& it = maze_.doors[door];
      if (referee_.stepped_on(from_, door) || any_covered(covered.walker, it.cells)) continue;
      return kept_out("the goal needs a step on " + describe(it) + ", which", it.cells[0],
                      cells_of(it.cells));
    }
    for (const Place target : goal.targets ? maze_.targets : std::vector<Place>{}) {
      if (covered.crate[maze_.index(target)]) continue;
      return Cause{concat("no crate can reach the target at ", target), {target}};
    }
    if (goal.exit && !any_covered(covered.rest, maze_.exits)) {
      const Place exit = maze_.exits.front();
      return kept_out(maze_.exits.size() > 1 ? "every exit" : concat("the exit at ", exit), exit,
                      cells_of(maze_.exits));
    }
    for (const Place start : goal.home ? maze_.starts : std::vector<Place>{}) {
      if (covered.rest[maze_.index(start)]) continue;
      return kept_out(concat("the start at ", start), start, cells_of({start}));
    }
    return std::nullopt;
  }

  /// The crates that no pushes could bring to a target, if that leaves too few.
  [[nodiscard]] std::optional<Cause> too_few_crates(const Coverage& covered, Budget& budget) const {
    if (!maze_.goal.targets || !maze_.resets.empty()) return std::nullopt;
    const events::Deliveries deliveries(referee_, budget);
    Cause cause;
    std::vector<std::string> stuck;
    std::size_t left = 0;
    for (std::size_t rank = 0; rank < maze_.crates.size(); ++rank) {
      const Referee::Cell crate = referee_.crate(from_, rank);
      if (crate == referee_.no_cell()) break;
      const bool on_target = referee_.fixtures().find(crate, Fixture::Type::target) != nullptr;
      if (on_target || (covered.walker[crate] && deliveries.reaches_a_target(crate))) {
        ++left;
      } else {
        cause.places.push_back(place_of(maze_, crate));
        stuck.push_back(to_string(cause.places.back()));
      }
    }
    if (left >= maze_.targets.size()) return std::nullopt;
    const std::string count =
        concat(counted(left, "crate"), " for ", counted(maze_.targets.size(), "target"));
    if (stuck.empty())
      return Cause{concat(left == 1 ? "there is " : "there are ", count), maze_.targets};
    cause.words = concat(stuck.size() == 1 ? "the crate at " : "the crates at ", listed(stuck, 4),
                         " can reach no target, which leaves ", count);
    return cause;
  }

  [[nodiscard]] Cause conflict() const {
    Cause cause{concat("no route does all that the goal asks for at once (",
                       what_is_missing(referee_, from_), ')')};
    if (maze_.goal == Goal{.keys = false, .targets = true}) {
      cause.words = "no order of pushes puts a crate on every target";
    }
    for (std::size_t key = 0; maze_.goal.keys && key < maze_.keys.size(); ++key) {
      if (!referee_.taken(from_, key)) cause.places.push_back(maze_.keys[key].place);
    }
    for (const Place target : maze_.goal.targets ? maze_.targets : std::vector<Place>{}) {
      if (!referee_.has_crate(from_, cells_of({target}).front())) cause.places.push_back(target);
    }
    if (maze_.goal.exit) cause.places.push_back(maze_.exits.front());
    return cause;
  }

 private:
  [[nodiscard]] std::vector<Referee::Cell> cells_of(const std::vector<Place>& places) const {
    std::vector<Referee::Cell> cells;
    cells.reserve(places.size());
    for (const Place place : places)
      cells.push_back(static_cast<Referee::Cell>(maze_.index(place)));
    return cells;
  }

  [[nodiscard]] bool any_covered(const std::vector<bool>& cells,
                                 const std::vector<Place>& places) const {
    return std::ranges::any_of(places, [&](Place place) { return cells[maze_.index(place)]; });
  }

  [[nodiscard]] bool covers_kind(const Coverage& covered, std::size_t kind) const {
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) {
      if (maze_.keys[key].kind == kind && covered.covers_key(referee_, from_, key)) return true;
    }
    return false;
  }

  const Referee& referee_;
  const Maze& maze_;
  PositionView from_;
  Moment moment_;
};

}  // namespace

Cause why_lost(const Referee& referee, PositionView from, Moment moment) {
  constexpr std::size_t most_positions = 50'000;
  const LostGoal lost(referee, from, moment);
  const Limits limits;
  Budget budget(limits);
  std::optional<Cause> cause;
  try {
    if (events::supported_rules.contains(rules_used(referee.maze()))) {
      const Coverage relaxed = events::relaxed_coverage(referee, from);
      cause = lost.uncovered_part(relaxed);
      if (!cause) cause = lost.too_few_crates(relaxed, budget);
    }
    if (cause) return *cause;
    const auto exact = exhaustive::exact_coverage(referee, from, most_positions, budget);
    if (exact) cause = lost.uncovered_part(*exact);
  } catch (const Stopped&) {
    return lost.conflict();
  }
  return cause ? *cause : lost.conflict();
}

}  // namespace wend::analysis::board
