#include "formats/legend/draft/own_names.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/draft/marks.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

bool has_pairing_field(const Traits& traits) {
  bool has = false;
  each_field({.members = {&traits}}, [&](std::string_view name, const Field& field) {
    const auto is_flag = [](std::string_view value) { return value == "true" || value == "false"; };
    has |= field.refers || (is_for_pairing(name) && !std::ranges::all_of(field.values, is_flag));
  });
  return has;
}

bool share_any(const std::set<std::string>& some, const std::set<std::string>& others) {
  return std::ranges::any_of(some, [&](const std::string& one) { return others.contains(one); });
}

}  // namespace

OwnNames::OwnNames(const EditorMap& map) {
  struct Called {
    std::set<std::string> names;
    std::set<std::string> colours;
  } keys, doors;
  has_doors_ = std::ranges::any_of(
      map.looks, [](const Traits& look) { return role_by_name(look.class_name) == Role::door; });
  for (const Object& object : map.objects) {
    const Role role = role_by_name(object.traits.class_name);
    if (role != Role::key && role != Role::door) continue;
    has_doors_ |= role == Role::door;
    pair_by_fields_ |= has_pairing_field(object.traits);
    const std::string colour = colour_by_name(object.traits.name);
    if (colour.empty()) continue;
    Called& called = role == Role::key ? keys : doors;
    called.names.emplace(object.traits.name);
    called.colours.insert(colour);
  }
  // Names that are quite the same are left to `match`.
  pair_by_names_ = !pair_by_fields_ && share_any(keys.colours, doors.colours) &&
                   !share_any(keys.names, doors.names);
}

void OwnNames::narrow(Sort& sort, const Traits& traits) const {
  if (!has_doors_ || traits.class_name.empty()) return;
  const auto narrow_to = [&](std::string test, std::string_view name) {
    sort.tests.push_back(std::move(test));
    sort.name = name;
  };
  const std::string by_name = "name = " + toml_string(traits.name);
  if (sort.role == Role::key || sort.role == Role::door) {
    // A "LockedDoor" is still locked, whatever it is called.
    if (pair_by_names_ && !traits.id.empty() && colour_by_name(sort.name).empty())
      narrow_to(by_name, concat(sort.name, ' ', traits.name));
    return;
  }
  // A "ShopItem" is not just there to be taken.
  if (!has_word(sort.name, " item pickup collectible ") || !colour_by_name(sort.name).empty())
    return;
  // "KeyA" and "KeyB" stay one sort where a door's field may name them.
  const auto is_key = [&](std::string_view name, std::string_view value) {
    return has_word(name, " type kind name ") && role_by_name(value) == Role::key &&
           (!pair_by_fields_ || colour_by_name(value).empty());
  };
  const std::string_view field = field_where({.members = {&traits}}, is_key);
  if (field.empty() && !is_key("name", traits.name)) return;
  const std::string_view value = field.empty() ? traits.name : traits.field(field)->values.front();
  sort.role = Role::key;
  narrow_to(field.empty() ? by_name : field_test(field, toml_string(value)), value);
}

}  // namespace wend::editors
