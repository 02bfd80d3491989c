// The surest sign goes first: a reference, then a field with equal values, then a colour in the
// name.
#include "formats/legend/draft/locks.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

using Sorts = std::vector<Sort*>;
/// For each field, how often each value occurs.
using Tally = std::map<std::string_view, std::map<std::string_view, int>>;

Tally tally_of(const Sort& sort, bool references) {
  Tally tally;
  for (const Traits* member : sort.members) {
    if (!references && !member->name.empty()) ++tally["name"][member->name];
    for (const auto& labels : member->labels) {
      for (const auto& [name, field] : labels->fields) {
        if (field.refers != references || member->field(name) != &field) continue;
        for (const std::string_view value : field.values) {
          if (value != "true" && value != "false") ++tally[name][value];
        }
      }
    }
  }
  return tally;
}

std::string selectors_of(const Sorts& sorts) {
  std::vector<std::string> selectors;
  for (const Sort* sort : sorts) selectors.push_back(sort->selector());
  return toml_one_or_many(selectors);
}

std::size_t count_of(const Sorts& sorts) {
  std::size_t count = 0;
  for (const Sort* sort : sorts) count += sort->count;
  return count;
}

bool opens_doors(const Sort& sort) { return sort.role == Role::key || sort.role == Role::button; }

class LockGuesser {
 public:
  explicit LockGuesser(std::vector<Sort>& sorts) : sorts_(sorts) {
    for (Sort& sort : sorts) {
      for (const Traits* member : sort.members) sort_of_id_[member->id] = &sort;
    }
  }

  LockGuess guess() {
    for (Sort& sort : sorts_) {
      if (sort.role == Role::portal) guess_portals(sort);
      if (opens_doors(sort) || sort.role == Role::door) guess_links(sort);
    }
    for (Sort& sort : sorts_) {
      if (sort.role == Role::door) guess_match(sort);
    }
    guess_colours();
    for (const Sort& sort : sorts_) {
      if (sort.role == Role::door && paired_.contains(&sort)) {
        guess_.floor.push_back({sort.selector(), "those that no key below is paired with"});
      }
      if (sort.in_wall && (sort.role == Role::door || sort.role == Role::portal)) {
        guess_.open.push_back({sort.selector(), "drawn on a wall"});
      }
    }
    return std::move(guess_);
  }

 private:
  /// `key` may narrow the selectors of `keys`.
  void add_table(std::string name, const Sorts& keys, const std::string& key, const Sorts& doors,
                 const std::string& pairing) {
    while (!names_.insert(name).second) name += '_';
    std::string& text = guess_.tables;
    text += concat("\n[keys.", toml_key(name), "]\n");
    if (!keys.empty()) text += concat("key = ", key, '\n');
    if (!doors.empty()) text += concat("door = ", selectors_of(doors), '\n');
    text += pairing;
    if (std::ranges::any_of(keys, [](Sort* sort) { return sort->in_wall; })) {
      text += "nearby = true  # taken or pressed from the next cell, since one is in a wall\n";
    }
    if (doors.empty()) return;
    const bool plain_keys = pairing.empty() && !keys.empty() && keys.front()->role == Role::key;
    text += concat("spent = ", plain_keys && count_of(keys) > 1 ? "true" : "false",
                   "  # true if a door uses up its key\n");
    if (std::ranges::any_of(doors, [](Sort* sort) { return sort->members.front()->id.empty(); })) {
      text += "wide = true  # doors that touch are one\n";
    }
  }

  /// The doors that a key links to, or the keys of a door. What has no known role and links onward
  /// is taken for a relay.
  Sorts targets_of(const Sort& from, const std::map<std::string_view, int>& ids) {
    Sorts reached;
    const auto reach = [&](const auto& more) {
      for (const auto& [id, count] : more) {
        Sort* sort = sort_of_id_[id];
        if (sort != nullptr && std::ranges::count(reached, sort) == 0) reached.push_back(sort);
      }
    };
    reach(ids);
    Sorts targets;
    for (std::size_t next = 0; next < reached.size();) {
      Sort& sort = *reached[next++];
      const Tally onward = tally_of(sort, true);
      const bool blocks =
          sort.role == Role::door || sort.role == Role::wall || sort.role == Role::unknown;
      if (sort.role == Role::unknown && !onward.empty()) {
        for (const auto& [field, more] : onward) reach(more);
      } else if (opens_doors(from) ? blocks : opens_doors(sort)) {
        targets.push_back(&sort);
      }
    }
    return targets;
  }

  void guess_links(Sort& from) {
    for (const auto& [field, ids] : tally_of(from, true)) {
      const Sorts targets = targets_of(from, ids);
      if (targets.empty()) continue;
      const Sorts keys = opens_doors(from) ? Sorts{&from} : targets;
      const Sorts doors = opens_doors(from) ? targets : Sorts{&from};
      for (Sort* door : doors) {
        // What is a wall unless it is linked stays a wall.
        if (door->role != Role::wall) door->role = Role::door;
      }
      paired_.insert(keys.begin(), keys.end());
      paired_.insert(doors.begin(), doors.end());
      add_table(keys.front()->role == Role::button ? "button" : "linked", keys, selectors_of(keys),
                doors, concat("link = ", toml_string(field), '\n'));
      return;
    }
  }

  void guess_match(Sort& door) {
    for (const auto& [door_field, door_values] : tally_of(door, false)) {
      for (Sort& key : sorts_) {
        if ((!opens_doors(key) && key.role != Role::unknown) || paired_.contains(&key)) continue;
        if (try_match(key, door, door_field, door_values)) return;
      }
    }
  }

  /// A class such as "Item" is taken for keys only where a value has a key's name.
  bool try_match(Sort& key, Sort& door, std::string_view door_field,
                 const std::map<std::string_view, int>& door_values) {
    for (const auto& [key_field, key_values] : tally_of(key, false)) {
      std::vector<std::string> shared;
      for (const auto& [value, count] : key_values) {
        if (door_values.contains(value) && (opens_doors(key) || role_by_name(value) == Role::key)) {
          shared.push_back(toml_string(value));
        }
      }
      if (shared.empty()) continue;
      const std::string fields = key_field == door_field
                                     ? toml_string(key_field)
                                     : toml_table({"key = " + toml_string(key_field),
                                                   "door = " + toml_string(door_field)});
      const std::string selector =
          opens_doors(key) ? key.selector()
                           : key.selector({field_test(key_field, toml_one_or_many(shared))});
      add_table("matched", {&key}, selector, {&door}, concat("match = ", fields, '\n'));
      paired_.insert({&key, &door});
      return true;
    }
    return false;
  }

  struct Colour {
    Sorts keys;
    Sorts doors;
  };

  void guess_colours() {
    std::map<std::string, Colour> colours;
    for (Sort& sort : sorts_) {
      if (paired_.contains(&sort) || (!opens_doors(sort) && sort.role != Role::door)) continue;
      Colour& colour = colours[colour_by_name(sort.name)];
      (opens_doors(sort) ? colour.keys : colour.doors).push_back(&sort);
    }
    // A plain key is taken to open the doors that have no key of their own.
    if (const auto plain = colours.find("");
        plain != colours.end() && !plain->second.keys.empty()) {
      for (auto& [name, colour] : colours) {
        if (!colour.keys.empty()) continue;
        std::ranges::move(std::exchange(colour.doors, {}), std::back_inserter(plain->second.doors));
      }
    }
    for (auto& [name, colour] : colours) add_colour(name.empty() ? "plain" : name, colour);
  }

  void add_colour(const std::string& name, Colour& colour) {
    const auto locked = [](const Sort* door) { return sounds_locked(door->name); };
    if (std::ranges::any_of(colour.doors, locked)) {
      for (Sort* door : colour.doors) {
        if (!locked(door)) door->role = Role::floor;
      }
      std::erase_if(colour.doors, std::not_fn(locked));
    }
    if (colour.keys.empty() && colour.doors.empty()) return;
    add_table(
        name, colour.keys, selectors_of(colour.keys), colour.doors,
        colour.keys.empty()
            ? "# No key was found, so these stay shut. Doors with no lock belong under `floor`.\n"
            : "");
  }

  void guess_portals(Sort& sort) {
    if (const Tally links = tally_of(sort, true); !links.empty()) {
      const auto& [field, ids] = *links.begin();
      const auto is_portal = [&](const auto& id) { return sort_of_id_[id.first] == &sort; };
      if (ids.size() == sort.members.size() && std::ranges::all_of(ids, is_portal)) {
        guess_.portals.push_back({sort.selector({"link = " + toml_string(field)}), sort.census()});
        return;
      }
    } else if (sort.count == 2) {
      guess_.portals.push_back({sort.selector(), sort.census()});
      return;
    }
    for (const auto& [field, values] : tally_of(sort, false)) {
      const auto twice = [](const auto& value) { return value.second == 2; };
      if (2 * values.size() == sort.count && std::ranges::all_of(values, twice)) {
        guess_.portals.push_back({sort.selector({"match = " + toml_string(field)}), sort.census()});
        return;
      }
    }
    sort.role = Role::unknown;
  }

  std::vector<Sort>& sorts_;
  std::map<std::string_view, Sort*> sort_of_id_;
  std::set<const Sort*> paired_;
  std::set<std::string> names_;
  LockGuess guess_;
};

}  // namespace

LockGuess guess_locks(std::vector<Sort>& sorts) { return LockGuesser(sorts).guess(); }

}  // namespace wend::editors
