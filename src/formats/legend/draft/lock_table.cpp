#include "formats/legend/draft/lock_table.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

bool works_gates(const DraftLock& lock) {
  if (lock.keys.empty() || lock.doors.empty()) return false;
  const Sort& key = *lock.keys.front();
  const auto is_gate = [](const Sort* door) {
    return has_word(door->name, gate_words) || has_word(door->name, " toggle open ");
  };
  return key.role == Role::plate ||
         (key.role == Role::toggle &&
          (has_word(key.name, " toggle crystal ") || std::ranges::any_of(lock.doors, is_gate)));
}

std::size_t count_in_puzzle(const Sorts& sorts, std::size_t puzzle) {
  std::size_t count = 0;
  for (const Sort* sort : sorts) {
    if (const auto found = sort->in_puzzle.find(puzzle); found != sort->in_puzzle.end()) {
      count += found->second;
    }
  }
  return count;
}

bool has_more_doors(const DraftLock& lock) {
  for (const Sort* door : lock.doors) {
    for (const auto& [puzzle, count] : door->in_puzzle) {
      const std::size_t keys = count_in_puzzle(lock.keys, puzzle);
      if (count_in_puzzle(lock.doors, puzzle) > std::max<std::size_t>(keys, 1)) return true;
    }
  }
  return false;
}

/// Among several puzzles, some may lack the field.
std::string pairing_lines(const DraftLock& lock) {
  const bool of_several = !lock.pairing.empty() && lock.doors.front()->puzzles > 1;
  return lock.pairing + (of_several ? "optional = true\n" : "");
}

std::string nearby_line(const DraftLock& lock) {
  const auto in_wall = [](const Sort* key) { return key->in_wall && key->role != Role::plate; };
  return std::ranges::any_of(lock.keys, in_wall)
             ? "nearby = true  # taken or pressed from the next cell, since one is in a wall\n"
             : "";
}

std::string gate_table(const DraftLock& lock) {
  std::vector<std::string> shut;
  std::vector<std::string> open;
  for (const Sort* gate : lock.doors) {
    const std::string flag = flag_of(*gate, " open opened ", true);
    if (has_word(gate->name, " open opened ")) {
      open.push_back(gate->selector());
    } else if (flag.empty()) {
      shut.push_back(gate->selector());
    } else {
      open.push_back(gate->selector({field_test(flag, "true")}));
      shut.push_back(gate->selector({field_test(flag, R"([false, ""])"), "optional = true"}));
    }
  }
  const bool plates = lock.keys.front()->role == Role::plate;
  return concat("\n[gates.", toml_key(lock.name), "]\n",
                plates ? "plate = " : "switch = ", selectors_of(lock.keys, lock.key_tests),
                plates ? "  # the gates move while each bears a crate or a walker\n"
                       : "  # each step on one moves the gates; `set` moves them once\n",
                shut.empty() ? "" : concat("shut = ", toml_one_or_many(shut), '\n'),
                open.empty() ? "" : concat("open = ", toml_one_or_many(open), '\n'),
                pairing_lines(lock), nearby_line(lock));
}

}  // namespace

std::string table_for(const DraftLock& lock) {
  if (works_gates(lock)) return gate_table(lock);
  std::string text = concat("\n[keys.", toml_key(lock.name), "]\n");
  if (!lock.keys.empty()) text += concat("key = ", selectors_of(lock.keys, lock.key_tests), '\n');
  if (!lock.doors.empty()) text += concat("door = ", selectors_of(lock.doors), '\n');
  if (lock.keys.empty()) {
    text += "# No key was found, so these stay shut. Doors with no lock belong under `floor`.\n";
  }
  text += pairing_lines(lock) + nearby_line(lock);
  if (lock.doors.empty()) return text;
  const bool several_alike = lock.pairing.empty() && count_of(lock.keys) > 1;
  const bool are_keys = several_alike && lock.keys.front()->role == Role::key;
  if (several_alike && !are_keys) text += "needs = \"all\"  # or 1, if any of them will do\n";
  // One key for several doors is either a master key, or a key too few.
  const bool may_be_either = !are_keys && !lock.keys.empty() &&
                             (lock.keys.front()->role == Role::key || !lock.key_tests.empty()) &&
                             lock.doors_share_keys.value_or(has_more_doors(lock));
  text +=
      may_be_either ? std::string(spent_unknown) : concat("spent = ", are_keys ? "true" : "false");
  text += "  # true if a door uses up its key\n";
  if (std::ranges::any_of(lock.doors,
                          [](Sort* sort) { return sort->members.front()->id.empty(); })) {
    text += "wide = true  # doors that touch are one\n";
  }
  return text;
}

std::string flag_of(const Sort& sort, std::string_view words, bool value) {
  std::string found;
  each_field(sort, [&](std::string_view name, const Field& field) {
    if (std::ranges::count(field.values, value ? "true" : "false") > 0 && has_word(name, words))
      found = name;
  });
  return found;
}

}  // namespace wend::editors
