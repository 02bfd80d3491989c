#include "formats/legend/pairing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

using Pieces = std::vector<Piece*>;

/// For each rule, the pieces that it selected.
std::vector<Pieces> candidates(Inventory& inventory, std::size_t rules,
                               std::vector<std::size_t> Meaning::* side) {
  std::vector<Pieces> found(rules);
  for (Piece& piece : inventory.pieces()) {
    for (const std::size_t rule : piece.meaning->*side) found[rule].push_back(&piece);
  }
  return found;
}

void claim(const EditorMap& map, Piece& piece, const std::string& role) {
  if (!piece.role.empty() && !piece.left_out()) {
    refuse(map, piece,
           concat("is both ", piece.role, " and ", role, "; narrow a selector, as with `except`"));
  }
  piece.role = role;
}

/// An object's name serves as a field called "name".
std::vector<std::string_view> values_of(const Piece& piece, const std::string& name) {
  if (const Field* field = piece.traits->field(name)) return field->values;
  if (name == "name" && !piece.traits->name.empty()) return {piece.traits->name};
  return {};
}

/// A renamed field must not leave every door unlocked.
void require_field(const EditorMap& map, const Pairing& pairing, const Pieces& pieces,
                   const std::string& name) {
  const auto has_it = [&](const Piece* piece) {
    return piece->traits->field(name) != nullptr || !values_of(*piece, name).empty();
  };
  if (pairing.optional || pieces.empty() || std::ranges::any_of(pieces, has_it)) return;
  throw Error(concat(pairing.where, ": ", describe(map, *pieces.front()), " has no field ",
                     in_quotes(name), ", and nor has any like it; if that is as it should be, ",
                     "add `optional = true`"));
}

/// Pieces whose field is not set are in no group.
std::map<std::string_view, Pieces> by_value(const EditorMap& map, const Pairing& pairing,
                                            const Pieces& pieces, const std::string& name) {
  require_field(map, pairing, pieces, name);
  std::map<std::string_view, Pieces> groups;
  for (Piece* piece : pieces) {
    const std::vector<std::string_view> values = values_of(*piece, name);
    if (values.size() > 1 && !piece->left_out()) {
      refuse(map, *piece,
             concat("has several values in ", in_quotes(name), ", which `match` does not support"));
    }
    if (!values.empty()) groups[values.front()].push_back(piece);
  }
  return groups;
}

/// An ignored object, such as a timer between a button and a door, passes a link on.
void pass_on(const Traits& relay, const std::string& name, std::vector<std::string_view>& links) {
  for (const auto& labels : relay.labels) {
    for (const auto& [field_name, field] : labels->fields) {
      if (relay.field(field_name) != &field || (!field.refers && field_name != name)) continue;
      links.insert(links.end(), field.values.begin(), field.values.end());
    }
  }
}

/// Finds what a field points at among some pieces: by id, by name or by place.
class LinkTargets {
 public:
  LinkTargets(const EditorMap& map, const CellGrid& grid, const Inventory& inventory,
              const Pieces& pieces, std::string_view sort)
      : map_(map), grid_(grid), inventory_(inventory), pieces_(pieces), sort_(sort) {
    for (Piece* piece : pieces) {
      by_id_[piece->traits->id].push_back(piece);
      by_name_[piece->traits->name].push_back(piece);
    }
  }

  [[nodiscard]] Pieces of(const Piece& from, const std::string& name) const {
    Pieces found;
    const auto add = [&](const Pieces& targets, const std::string& link) {
      if (targets.empty() && !from.left_out()) {
        refuse(map_, from,
               concat("links in ", in_quotes(name), " to ", link, ", which is no ", sort_));
      }
      spend(cost_of_a_link * targets.size());
      found.insert(found.end(), targets.begin(), targets.end());
    };
    if (const Field* field = from.traits->field(name)) {
      for (const Point point : field->points)
        add(at(point, from), to_string(grid_.place_of(point)));
      if (!field->points.empty()) return found;
    }
    std::set<const Traits*> relays;
    for (std::vector<std::string_view> links = values_of(from, name); !links.empty();) {
      const std::string_view link = links.back();
      links.pop_back();
      spend(1);
      const Pieces targets = called(link, from);
      const Traits* relay = inventory_.ignored_object(link);
      if (!targets.empty() || (relay == nullptr && link != "0")) {
        add(targets, in_quotes(link));
      } else if (relay != nullptr && relays.insert(relay).second) {
        pass_on(*relay, name, links);
      }
    }
    return found;
  }

 private:
  static constexpr std::size_t cost_of_a_link = 256;

  /// A small file can link everything to everything.
  void spend(std::size_t work) const {
    constexpr std::size_t most_links = std::size_t{1} << 18U;
    work_ += work;
    if (work_ <= most_links * cost_of_a_link) return;
    throw Error(concat(map_.name, ": too many links to follow; the limit is ", most_links));
  }

  [[nodiscard]] Pieces called(std::string_view value, const Piece& from) const {
    for (const auto* index : {&by_id_, &by_name_}) {
      if (const auto found = index->find(value); found != index->end()) return found->second;
    }
    const std::vector<std::string_view> parts = parts_of(value, "(), ", 3);
    if (parts.size() != 2 || !to_number(parts[0]) || !to_number(parts[1])) return {};
    return at(Point{*to_number(parts[0]) + 0.5, *to_number(parts[1]) + 0.5} * grid_.cell, from);
  }

  /// Levels that were not picked may lie anywhere, so a place is in the level that names it.
  [[nodiscard]] Pieces at(Point point, const Piece& from) const {
    const Place place = grid_.place_of(point);
    spend(pieces_.size());
    Pieces found = pieces_;
    std::erase_if(found, [&](const Piece* piece) {
      const bool elsewhere =
          (piece->left_out() || from.left_out()) && piece->traits->level != from.traits->level;
      return elsewhere || std::ranges::none_of(piece->blocks,
                                               [&](Block block) { return block.contains(place); });
    });
    return found;
  }

  const EditorMap& map_;
  const CellGrid& grid_;
  const Inventory& inventory_;
  const Pieces& pieces_;
  std::string_view sort_;
  std::map<std::string_view, Pieces> by_id_;
  std::map<std::string_view, Pieces> by_name_;
  mutable std::size_t work_ = 0;
};

struct Group {
  std::string name;
  Pieces keys;
  Pieces doors;
};

std::vector<Group> groups_by_value(const EditorMap& map, const KeyRule& rule, const Group& all) {
  std::map<std::string_view, Group> groups;
  const auto& [key_field, door_field] = *rule.pairing.match;
  for (auto& [value, keys] : by_value(map, rule.pairing, all.keys, key_field)) {
    groups[value].keys = std::move(keys);
  }
  for (auto& [value, doors] : by_value(map, rule.pairing, all.doors, door_field)) {
    groups[value].doors = std::move(doors);
  }
  std::vector<Group> named;
  for (auto& [value, group] : groups) {
    group.name = concat(is_letter(value.front()) ? "" : all.name, value);
    // Names are typed in lists, as in `--order`.
    std::ranges::replace_if(group.name, [](char c) { return is_blank(c) || c == ','; }, '_');
    named.push_back(std::move(group));
  }
  return named;
}

/// The keys that are linked to each door, whichever side holds the link.
std::map<Piece*, std::set<Piece*>> keys_by_door(const EditorMap& map, const CellGrid& grid,
                                                const Inventory& inventory, const Pairing& pairing,
                                                const Group& all) {
  Pieces both = all.keys;
  both.insert(both.end(), all.doors.begin(), all.doors.end());
  require_field(map, pairing, both, *pairing.link);
  const std::string of_rule = concat(" of ", in_quotes(all.name), " in the legend");
  const std::string door_sort = "door" + of_rule;
  const std::string key_sort = "key" + of_rule;
  const LinkTargets doors(map, grid, inventory, all.doors, door_sort);
  const LinkTargets keys(map, grid, inventory, all.keys, key_sort);
  std::map<Piece*, std::set<Piece*>> linked;
  for (Piece* key : all.keys) {
    for (Piece* door : doors.of(*key, *pairing.link)) linked[door].insert(key);
  }
  for (Piece* door : all.doors) {
    for (Piece* key : keys.of(*door, *pairing.link)) linked[door].insert(key);
  }
  return linked;
}

/// Doors that have the same keys are of one kind. A door with no link is in no group.
std::vector<Group> groups_by_link(const EditorMap& map, const Group& all,
                                  const std::map<Piece*, std::set<Piece*>>& linked) {
  std::map<std::set<Piece*>, Pieces> doors_by_keys;
  for (const auto& [door, keys] : linked) doors_by_keys[keys].push_back(door);
  std::vector<Group> groups;
  std::set<Piece*> grouped;
  for (const auto& [keys, doors] : doors_by_keys) {
    for (Piece* key : keys) {
      if (grouped.insert(key).second) continue;
      refuse(map, *key,
             "shares some of its doors with another key but not all, which is not supported");
    }
    groups.push_back({"", {keys.begin(), keys.end()}, doors});
  }
  for (Piece* key : all.keys) {
    if (!grouped.contains(key)) groups.push_back({"", {key}, {}});
  }
  std::ranges::sort(groups, {}, [](const Group& group) {
    return std::pair(group.keys.front()->place, group.keys.front());
  });
  for (std::size_t i = 0; i < groups.size(); ++i) {
    groups[i].name = groups.size() == 1 ? all.name : concat(all.name, i + 1);
  }
  return groups;
}

Lock lock_of(const EditorMap& map, const KeyRule& rule, const Group& group) {
  Lock lock{&rule,
            rule.kind,
            {group.keys.begin(), group.keys.end()},
            {group.doors.begin(), group.doors.end()}};
  lock.kind.name = group.name;
  if (rule.needs_all) {
    const auto keys = std::ranges::count_if(
        group.keys, [&](const Piece* key) { return rule.pairing.link || !key->left_out(); });
    lock.kind.needs = std::max(static_cast<int>(keys) + rule.kind.in_hand, 1);
  }
  const std::string name = in_quotes(rule.kind.name);
  for (Piece* key : group.keys) claim(map, *key, "a key of " + name);
  for (Piece* door : group.doors) claim(map, *door, "a door of " + name);
  return lock;
}

std::vector<Pieces> ends_by_link(const EditorMap& map, const PortalRule& rule, const Pieces& ends,
                                 const LinkTargets& targets) {
  const std::string& field = *rule.pairing.link;
  require_field(map, rule.pairing, ends, field);
  std::set<Pieces> pairs;
  for (Piece* end : ends) {
    if (end->left_out() && !rule.two_way) continue;
    for (Piece* other : targets.of(*end, field)) {
      if (other == end) refuse(map, *end, "links to itself");
      if (!rule.two_way && targets.of(*other, field) != Pieces{end}) {
        refuse(map, *end,
               concat("links to ", describe(map, *other), ", which does not link back. One-way ",
                      "portals are not supported; if it works both ways, add `two_way = true`"));
      }
      pairs.insert({std::min(end, other), std::max(end, other)});
    }
  }
  return {pairs.begin(), pairs.end()};
}

std::vector<Pieces> ends_by_value(const EditorMap& map, const PortalRule& rule,
                                  const Pieces& ends) {
  std::map<std::string_view, Pieces> groups;
  if (rule.pairing.match) {
    groups = by_value(map, rule.pairing, ends, rule.pairing.match->front());
  } else {
    for (Piece* end : ends) {
      groups[rule.ends.symbols.empty() ? "" : end->traits->class_name].push_back(end);
    }
  }
  std::vector<Pieces> pairs;
  for (auto& [value, group] : groups) {
    const auto picked = std::ranges::count_if(group, [](Piece* end) { return !end->left_out(); });
    if (picked == 0) continue;
    if (picked > 1) std::erase_if(group, [](Piece* end) { return end->left_out(); });
    if (group.size() != 2) {
      const bool could_pair = map.format != EditorMap::Format::text && !rule.pairing.match;
      refuse(
          map, *group[group.size() > 2 ? 2 : 0],
          concat("is a portal with ", counted(group.size(), "end"), "; it must stand exactly twice",
                 could_pair ? ", unless `match` or `link` pairs the ends" : ""));
    }
    pairs.push_back(std::move(group));
  }
  return pairs;
}

}  // namespace

std::vector<Lock> pair_locks(const Legend& legend, const EditorMap& map, const CellGrid& grid,
                             Inventory& inventory) {
  const std::vector<Pieces> keys = candidates(inventory, legend.keys.size(), &Meaning::key_of);
  const std::vector<Pieces> doors = candidates(inventory, legend.keys.size(), &Meaning::door_of);
  std::vector<Lock> locks;
  std::set<std::string> names;
  for (std::size_t i = 0; i < legend.keys.size(); ++i) {
    const KeyRule& rule = legend.keys[i];
    const Group all{rule.kind.name, keys[i], doors[i]};
    std::vector<Group> groups{all};
    if (rule.pairing.match) groups = groups_by_value(map, rule, all);
    if (rule.pairing.link) {
      groups = groups_by_link(map, all, keys_by_door(map, grid, inventory, rule.pairing, all));
    }
    for (Group& group : groups) {
      while (!names.insert(group.name).second) group.name += concat('_', locks.size() + 1);
      locks.push_back(lock_of(map, rule, group));
    }
  }
  return locks;
}

std::vector<PortalEnds> pair_portals(const Legend& legend, const EditorMap& map,
                                     const CellGrid& grid, Inventory& inventory) {
  const std::vector<Pieces> ends =
      candidates(inventory, legend.portals.size(), &Meaning::portal_of);
  std::vector<PortalEnds> portals;
  for (std::size_t i = 0; i < legend.portals.size(); ++i) {
    const PortalRule& rule = legend.portals[i];
    const std::vector<Pieces> pairs =
        rule.pairing.link ? ends_by_link(map, rule, ends[i],
                                         {map, grid, inventory, ends[i], "portal in the legend"})
                          : ends_by_value(map, rule, ends[i]);
    for (const Pieces& pair : pairs) {
      claim(map, *pair[0], concat("a portal to ", pair[1]->place));
      claim(map, *pair[1], concat("a portal to ", pair[0]->place));
      portals.push_back({pair[0], pair[1]});
    }
  }
  return portals;
}

}  // namespace wend::editors
