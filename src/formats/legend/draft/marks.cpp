#include "formats/legend/draft/marks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "formats/toml_writing.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

constexpr std::string_view id_words =
    " id code key lock channel signal listen need require required opens target ";
constexpr std::string_view count_words = " keys needed count cost amount ";
/// A key and its door differ in these as a matter of course.
constexpr std::string_view incidental_words =
    " name sprite image texture icon tile frame anim animation sound sfx audio description desc "
    "text message label title hint tooltip note comment script prefab class entity state facing "
    "direction dir orientation rotation angle scale size width height radius weight speed delay "
    "duration time x y z depth layer order opacity alpha offset uid uuid guid room floor ";

/// For each respect in which things may differ, the values that they have.
using Marks = std::map<std::string, std::set<std::string>>;

bool is_particular(std::string_view value) {
  return !colour_by_name(value).empty() && value != "true" && !is_denial(value);
}

void add_colours(std::string_view name, std::set<std::string>& colours) {
  for (const std::string& colour : words_among(name, colour_words)) colours.insert(colour);
}

/// "key2" and "cellar door" are told apart by their names; "rusty key" is not.
void add_name(std::string_view name, Marks& marks) {
  if (!is_ordinary(name)) marks["their names"].insert(colour_by_name(name));
  add_colours(name, marks["colour"]);
}

/// Neither a field nor the name of their class pairs them.
bool is_by_presence(const DraftLock& lock) {
  return lock.pairing.empty() && colour_by_name(lock.keys.front()->name).empty();
}

Marks marks_of(const Sorts& sorts, const DraftLock& lock) {
  Marks marks;
  const bool by_presence = is_by_presence(lock);
  for (const Sort* sort : sorts) {
    if (by_presence) add_colours(sort->name, marks["colour"]);
    for (const auto& [field, values] : tally_of(*sort, false)) {
      if (lock.matched_fields.contains(field)) continue;
      for (const auto& [value, count] : values) {
        if (field == "name" && by_presence) add_name(value, marks);
        if (has_word(field, " colour color ")) add_colours(value, marks["colour"]);
        if (!is_particular(value) || has_word(field, incidental_words)) continue;
        const bool is_id = has_word(field, id_words) && !has_word(field, count_words);
        marks[is_id ? "their ids" : toml_string(field)].insert(colour_by_name(value));
      }
    }
  }
  return marks;
}

bool has_coloured_name(const Sort* sort) {
  return std::ranges::any_of(tally_of(*sort, false)["name"],
                             [](const auto& name) { return has_word(name.first, colour_words); });
}

/// A field that sets some doors apart, as `type = "boss"` does, unless it pairs them with keys.
std::string_view rank_field(const Sort& door, const DraftLock& lock) {
  const Tally tally = tally_of(door, false);
  const bool is_paired_by_name = has_word(door.name, rank_words);
  return field_where(door, [&](std::string_view name, std::string_view value) {
    if (is_paired_by_name || lock.matched_fields.contains(name)) return false;
    if (value == "true") return has_word(name, rank_words);
    const auto values = tally.find(name);
    return has_word(name, " type kind tier rank variant ") && values != tally.end() &&
           (has_word(value, rank_words) || (values->second.size() > 1 && lock.pairing.empty()));
  });
}

/// A field that the other side has no answer to, such as a door's `code`.
std::string_view lone_field(const Sorts& sorts, const Sorts& others) {
  if (std::ranges::any_of(others, has_coloured_name)) return {};
  std::set<std::string_view> shared_fields;
  std::set<std::string> colours;
  for (const Sort* other : others) {
    colours.insert(colour_by_name(other->name));
    for (const auto& [field, values] : tally_of(*other, false)) shared_fields.insert(field);
  }
  for (const Sort* sort : sorts) {
    colours.insert(colour_by_name(sort->name));
    const auto is_lone = [&](std::string_view field, std::string_view value) {
      const bool is_idle = has_word(field, concat(incidental_words, "points score value axis ")) ||
                           colour_by_name(field) == "id" ||
                           (value == "1" && has_word(field, count_words));
      return !is_idle && is_particular(value) && !is_ordinary(value) &&
             !shared_fields.contains(field) && !colours.contains(colour_by_name(value));
    };
    if (const std::string_view lone = field_where(*sort, is_lone); !lone.empty()) return lone;
  }
  return {};
}

}  // namespace

bool asks_for_partner(const Sort& sort) {
  const bool is_door = sort.role == Role::door;
  const std::string own = colour_by_name(sort.name);
  bool asks = false;
  each_field(sort, [&](std::string_view name, const Field& field) {
    const bool names_one = std::ranges::any_of(field.values, [&](std::string_view value) {
      const bool is_count = is_door && value == "1" && !has_word(name, " id channel ");
      return is_particular(value) && colour_by_name(value) != own && !is_count;
    });
    if (is_door) {
      asks |= field.refers && !has_word(name, " destination dest to next spawn exit room sound ");
      asks |= has_word(name, " opener opens opened switch button lever trigger ") &&
              std::ranges::none_of(field.values, is_denial);
      asks |= has_word(name, " colour color key lock locked need require required channel ") &&
              names_one;
    } else if (field.refers || has_word(name, " target opens door gate link channel ")) {
      asks |= sort.role != Role::key || names_one;
    }
  });
  return asks;
}

bool is_for_pairing(std::string_view field) {
  return has_word(field, concat(id_words,
                                "colour color group type kind name locked door gate link "
                                "opener opened switch button lever trigger "));
}

std::string disagreement_in(const DraftLock& lock) {
  if (lock.keys.empty() || !lock.key_tests.empty() || lock.pairing.starts_with("link")) return "";
  Marks of_keys = marks_of(lock.keys, lock);
  const bool must_have_colour =
      is_by_presence(lock) && std::ranges::any_of(lock.doors, has_coloured_name);
  for (const auto& [respect, of_doors] : marks_of(lock.doors, lock)) {
    const bool counts = !of_keys[respect].empty() || (respect == "colour" && must_have_colour);
    if (counts && !of_doors.empty() && (of_doors.size() > 1 || of_doors != of_keys[respect]))
      return respect;
  }
  if (is_by_presence(lock)) {
    for (const std::string_view field :
         {lone_field(lock.keys, lock.doors), lone_field(lock.doors, lock.keys)}) {
      if (!field.empty()) return toml_string(field);
    }
  }
  for (const Sort* door : lock.doors) {
    if (const std::string_view field = rank_field(*door, lock); !field.empty())
      return toml_string(field);
  }
  return "";
}

}  // namespace wend::editors
