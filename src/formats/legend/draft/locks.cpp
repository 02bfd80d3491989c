// The surest sign goes first: a reference, then fields with equal values, then a colour in the
// name.
#include "formats/legend/draft/locks.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/draft/lock_table.hpp"
#include "formats/legend/draft/marks.hpp"
#include "formats/legend/draft/plain_locks.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

using Values = std::map<std::string_view, int>;

constexpr std::string_view list_marks = ",;| []";

bool opens_doors(const Sort& sort) {
  return sort.role == Role::key || sort.role == Role::button || sort.role == Role::toggle ||
         sort.role == Role::plate;
}

bool is_locked(const Sort* door) {
  return has_word(door->name, lock_words) || !flag_of(*door, lock_words, true).empty();
}

/// `locked = false` settles it, but `needsKey = false` does not if another field may lock it.
std::string unlocking_flag(const Sort& door) {
  if (std::string flag = flag_of(door, " lock locked ", false); !flag.empty()) return flag;
  const std::string flag = flag_of(door, lock_words, false);
  const auto is_other_lock = [&](std::string_view name, std::string_view value) {
    return name != flag && !has_word(name, " key ") && sounds_locked(name, value);
  };
  return field_where(door, is_other_lock).empty() ? flag : "";
}

bool says_it_has_no_lock(const Sort& door) {
  const std::string flag = unlocking_flag(door);
  return !flag.empty() && std::ranges::all_of(door.members, [&](const Traits* member) {
    const Field* field = member->field(flag);
    return field != nullptr && std::ranges::count(field->values, "false") > 0;
  });
}

/// Those values of a key's field that a door has too, whole or as an item of a list.
std::vector<std::string_view> shared_values(const Values& of_keys, const Values& of_doors) {
  std::set<std::string_view> items;
  for (const auto& [value, count] : of_doors) {
    for (const std::string_view item : parts_of(value, list_marks, value.size()))
      items.insert(item);
  }
  std::vector<std::string_view> shared;
  for (const auto& [value, count] : of_keys) {
    const auto known = [&](std::string_view item) { return items.contains(item); };
    if (of_doors.contains(value) ||
        std::ranges::any_of(parts_of(value, list_marks, value.size()), known)) {
      shared.push_back(value);
    }
  }
  return shared;
}

/// The same as TOML, and of a class such as "Item" only those that sound like keys.
std::vector<std::string> key_values_shared(const Sort& key, const Values& of_keys,
                                           const Values& of_doors, bool are_names) {
  std::vector<std::string> shared;
  for (const std::string_view value : shared_values(of_keys, of_doors)) {
    if (are_names && !of_doors.contains(value)) continue;  // "Red Key" is no list of two
    if (opens_doors(key) || role_by_name(value) == Role::key) shared.push_back(toml_string(value));
  }
  return shared;
}

class LockGuesser {
 public:
  explicit LockGuesser(std::vector<Sort>& sorts) : sorts_(sorts) {
    for (Sort& sort : sorts) {
      for (const Traits* member : sort.members) sort_of_id_[member->id] = &sort;
    }
  }

  LockGuess guess() {
    for (Sort& sort : sorts_) {
      if (opens_doors(sort) || sort.role == Role::door) guess_links(sort);
    }
    for (Sort& sort : sorts_) {
      if (sort.role == Role::door) guess_matches(sort);
    }
    guess_colours();
    for (Sort& sort : sorts_) {
      if (sort.role != Role::door) continue;
      if (paired_.contains(&sort)) let_unlocked_through(sort);
      doubt_counts(sort);
    }
    return std::move(guess_);
  }

 private:
  void add_table(DraftLock lock) {
    while (!names_.insert(lock.name).second) lock.name += '_';
    guess_.tables += table_for(lock);
    if (const std::string respect = disagreement_in(lock); !respect.empty()) {
      for (Sort* door : lock.doors)
        door->give_up(concat("a door below, but what opens it may differ from it in ", respect));
    }
    if (lock.pairing.empty()) return;
    const bool of_switches =
        opens_doors(*lock.keys.front()) && lock.keys.front()->role != Role::key;
    is_wired_ |= of_switches || lock.pairing.starts_with("link");
    matched_fields_.insert(lock.matched_fields.begin(), lock.matched_fields.end());
    paired_.insert(lock.keys.begin(), lock.keys.end());
    paired_.insert(lock.doors.begin(), lock.doors.end());
  }

  /// A door that is paired with nothing stays shut, unless it says that it has no lock.
  void let_unlocked_through(const Sort& door) {
    std::vector<std::string> tests;
    if (const std::string flag = unlocking_flag(door); !flag.empty()) {
      tests.push_back(field_test(flag, "false"));
    } else if (const auto field = lock_fields_.find(&door);
               field != lock_fields_.end() && !is_locked(&door)) {
      tests.push_back(field_test(field->second, "\"\""));
      tests.emplace_back("optional = true");
    }
    if (!tests.empty())
      guess_.floor.push_back({door.selector(tests), "unless a key below opens it"});
  }

  void doubt_counts(Sort& door) {
    bool needs_several = !flag_of(door, " all ", true).empty();
    each_field(door, [&](std::string_view name, const Field& field) {
      if (field.refers || field.values.empty()) return;
      const std::string_view value = field.values.front();
      const bool is_list = field.values.size() > 1 || value.find(',') != std::string_view::npos;
      const bool is_count = to_number(value).value_or(0) > 1 && !matched_fields_.contains(name);
      needs_several |= (is_list || is_count) && has_word(name, " need needed require required ");
      needs_several |= is_count && has_word(name, concat(price_words, "count "));
    });
    if (needs_several) door.give_up("a door below, but it may need several keys: see `needs`");
  }

  /// The doors that a key links to, or the keys of a door. What has no known role and links onward
  /// is taken for a relay.
  Sorts targets_of(const Sort& from, const Values& ids) {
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
        sort.doubt = "under `ignore` it passes a link on";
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
      add_table({keys.front()->role == Role::key ? "linked" : "button", keys, doors,
                 concat("link = ", toml_string(field), '\n')});
      return;
    }
  }

  void guess_matches(Sort& door) {
    for (Sort& key : sorts_) {
      const bool may_open =
          opens_doors(key) || key.role == Role::unknown || key.role == Role::ignore;
      if (may_open && !paired_.contains(&key) && try_match(key, door)) return;
    }
  }

  /// All fields that may tell which key fits must agree.
  bool try_match(Sort& key, Sort& door) {
    const Tally of_keys = tally_of(key, false);
    const Tally of_doors = tally_of(door, false);
    DraftLock lock{"matched", {&key}, {&door}};
    std::vector<std::string> fields;
    for (const auto& [door_field, door_values] : of_doors) {
      for (const auto& [key_field, key_values] : of_keys) {
        const bool same = key_field == door_field;
        if (!same && key_field != "name" && door_field != "name" && opens_doors(key) &&
            (of_keys.contains(door_field) || of_doors.contains(key_field))) {
          continue;
        }
        const std::vector<std::string> shared =
            key_values_shared(key, key_values, door_values, key_field == "name" && same);
        const bool tells =
            same && opens_doors(key) && !key_values.contains(key.name) &&
            has_word(key_field, " colour color id key lock channel group code type kind ");
        if (shared.empty() && !tells) continue;
        fields.push_back(same ? toml_string(key_field)
                              : toml_table({"key = " + toml_string(key_field),
                                            "door = " + toml_string(door_field)}));
        if (!opens_doors(key) && lock.key_tests.empty()) {
          lock.key_tests = {field_test(key_field, toml_one_or_many(shared))};
        }
        lock.matched_fields.insert({key_field, door_field});
        const auto is_repeated = [](const auto& value) { return value.second > 1; };
        lock.doors_share_keys = lock.doors_share_keys.value_or(true) && !shared.empty() &&
                                std::ranges::any_of(door_values, is_repeated);
        if (has_word(door_field, lock_words)) lock_fields_[&door] = door_field;
        break;
      }
    }
    const bool is_chance = std::ranges::none_of(lock.matched_fields, is_for_pairing) &&
                           (asks_for_partner(key) || asks_for_partner(door));
    if (fields.empty() || is_chance) return false;
    lock.pairing = concat("match = ", toml_one_or_many(fields), '\n');
    add_table(lock);
    return true;
  }

  void guess_colours() {
    LocksByColour colours;
    DraftLock unopened{"shut"};
    for (Sort& sort : sorts_) {
      if (paired_.contains(&sort) || (!opens_doors(sort) && sort.role != Role::door)) continue;
      if (sort.role == Role::door && says_it_has_no_lock(sort)) {
        sort.role = Role::floor;
        sort.doubt_field(field_where(sort, [](std::string_view name, std::string_view value) {
          return !is_denial(value) && !has_word(name, " key radius range auto automatically ") &&
                 has_word(name,
                          " sealed blocked barred jammed requires opens opener switch trigger "
                          "condition ");
        }));
      } else if (!asks_for_partner(sort)) {
        DraftLock& colour = colours[colour_by_name(sort.name)];
        (opens_doors(sort) ? colour.keys : colour.doors).push_back(&sort);
      } else if (sort.role == Role::door) {
        unopened.doors.push_back(&sort);
      } else {
        sort.give_up("it names no door that is here");
      }
    }
    if (!unopened.doors.empty()) add_table(unopened);
    pair_plain_locks(colours);
    for (auto& [name, colour] : colours) {
      colour.name = name.empty() ? "plain" : name;
      add_colour(colour);
    }
  }

  /// Where there are keys as well as switches, the switches get the gates. A plain switch gets no
  /// door that is locked, and none at all on a map where others say what they work.
  void add_colour(DraftLock& lock) {
    DraftLock worked{lock.name};
    const auto move_if = [](Sorts& from, Sorts& to, auto test) {
      std::ranges::copy_if(from, std::back_inserter(to), test);
      std::erase_if(from, test);
    };
    move_if(lock.keys, worked.keys, [](const Sort* key) { return key->role != Role::key; });
    move_if(lock.doors, worked.doors, [&](const Sort* door) {
      if (lock.name == "plain" && (is_wired_ || is_locked(door))) return false;
      return !worked.keys.empty() && (lock.keys.empty() || has_word(door->name, gate_words));
    });
    const auto differs = [&](const Sort* key) { return key->role != worked.keys.front()->role; };
    if (worked.doors.empty() || std::ranges::any_of(worked.keys, differs)) {
      for (Sort* key : std::exchange(worked.keys, {})) key->give_up("what does it work?");
    }
    if (std::ranges::any_of(lock.doors,
                            [](Sort* door) { return has_word(door->name, lock_words); })) {
      Sorts unlocked;
      move_if(lock.doors, unlocked, [](const Sort* door) {
        return !is_locked(door) && !has_word(door->name, gate_words);
      });
      for (Sort* door : unlocked) {
        door->role = Role::floor;
        door->doubt_field(field_where(*door, sounds_shut));
      }
    }
    for (const DraftLock* table : {&lock, &worked}) {
      if (!table->keys.empty() || !table->doors.empty()) add_table(*table);
    }
  }

  std::vector<Sort>& sorts_;
  std::map<std::string_view, Sort*> sort_of_id_;
  std::set<const Sort*> paired_;
  std::set<std::string_view> matched_fields_;
  std::map<const Sort*, std::string_view> lock_fields_;  // such as "lockedWith"
  std::set<std::string> names_;
  bool is_wired_ = false;  // by links, or by the fields of switches
  LockGuess guess_;
};

}  // namespace

LockGuess guess_locks(std::vector<Sort>& sorts) { return LockGuesser(sorts).guess(); }

}  // namespace wend::editors
