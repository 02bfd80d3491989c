#include "formats/legend/draft/portals.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

class PortalGuesser {
 public:
  explicit PortalGuesser(std::vector<Sort>& sorts) : sorts_(sorts) {}

  PortalGuess guess(bool has_floors) {
    guess_stairs(has_floors);
    const Sorts ends = sorts_in_role(sorts_, Role::warp_end);
    for (Sort& sort : sorts_) {
      if (sort.role == Role::portal) try_links(sort);
    }
    for (Sort& sort : sorts_) {
      if (sort.role != Role::portal || settled_.contains(&sort)) continue;
      if (!try_points(sort) &&
          !(ends.size() == 1 ? try_end(sort, *ends.front()) : try_pairs(sort))) {
        sort.give_up("where does it lead?");
      }
    }
    for (Sort* end : ends) {
      if (!settled_.contains(end)) end->give_up("what leads here?");
    }
    return std::move(guess_);
  }

 private:
  void guess_stairs(bool has_floors) {
    const Sorts all = sorts_in_role(sorts_, Role::stairs);
    Sorts down;
    Sorts up;
    std::vector<std::string> link;
    bool says_where = false;
    for (Sort* stairs : all) {
      if (has_word(stairs->name, " down downstairs ")) down.push_back(stairs);
      if (has_word(stairs->name, " up upstairs ")) up.push_back(stairs);
      const Tally links = tally_of(*stairs, true);
      if (!links.empty()) link = {"link = " + toml_string(links.begin()->first)};
      each_field(*stairs, [&](std::string_view, const Field& field) {
        says_where |= !field.values.empty() || !field.points.empty();
      });
    }
    const bool can_pair = !link.empty() || (has_floors && !says_where);
    if (can_pair && all.size() == 1) {
      guess_.stairs.push_back(all.front()->entry(link));
    } else if (can_pair && !down.empty() && !up.empty() && down.size() + up.size() == all.size()) {
      link.insert(link.begin(), {"down = " + selectors_of(down), "up = " + selectors_of(up)});
      guess_.stairs.push_back({toml_table(link), "they join the floors"});
    } else {
      for (Sort* stairs : all) {
        stairs->give_up(has_floors ? "where do these `stairs` lead?"
                                   : "an `exit`, or `stairs` between `floors`?");
      }
    }
  }

  void add_warp(const Sort& from, std::vector<std::string> entries, const Sorts& ends,
                const std::vector<std::string>& tests = {}) {
    entries.insert(entries.begin(), "from = " + from.selector(tests));
    guess_.warps.push_back({toml_table(entries), from.entry().comment});
    settled_.insert(&from);
    for (Sort* end : ends) {
      settled_.insert(end);
      if (end->role == Role::unknown) end->role = Role::warp_end;
    }
  }

  /// Ends that all link to each other are portals, and any others warps.
  void try_links(Sort& sort) {
    const Tally links = tally_of(sort, true);
    if (links.empty()) return;
    const std::string_view field = links.begin()->first;
    const std::map<std::string_view, int>& ids = links.begin()->second;
    const auto is_linked_to = [&](const Traits* member) { return ids.contains(member->id); };
    const std::string link = "link = " + toml_string(field);
    if (ids.size() == sort.members.size() && std::ranges::all_of(sort.members, is_linked_to)) {
      guess_.portals.push_back(sort.entry({link}));
      settled_.insert(&sort);
      return;
    }
    Sorts ends;
    for (Sort& other : sorts_) {
      if (std::ranges::any_of(other.members, is_linked_to)) ends.push_back(&other);
    }
    if (ends.empty()) return;
    add_warp(sort,
             {"to = " + selectors_of(ends, {field_test(field, "\"\""), "optional = true"}), link},
             ends, {field_test(field, "\"*\"")});
  }

  bool try_points(Sort& sort) {
    std::string_view found;
    each_field(sort, [&](std::string_view name, const Field& field) {
      if (field.points.size() == 1) found = name;
    });
    if (!found.empty()) add_warp(sort, {"link = " + toml_string(found)}, {});
    return !found.empty();
  }

  bool try_end(Sort& sort, Sort& end) {
    const std::string to = "to = " + end.selector();
    if (end.count == 1) add_warp(sort, {to}, {&end});
    const Tally of_warps = tally_of(sort, false);
    for (const auto& [field, values] : tally_of(end, false)) {
      if (settled_.contains(&sort) || values.size() != end.count || !of_warps.contains(field))
        continue;
      add_warp(sort, {to, "match = " + toml_string(field)}, {&end});
    }
    return settled_.contains(&sort);
  }

  bool try_pairs(const Sort& sort) {
    Tally fields = tally_of(sort, false);
    const std::map<std::string_view, int> names = fields["name"];
    for (const auto& [field, values] : fields) {
      const auto is_here = [&](const auto& value) { return names.contains(value.first); };
      // It may lead to another map.
      if (has_word(field, " target destination dest to map scene ") &&
          values.size() == sort.count && !std::ranges::all_of(values, is_here)) {
        return false;
      }
    }
    if (sort.count == 2) {
      guess_.portals.push_back(sort.entry());
      return true;
    }
    for (const auto& [field, values] : fields) {
      const auto twice = [](const auto& value) { return value.second == 2; };
      if (2 * values.size() == sort.count && std::ranges::all_of(values, twice)) {
        guess_.portals.push_back(sort.entry({"match = " + toml_string(field)}));
        return true;
      }
    }
    return false;
  }

  std::vector<Sort>& sorts_;
  std::set<const Sort*> settled_;
  PortalGuess guess_;
};

}  // namespace

PortalGuess guess_portals(std::vector<Sort>& sorts, bool has_floors) {
  return PortalGuesser(sorts).guess(has_floors);
}

}  // namespace wend::editors
