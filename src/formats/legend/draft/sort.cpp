// What can be asked of a sort. `sorts.cpp` makes them.
#include <algorithm>
#include <utility>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "formats/legend/draft/sorts.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {

std::string Sort::selector(const std::vector<std::string>& more) const {
  constexpr std::string_view by_class = "class = ";
  constexpr std::string_view with = "with = { ";
  std::vector<std::string> all = tests;
  for (const std::string& test : more) {
    const auto other = std::ranges::find_if(all, [&](auto& one) { return one.starts_with(with); });
    if (test.starts_with(with) && other != all.end()) {
      other->replace(other->size() - 2, 2, ", " + test.substr(with.size()));
    } else {
      all.push_back(test);
    }
  }
  // What serves all of a game's levels must serve each when it is checked alone.
  constexpr std::string_view optional = "optional = true";
  if (puzzles > 1 && (in_puzzle.size() < puzzles || !more.empty() || tests.size() > 1) &&
      std::ranges::count(all, optional) == 0) {
    all.emplace_back(optional);
  }
  const bool is_word = all.size() == 1 && all.front().starts_with(by_class);
  return is_word ? all.front().substr(by_class.size()) : toml_table(all);
}

DraftEntry Sort::entry(const std::vector<std::string>& more) const {
  const std::string found = puzzles == 1 || count == 0
                                ? census(count, first)
                                : concat("in ", in_puzzle.size(), " of ", puzzles, ", as at ",
                                         first, " in ", printable(first_in));
  return {selector(more), concat(found, doubt.empty() ? "" : "; ", doubt)};
}

void Sort::give_up(std::string why) {
  role = Role::unknown;
  doubt = std::move(why);
}

void Sort::doubt_field(std::string_view field) {
  if (!field.empty()) give_up("see the property " + toml_string(field));
}

std::string field_test(std::string_view field, const std::string& value) {
  return "with = " + toml_table({concat(toml_key(field), " = ", value)});
}

Tally tally_of(const Sort& sort, bool references) {
  Tally tally;
  for (const Traits* member : sort.members) {
    if (!references && !member->name.empty()) ++tally["name"][member->name];
  }
  each_field(sort, [&](std::string_view name, const Field& field) {
    if (field.refers != references) return;
    for (const std::string_view value : field.values) {
      if (value != "true" && value != "false") ++tally[name][value];
    }
  });
  return tally;
}

std::vector<std::string_view> names_given(const Sort& sort) {
  std::vector<std::string_view> names;
  for (const auto& [field, values] : tally_of(sort, false)) {
    if (!has_word(field, " name type kind class ")) continue;
    for (const auto& [value, count] : values) names.push_back(value);
  }
  return names;
}

std::string selectors_of(const Sorts& sorts, const std::vector<std::string>& more) {
  std::vector<std::string> selectors;
  for (const Sort* sort : sorts) selectors.push_back(sort->selector(more));
  return toml_one_or_many(selectors);
}

std::size_t count_of(const Sorts& sorts) {
  std::size_t count = 0;
  for (const Sort* sort : sorts) count += sort->count;
  return count;
}

Sorts sorts_in_role(std::vector<Sort>& sorts, Role role) {
  Sorts found;
  for (Sort& sort : sorts) {
    if (sort.role == role && sort.count > 0) found.push_back(&sort);
  }
  return found;
}

}  // namespace wend::editors
