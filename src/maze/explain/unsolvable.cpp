#include "maze/explain/unsolvable.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/text.hpp"
#include "maze/level/board.hpp"
#include "maze/names.hpp"

namespace wend {
namespace {

constexpr std::string_view sealed_off =
    " is sealed off: no way leads there, even with every door open";

std::int64_t supply_of(const Maze& maze, std::size_t kind) {
  return maze.kinds[kind].in_hand + std::ranges::count(maze.keys, kind, &Key::kind);
}

/// A key of the kind that cannot be had; one behind a door says more than one that is sealed off.
std::size_t missing_key(const Maze& maze, const Access& access, std::size_t kind) {
  std::size_t found = 0;
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    if (maze.keys[key].kind != kind || access.keys[key].reached) continue;
    found = key;
    if (access.keys[key].behind) break;
  }
  return found;
}

/// Goes on from the name of a door that stays shut, through its key and the door before that key,
/// until it comes to the root of the trouble.
void follow_locks(const Maze& maze, const Access& access, std::size_t door, Cause& cause) {
  std::vector<std::size_t> kinds_seen;
  while (true) {
    const std::size_t kind = maze.doors[door].kind;
    const KeyKind& rules = maze.kinds[kind];
    cause.places.push_back(maze.doors[door].cells.front());
    if (std::ranges::find(kinds_seen, kind) != kinds_seen.end()) {
      cause.words += ": a circle of keys and doors";
      return;
    }
    kinds_seen.push_back(kind);
    if (const std::int64_t supply = supply_of(maze, kind); supply < rules.needs) {
      cause.words += supply == 0 ? ", for which there is no key"
                                 : concat(", which needs ", rules.needs, " of key ", rules.name,
                                          ", with only ", supply, " to be had", ": too few keys");
      return;
    }
    const std::size_t key = missing_key(maze, access, kind);
    cause.places.push_back(maze.keys[key].place);
    cause.words +=
        rules.needs == 1 ? ", whose " : concat(", which needs ", rules.needs, " keys, of which ");
    cause.words += describe(maze.keys[key]);
    if (!access.keys[key].behind) {
      cause.words += sealed_off;
      return;
    }
    if (maze.doors[*access.keys[key].behind].kind == kind) {
      cause.words += *access.keys[key].behind == door
                         ? " lies behind that very door"
                         : " lies behind " + describe(maze.doors[*access.keys[key].behind]);
      return;
    }
    door = *access.keys[key].behind;
    cause.words += " lies behind " + describe(maze.doors[door]);
  }
}

Cause why_out_of_reach(const Maze& maze, const Access& access, const Access::Thing& thing,
                       const std::string& name, Place place) {
  if (!thing.behind) return {concat(name, sealed_off), {place}};
  Cause cause{concat(name, " lies behind ", describe(maze.doors[*thing.behind])), {place}};
  follow_locks(maze, access, *thing.behind, cause);
  return cause;
}

std::optional<Cause> missing_exit(const Maze& maze, const Access& access) {
  if (!maze.goal.exit || std::ranges::any_of(access.exits, &Access::Thing::reached)) return {};
  const auto locked_in = std::ranges::find_if(
      access.exits, [](const Access::Thing& exit) { return exit.behind.has_value(); });
  const std::size_t exit = locked_in == access.exits.end() ? 0 : locked_in - access.exits.begin();
  Cause cause = why_out_of_reach(maze, access, access.exits[exit],
                                 concat("the exit at ", maze.exits[exit]), maze.exits[exit]);
  if (maze.exits.size() > 1) cause.words = "no exit can be reached: " + cause.words;
  return cause;
}

std::optional<Cause> missing_keys(const Maze& maze, const Access& access) {
  const auto lost = [](const Access::Thing& key) { return !key.reached; };
  const auto first = std::ranges::find_if(access.keys, lost);
  if (!maze.goal.keys || first == access.keys.end()) return {};
  const Key& key = maze.keys[first - access.keys.begin()];
  Cause cause = why_out_of_reach(maze, access, *first, describe(key), key.place);
  if (const auto count = std::ranges::count_if(access.keys, lost); count > 1) {
    cause.words += concat(" (", count, " keys are out of reach in all)");
  }
  return cause;
}

std::optional<Cause> missing_doors(const Maze& maze, const Access& access) {
  for (std::size_t index = 0; maze.goal.doors && index < maze.doors.size(); ++index) {
    const Door& door = maze.doors[index];
    if (!access.doors[index].reached) {
      return why_out_of_reach(maze, access, access.doors[index], describe(door), door.cells[0]);
    }
    if (!access.opens[door.kind]) {
      Cause cause{"the goal needs a step on " + describe(door)};
      follow_locks(maze, access, index, cause);
      return cause;
    }
  }
  return {};
}

/// Each part of the goal is within reach on its own, so keys run out or a way back is missing.
Cause conflict(const Maze& maze, const Access& access) {
  Cause cause;
  std::vector<std::string> shortages;
  for (std::size_t kind = 0; kind < maze.kinds.size(); ++kind) {
    const KeyKind& rules = maze.kinds[kind];
    if (!rules.spent || !access.opens[kind]) continue;
    std::vector<std::string> doors;
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      if (maze.doors[door].kind != kind || !access.doors[door].reached) continue;
      cause.places.push_back(maze.doors[door].cells.front());
      doors.push_back(to_string(cause.places.back()));
    }
    const auto wanted = static_cast<std::int64_t>(doors.size()) * rules.needs;
    if (doors.size() < 2) {
      cause.places.resize(cause.places.size() - doors.size());
      continue;
    }
    const std::int64_t supply = supply_of(maze, kind);
    shortages.push_back(concat("the doors at ", listed(doors), " take ", wanted, " of key ",
                               rules.name, ", with ", supply, " to be had",
                               supply < wanted ? "" : ", but not all in time"));
  }
  const std::string one_way = "one-way cells or portals cut off part of the goal";
  if (shortages.empty()) {
    cause.words = "whichever way a player goes, " + one_way;
  } else {
    cause.words =
        concat(level::is_two_way(maze) ? "too few keys: they run out on every way to the goal"
                                       : "on every way, keys run out or " + one_way,
               " (", join(shortages, "; "), ')');
  }
  return cause;
}

}  // namespace

Cause why_shut(const Maze& maze, const Access& access, std::size_t door) {
  Cause cause{describe(maze.doors[door])};
  follow_locks(maze, access, door, cause);
  return cause;
}

Cause why_unsolvable(const Maze& maze, const Access& access) {
  for (const auto missing : {missing_keys, missing_doors, missing_exit}) {
    if (auto cause = missing(maze, access)) return *cause;
  }
  return conflict(maze, access);
}

std::string why_unsolvable(const Maze& maze) {
  const Limits limits;
  Budget budget(limits);
  try {
    return why_unsolvable(maze, find_access(maze, budget)).words;
  } catch (const Stopped&) {
    return "no route meets the goal";
  }
}

}  // namespace wend
