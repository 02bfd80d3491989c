#include "maze/verdicts.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "maze/names.hpp"
#include "maze/tiles.hpp"

namespace wend {
namespace {

bool is_combined(const KeyKind& kind) { return !kind.any_of.empty() || !kind.all_of.empty(); }

std::string why_locked(const Referee& referee, PositionView position, const Refusal& refusal) {
  const Maze& maze = referee.maze();
  const Door& door = maze.doors[refusal.index];
  const KeyKind& kind = maze.kinds[door.kind];
  if (referee.passable(position, refusal.index)) {
    return concat(describe(door), " has not been opened yet");
  }
  const bool water =
      referee.hole_at(position, static_cast<Referee::Cell>(maze.index(refusal.place))).has_value();
  std::string words = water ? concat("there is water at ", refusal.place, ": it needs a crate, or ")
                            : concat(describe(door), " is locked: it needs ");
  words += keys_wanted(maze, door.kind);
  const std::uint32_t held = referee.held(position, door.kind);
  if (kind.needs > 1) return concat(words, ", and ", held, held == 1 ? " is" : " are", " held");
  const bool was_held = kind.in_hand > 0 || referee.kind_found(position, door.kind);
  if (!kind.slot.empty() && !kind.spent && was_held) {
    return concat(words, ", which was given up for another in the slot ", kind.slot);
  }
  return words;
}

std::string why_gate_blocks(const Referee& referee, PositionView position, const Refusal& refusal) {
  const GateGroup& group = referee.maze().gates[refusal.index];
  const bool on = referee.is_on(position, refusal.index);
  const std::string shut = concat("the gate at ", refusal.place, " is shut");
  if (group.plates.empty()) return concat(shut, " while ", group.name, " is ", on ? "on" : "off");
  const std::size_t needs = group.needs.value_or(group.plates.size());
  const std::string plates =
      group.plates.size() == 1
          ? concat("the plate at ", group.plates.front(), " bears")
          : concat(needs, " of the plates of ", group.name, needs == 1 ? " bears" : " bear");
  return concat(shut, on ? " while " : " unless ", plates, " a crate or a walker");
}

std::string obstacle(const Referee& referee, PositionView position, const Refusal& refusal) {
  const Maze& maze = referee.maze();
  const Place place = refusal.place;
  switch (refusal.cause) {
    case Refusal::Cause::outside:
      return concat(place, " is outside the map");
    case Refusal::Cause::wall:
      return concat("there is a wall at ", place);
    case Refusal::Cause::one_way:
      return concat("the cell at ", place, " is one-way, to the ", direction_of(maze.tile(place)));
    case Refusal::Cause::gate:
      return why_gate_blocks(referee, position, refusal);
    case Refusal::Cause::pit:
      return concat("there is a pit at ", place,
                    std::ranges::count(maze.fragile, place) > 0 ? ", where the floor broke" : "");
    case Refusal::Cause::door:
      return why_locked(referee, position, refusal);
    case Refusal::Cause::endless:
      return concat("a walker that enters ", place, " would never come to rest");
    case Refusal::Cause::crate:
      return concat("there is another crate at ", place);
    case Refusal::Cause::walker:
      return concat("a walker stands at ", place);
    case Refusal::Cause::key:
      return concat(describe(maze.keys[refusal.index]), " is in the way");
    case Refusal::Cause::teleport:
      return concat("crates cannot enter the portal or warp at ", place);
    case Refusal::Cause::reset:
      return concat("crates cannot enter the reset at ", place);
  }
  return {};
}

/// "WHAT: a, b and c", for those of the first `count` things that `name` gives a name.
template <typename Name>
void list_lack(std::vector<std::string>& lacks, std::string_view what, std::size_t count,
               Name name) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < count; ++index) {
    if (std::string one = name(index); !one.empty()) names.push_back(std::move(one));
  }
  if (!names.empty()) lacks.push_back(concat(what, ": ", listed(std::move(names))));
}

}  // namespace

std::string keys_wanted(const Maze& maze, std::size_t kind) {
  const KeyKind& lock = maze.kinds[kind];
  if (!is_combined(lock)) {
    return lock.needs == 1 ? named("key", lock.name) : keys_of(lock, lock.needs);
  }
  const auto words_for = [&](const std::vector<std::size_t>& kinds) {
    std::vector<std::string> words;
    for (const std::size_t other : kinds) {
      const std::string part = keys_wanted(maze, other);
      words.push_back(is_combined(maze.kinds[other]) ? concat('(', part, ')') : part);
    }
    return words;
  };
  std::vector<std::string> all = words_for(lock.all_of);
  const std::string any = join(words_for(lock.any_of), " or ");
  if (!any.empty()) all.push_back(all.empty() ? any : concat('(', any, ')'));
  return join(all, " and ");
}

std::string why_refused(const Referee& referee, PositionView position, Step step,
                        const Refusal& refusal) {
  std::string words = obstacle(referee, position, refusal);
  if (!refusal.of_crate) return words;
  const Place from = place_of(referee.maze(), referee.walker(position, step.walker));
  return concat("the crate at ", neighbour(from, step.direction), " cannot be pushed ",
                step.direction, ": ", words);
}

std::string what_is_missing(const Referee& referee, PositionView position) {
  if (referee.goal_met(position)) return {};
  const Maze& maze = referee.maze();
  const Goal goal = maze.goal;
  const auto cell = [&](Place place) { return static_cast<Referee::Cell>(maze.index(place)); };
  std::vector<std::string> lacks;
  list_lack(lacks, "still to be picked up", goal.keys ? maze.keys.size() : 0, [&](std::size_t key) {
    return referee.taken(position, key) ? "" : describe(maze.keys[key]);
  });
  list_lack(lacks, "kinds of key still to be picked up",
            goal.kinds && !goal.keys ? maze.kinds.size() : 0, [&](std::size_t kind) {
              const bool on_map = std::ranges::count(maze.keys, kind, &Key::kind) > 0;
              return on_map && !referee.kind_found(position, kind) ? maze.kinds[kind].name : "";
            });
  list_lack(lacks, "still to be stepped on", goal.doors ? maze.doors.size() : 0,
            [&](std::size_t door) {
              return referee.stepped_on(position, door) ? "" : describe(maze.doors[door]);
            });
  list_lack(lacks, "targets still without a crate", goal.targets ? maze.targets.size() : 0,
            [&](std::size_t target) {
              const Place place = maze.targets[target];
              return referee.has_crate(position, cell(place)) ? "" : to_string(place);
            });
  const auto manned = [&](Place exit) { return referee.has_walker(position, cell(exit)); };
  if (goal.exit && std::ranges::none_of(maze.exits, manned)) {
    lacks.emplace_back("no walker stands on an exit");
  }
  for (std::size_t walker = 0; goal.home && walker < maze.starts.size(); ++walker) {
    if (referee.walker(position, walker) == cell(maze.starts[walker])) continue;
    lacks.push_back(concat(maze.starts.size() > 1 ? concat("walker ", walker + 1) : "the walker",
                           " is not back at ", maze.starts[walker]));
  }
  return join(lacks, "; ");
}

}  // namespace wend
