#include "maze/analysis/unsolvable.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/text.hpp"
#include "maze/analysis/engine.hpp"
#include "maze/names.hpp"

namespace wend::analysis {
namespace {

constexpr std::string_view sealed_off =
    " is sealed off: no way leads there, even with every door open";

std::int64_t supply_of(const Maze& maze, std::size_t kind) {
  return maze.kinds[kind].in_hand + std::ranges::count(maze.keys, kind, &Key::kind);
}

std::string there_are_only(std::int64_t count) {
  return concat(count == 1 ? "there is only " : "there are only ", count);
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

std::string shortage_of(const KeyKind& kind, std::int64_t supply) {
  if (supply == 0) return kind.spent ? ", for which no key is left" : ", for which there is no key";
  return concat(", which needs ", kind.needs, " of key ", kind.name, ", and ",
                there_are_only(supply), ": too few keys");
}

/// Goes on from the name of a door that stays shut, through its key and the door before that key,
/// until it comes to the root of the trouble. `subject` is the key that the sentence began with.
void follow_locks(const Maze& maze, const Access& access, std::size_t door,
                  const Access::Thing* subject, Cause& cause) {
  std::vector<std::size_t> kinds_seen;
  while (true) {
    const std::size_t kind = maze.doors[door].kind;
    const KeyKind& rules = maze.kinds[kind];
    cause.places.push_back(maze.doors[door].cells.front());
    if (const std::int64_t supply = supply_of(maze, kind); supply < rules.needs) {
      cause.words += shortage_of(rules, supply);
      return;
    }
    const std::size_t key = missing_key(maze, access, kind);
    if (&access.keys[key] == subject || std::ranges::count(kinds_seen, kind) > 0) {
      const bool own = kinds_seen.empty() || kinds_seen.back() == kind;
      cause.words += own ? ", its own door" : ": a circle of keys and doors";
      return;
    }
    kinds_seen.push_back(kind);
    cause.places.push_back(maze.keys[key].place);
    cause.words +=
        rules.needs == 1 ? ", whose " : concat(", which needs ", rules.needs, " keys, of which ");
    cause.words += describe(maze.keys[key]);
    const std::optional<std::size_t> next = access.keys[key].behind;
    if (!next || next == door) {
      cause.words += next ? " lies behind that very door" : sealed_off;
      return;
    }
    door = *next;
    cause.words += " lies behind " + describe(maze.doors[door]);
  }
}

Cause why_out_of_reach(const Maze& maze, const Access& access, const Access::Thing& thing,
                       const std::string& name, Place place) {
  if (!thing.behind) return {concat(name, sealed_off), {place}};
  Cause cause{concat(name, " lies behind ", describe(maze.doors[*thing.behind])), {place}};
  follow_locks(maze, access, *thing.behind, &thing, cause);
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
      follow_locks(maze, access, index, nullptr, cause);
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
    std::vector<Place> places;
    for (std::size_t door = 0; door < maze.doors.size(); ++door) {
      if (maze.doors[door].kind != kind || !access.doors[door].reached) continue;
      places.push_back(maze.doors[door].cells.front());
      doors.push_back(to_string(places.back()));
    }
    const auto wanted = static_cast<std::int64_t>(doors.size()) * rules.needs;
    const std::int64_t supply = supply_of(maze, kind);
    if (doors.size() < 2) continue;  // a lone door cannot starve another
    cause.places.insert(cause.places.end(), places.begin(), places.end());
    shortages.push_back(
        concat("the doors at ", listed(doors), " take ", wanted, " of key ", rules.name, ", and ",
               supply < wanted ? there_are_only(supply) : "some are found too late"));
  }
  const std::string one_way = "one-way cells or portals cut off part of the goal";
  if (shortages.empty()) {
    cause.words = "whichever way a player goes, " + one_way;
  } else {
    cause.words = concat(is_two_way(maze) ? "too few keys: they run out on every way to the goal"
                                          : "on every way, keys run out or " + one_way,
                         " (", join(shortages, "; "), ')');
  }
  return cause;
}

}  // namespace

Cause why_shut(const Maze& maze, const Access& access, std::size_t door) {
  Cause cause{describe(maze.doors[door])};
  follow_locks(maze, access, door, nullptr, cause);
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

}  // namespace wend::analysis
