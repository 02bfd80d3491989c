// Everything on an editor's map, gathered into sorts that one selector each can name.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/legend/draft/layout.hpp"
#include "formats/legend/draft/vocabulary.hpp"

namespace wend::editors {

struct Sort {
  std::vector<std::string> tests;  ///< the selector's entries, such as `class = "Door"`
  std::string name;                ///< what the guess goes by
  Role role = Role::unknown;
  std::vector<const Traits*> members;
  /// Of objects and cells in the levels that were picked. Of several puzzles, the most in any one.
  std::size_t count = 0;
  Place first;
  std::map<std::size_t, std::size_t> in_puzzle;  ///< the count in each that has any
  std::size_t puzzles = 1;                       ///< that the draft is for
  std::string first_in;                          ///< the map or level, if that is several
  bool in_wall = false;                          ///< one of them stands in a wall
  std::optional<Direction> way;                  ///< of an arrow or a belt
  std::string doubt;  ///< why its role is unknown, if there is more to say

  /// With any further entries.
  [[nodiscard]] std::string selector(const std::vector<std::string>& more = {}) const;
  [[nodiscard]] DraftEntry entry(const std::vector<std::string>& more = {}) const;
  /// Leaves it to the user.
  void give_up(std::string why);
  /// The same because of a field, unless its name is empty.
  void doubt_field(std::string_view field);
};

using Sorts = std::vector<Sort*>;

/// For each field, how often each value occurs.
using Tally = std::map<std::string_view, std::map<std::string_view, int>>;

/// Of the references, or else of the plain values but for true and false, with an object's name.
[[nodiscard]] Tally tally_of(const Sort& sort, bool references);
/// What its members are called, or say that they are: "Boulder" for an "Item" of that type.
[[nodiscard]] std::vector<std::string_view> names_given(const Sort& sort);
/// Calls `visit(name, field)` for each field that any member has.
template <typename Visit>
void each_field(const Sort& sort, Visit visit) {
  for (const Traits* member : sort.members) {
    for (const auto& labels : member->labels) {
      for (const auto& [name, field] : labels->fields) {
        if (member->field(name) == &field) visit(std::string_view(name), field);
      }
    }
  }
}

/// The name of a field with a value for which `test(name, value)` holds; empty if there is none.
template <typename Test>
[[nodiscard]] std::string_view field_where(const Sort& sort, Test test) {
  std::string_view found;
  each_field(sort, [&](std::string_view name, const Field& field) {
    for (const std::string_view value : field.values) {
      if (test(name, value)) found = name;
    }
  });
  return found;
}

[[nodiscard]] std::string selectors_of(const Sorts& sorts,
                                       const std::vector<std::string>& more = {});
[[nodiscard]] std::size_t count_of(const Sorts& sorts);
/// Those with that role that are in the levels that were picked.
[[nodiscard]] Sorts sorts_in_role(std::vector<Sort>& sorts, Role role);

/// `with = { type = "door" }`; the value is TOML already.
[[nodiscard]] std::string field_test(std::string_view field, const std::string& value);

/// Each has its role guessed from its name, and from where the objects stand.
[[nodiscard]] std::vector<Sort> sorts_on(const EditorMap& map);

}  // namespace wend::editors
