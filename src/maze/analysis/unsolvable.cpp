#include "maze/analysis/unsolvable.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "maze/analysis/conflict.hpp"
#include "maze/analysis/one_way_steps.hpp"
#include "maze/names.hpp"

namespace wend::analysis {
namespace {

using RootType = Cause::Root::Type;

/// Follows the locks from a thing that is out of reach to the root of the trouble.
class Chain {
 public:
  Chain(const Maze& maze, const Access& access, Moment moment)
      : maze_(maze), access_(access), moment_(moment) {}

  /// "NAME lies behind ..."
  Cause from_thing(const std::string& name, Place place, const Access::Thing& thing) && {
    cause_ = {name, {place}};
    add_verb(thing, place);
    return std::move(*this).follow(thing);
  }

  /// "behind ..."
  Cause from_obstacle(const Access::Thing& thing) && {
    cause_.words = preposition(thing);
    return std::move(*this).follow(thing);
  }

  /// For a door that a walker stands before.
  Cause from_door(const std::string& lead, std::size_t door) && {
    cause_.words = lead;
    for (const Access::Thing* next = name_door(door); next != nullptr;) next = name_obstacle(*next);
    return std::move(cause_);
  }

 private:
  Cause follow(const Access::Thing& thing) && {
    subject_ = &thing;
    for (const Access::Thing* next = &thing; next != nullptr;) next = name_obstacle(*next);
    return std::move(cause_);
  }

  static std::string preposition(const Access::Thing& thing) {
    return thing.behind ? "behind " : (thing.barrier ? "beyond " : "");
  }

  void add_verb(const Access::Thing& thing, Place place) {
    const bool in_chest =
        thing.behind && std::ranges::count(maze_.doors[*thing.behind].cells, place) > 0;
    const bool is_key = std::ranges::count(maze_.keys, place, &Key::place) > 0;
    if (in_chest && is_key) {
      cause_.words += " is locked in ";
    } else {
      cause_.words += (thing.nearness() == 0 ? " is " : " lies ") + preposition(thing);
    }
  }

  // Each of these adds its words, and returns the key with which the chain goes on, if it does.
  const Access::Thing* name_obstacle(const Access::Thing& thing) {
    if (thing.behind) return name_door(*thing.behind);
    if (!thing.barrier) {
      return end("sealed off: no way leads there, even with every door open", RootType::walls, 0);
    }
    const Place place = *thing.barrier;
    cause_.places.push_back(place);
    const Tile tile = maze_.tile(place);
    return end(concat(describe_passage(maze_, place),
                      is_one_way(tile) ? concat(", which leads only ", direction_of(tile))
                                       : ", which takes a walker elsewhere"),
               RootType::barrier, maze_.index(place));
  }

  const Access::Thing* name_door(std::size_t door) {
    const std::size_t kind = maze_.doors[door].kind;
    const KeyKind& lock = maze_.kinds[kind];
    cause_.words += describe(maze_.doors[door]);
    cause_.places.push_back(maze_.doors[door].cells.front());
    const std::int64_t supply = lock.in_hand + std::ranges::count(maze_.keys, kind, &Key::kind);
    if (supply < lock.needs) return end(shortage_of(lock, supply), RootType::lock, kind);

    const std::size_t index = missing_key(kind);
    const Access::Thing& thing = access_.keys[index];
    const auto seen = std::ranges::find(kinds_seen_, kind);
    if (seen != kinds_seen_.end() || &thing == subject_) {
      kinds_seen_.erase(kinds_seen_.begin(),
                        seen != kinds_seen_.end() ? seen : kinds_seen_.begin());
      return close_circle(kind);
    }
    kinds_seen_.push_back(kind);
    const Key& key = maze_.keys[index];
    cause_.places.push_back(key.place);
    if (lock.needs > 1) {
      cause_.words += concat(", which needs ", lock.needs, " keys, of which ", describe(key));
    } else {
      cause_.words += concat(", whose key ", is_word(key.name) ? "" : key.name + ' ', "at ",
                             key.place, id_suffix(key.id));
    }
    if (thing.behind == door) return end(" lies behind that very door", RootType::lock, kind);
    add_verb(thing, key.place);
    return &thing;
  }

  /// `kinds_seen_` holds the circle. Its least kind stands for it, wherever the chain entered.
  const Access::Thing* close_circle(std::size_t kind) {
    kinds_seen_.push_back(kind);
    const auto [least, greatest] = std::ranges::minmax(kinds_seen_);
    if (least != greatest) return end(": a circle of keys and doors", RootType::lock, least);
    const bool is_only_door =
        !maze_.kinds[kind].spent && std::ranges::count(maze_.doors, kind, &Door::kind) == 1;
    return end(is_only_door ? ", its own door" : ", which itself needs such a key", RootType::lock,
               kind);
  }

  const Access::Thing* end(std::string_view words, RootType type, std::size_t index) {
    cause_.words += words;
    cause_.root = {type, index};
    return nullptr;
  }

  [[nodiscard]] std::string shortage_of(const KeyKind& kind, std::int64_t supply) const {
    if (supply > 0) {
      return concat(", which needs ", keys_of(kind, kind.needs), ", and ", only(supply, moment_),
                    ": too few keys");
    }
    return kind.spent && moment_ == Moment::later ? ", for which no key is left"
                                                  : ", for which there is no key";
  }

  /// A key of the kind that cannot be had, and of those the one with most to say.
  [[nodiscard]] std::size_t missing_key(std::size_t kind) const {
    std::optional<std::size_t> found;
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) {
      if (maze_.keys[key].kind != kind || access_.keys[key].reached) continue;
      if (!found || access_.keys[key].nearness() > access_.keys[*found].nearness()) found = key;
    }
    return found.value();
  }

  const Maze& maze_;
  const Access& access_;
  Moment moment_;
  const Access::Thing* subject_ = nullptr;  // which the sentence is about
  std::vector<std::size_t> kinds_seen_;
  Cause cause_;
};

std::optional<Cause> missing_exit(const Maze& maze, const Access& access, Moment moment) {
  if (!maze.goal.exit || std::ranges::any_of(access.exits, &Access::Thing::reached)) return {};
  const auto nearest = std::ranges::max_element(access.exits, {}, &Access::Thing::nearness);
  const Place exit = maze.exits[nearest - access.exits.begin()];
  Cause cause =
      Chain(maze, access, moment).from_thing(concat("the exit at ", exit), exit, *nearest);
  if (maze.exits.size() > 1) cause.words = "no exit can be reached: " + cause.words;
  return cause;
}

std::optional<Cause> missing_keys(const Maze& maze, const Access& access, Moment moment) {
  const auto lost = [](const Access::Thing& key) { return !key.reached; };
  const auto first = std::ranges::find_if(access.keys, lost);
  if (!maze.goal.keys || first == access.keys.end()) return {};
  const Key& key = maze.keys[first - access.keys.begin()];
  Cause cause = Chain(maze, access, moment).from_thing(describe(key), key.place, *first);
  if (const auto count = std::ranges::count_if(access.keys, lost); count > 1) {
    cause.words += concat(" (", count, " keys are out of reach in all)");
  }
  return cause;
}

std::optional<Cause> missing_doors(const Maze& maze, const Access& access, Moment moment) {
  for (std::size_t index = 0; maze.goal.doors && index < maze.doors.size(); ++index) {
    const Door& door = maze.doors[index];
    if (const Access::Thing& thing = access.doors[index]; !thing.reached) {
      return Chain(maze, access, moment).from_thing(describe(door), door.cells.front(), thing);
    }
    if (!access.opens[door.kind]) {
      return Chain(maze, access, moment).from_door("the goal needs a step on ", index);
    }
  }
  return {};
}

}  // namespace

Cause what_keeps_out(const Maze& maze, const Access& access, const Access::Thing& thing) {
  const Access::Thing copy = thing;  // the sentence may be about several things, so none is "it"
  return Chain(maze, access, Moment::start).from_obstacle(copy);
}

Cause why_unsolvable(const Maze& maze, const Access& access, Budget& budget, Moment moment) {
  for (const auto missing : {missing_keys, missing_doors, missing_exit}) {
    if (auto cause = missing(maze, access, moment)) return *cause;
  }
  return why_no_single_route(maze, moment, budget);
}

std::string why_unsolvable(const Maze& maze, Moment moment) {
  const Limits limits;
  Budget budget(limits);
  try {
    return why_unsolvable(maze, find_access(maze, budget), budget, moment).words;
  } catch (const Stopped&) {
    return "no route meets the goal";
  }
}

}  // namespace wend::analysis
