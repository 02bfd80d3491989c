// Keys and their doors.
#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/mechanisms.hpp"
#include "formats/legend/wiring.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// Which doors are really one.
class DoorSets {
 public:
  explicit DoorSets(std::size_t doors) : parent_(doors) {
    std::iota(parent_.begin(), parent_.end(), std::size_t{0});
  }
  std::size_t root(std::size_t door) {
    while (parent_[door] != door) door = parent_[door] = parent_[parent_[door]];
    return door;
  }
  void unite(std::size_t a, std::size_t b) {
    a = root(a);
    b = root(b);
    parent_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<std::size_t> parent_;
};

/// Doors that share only some of their keys with others are a kind that names the kinds of those.
KeyKind combined_kind(const Site& site, const KeyRule& rule, const Bunch& doors,
                      std::size_t first) {
  if (rule.kind.spent || rule.kind.needs > 1) {
    refuse(site.map, *doors.pieces.front(),
           "shares some of its keys with another door but not all, which is not supported for "
           "keys that are spent or counted");
  }
  KeyKind kind{.name = doors.name};
  for (const std::size_t key : doors.keys) {
    (rule.needs_all ? kind.all_of : kind.any_of).push_back(first + key);
  }
  return kind;
}

void pair_rule(Site& site, std::size_t index, std::vector<Lock>& locks) {
  const KeyRule& rule = site.legend.keys[index];
  const Wiring wiring = wire(site, rule.pairing, rule.kind.name,
                             {site.inventory.selected({Sense::key}, index), "key", rule.needs_all},
                             {site.inventory.selected({Sense::door}, index), "door"});
  const std::string name = in_quotes(rule.kind.name);
  const std::size_t first = locks.size();
  const auto add = [&](const std::string& kind, const Pieces& keys, const Pieces& doors) -> Lock& {
    locks.push_back({&rule, rule.kind, keys, doors});
    locks.back().kind.name = kind;
    for (const std::string& called : {rule.kind.name, kind}) {
      const auto held = site.legend.in_hand.find(called);
      if (held != site.legend.in_hand.end()) locks.back().kind.in_hand = held->second;
    }
    return locks.back();
  };
  for (const Bunch& keys : wiring.keys) {
    Lock& lock = add(keys.name, keys.pieces, {});
    const auto count = std::ranges::count_if(
        keys.pieces, [&](const Piece* key) { return rule.pairing.link || !key->left_out(); });
    if (rule.needs_all) lock.kind.needs = std::max(static_cast<int>(count) + lock.kind.in_hand, 1);
    for (Piece* key : keys.pieces) {
      site.claim(*key, Sense::key, "a key of " + name);
      if (rule.kind.nearby) site.wall_in_if_solid(*key, rule.solid);
    }
  }
  for (const Bunch& doors : wiring.doors) {
    for (Piece* door : doors.pieces) site.claim(*door, Sense::door, "a door of " + name);
    if (doors.keys.size() == 1) {
      locks[first + doors.keys.front()].doors = doors.pieces;
    } else if (doors.keys.empty()) {
      add(doors.name, {}, doors.pieces);
    } else {
      add(doors.name, {}, doors.pieces).kind = combined_kind(site, rule, doors, first);
    }
  }
  if (!wiring.loose.empty()) locks.push_back({&rule, {"unpaired"}, {}, wiring.loose, true});
}

/// A name is that of a kind, or of a rule that `match` or `link` split into several.
std::vector<std::size_t> kinds_called(const std::vector<Lock>& locks, const KeyRule& by,
                                      const std::vector<std::string>& names) {
  std::vector<std::size_t> kinds;
  for (const std::string& name : names) {
    const auto refuse_name = [&](std::string_view fault) {
      throw Error(concat(by.pairing.where, ": ", in_quotes(by.kind.name), " names ",
                         in_quotes(name), ", which ", fault));
    };
    const bool is_kind =
        std::ranges::any_of(locks, [&](const Lock& lock) { return lock.kind.name == name; });
    const std::size_t before = kinds.size();
    for (std::size_t index = 0; index < locks.size(); ++index) {
      const Lock& lock = locks[index];
      if (is_kind ? lock.kind.name != name : lock.rule->kind.name != name || lock.keys.empty()) {
        continue;
      }
      if (lock.kind.spent) refuse_name("is spent; `any_of` and `all_of` take kinds that are kept");
      kinds.push_back(index);
    }
    if (kinds.size() == before) refuse_name("is no kind of key here");
  }
  return kinds;
}

void refuse_circles(const std::vector<Lock>& locks) {
  for (std::size_t first = 0; first < locks.size(); ++first) {
    std::set<std::size_t> reached;
    for (std::vector<std::size_t> next{first}; !next.empty();) {
      const KeyKind& kind = locks[next.back()].kind;
      next.pop_back();
      for (const auto* parts : {&kind.any_of, &kind.all_of}) {
        std::ranges::copy_if(*parts, std::back_inserter(next),
                             [&](std::size_t part) { return reached.insert(part).second; });
      }
    }
    if (!reached.contains(first)) continue;
    throw Error(concat(locks[first].rule->pairing.where, ": `any_of` and `all_of` lead from ",
                       in_quotes(locks[first].kind.name), " back to itself"));
  }
}

void require_held_kinds(const Site& site, const std::vector<Lock>& locks) {
  std::set<std::string_view> known;
  for (const KeyRule& rule : site.legend.keys) known.insert(rule.kind.name);
  for (const Lock& lock : locks) known.insert(lock.kind.name);
  for (const auto& [name, count] : site.legend.in_hand) {
    if (known.contains(name)) continue;
    throw Error(concat(site.legend.name, ": `in_hand` names ", in_quotes(name),
                       ", which is no kind of key in ", site.map.name,
                       did_you_mean(name, {known.begin(), known.end()})));
  }
}

std::string name_of(const Site& site, const Piece& piece, const KeyKind& kind) {
  return site.is_text() && piece.given_by == nullptr ? std::string(piece.traits->class_name)
                                                     : kind.name;
}

/// Wide doors of a kind are one where they touch. So are an object and the tiles under it.
void add_doors(Site& site, const Lock& lock) {
  DoorSets sets(lock.doors.size());
  std::map<Place, std::size_t> door_at;
  for (std::size_t door = 0; door < lock.doors.size(); ++door) {
    const Piece& piece = *lock.doors[door];
    if (piece.left_out()) continue;
    for (const Place cell : site.open_cells(piece)) {
      const std::size_t first = door_at.emplace(cell, door).first->second;
      // An object that was pasted twice looks like one in the editor, but takes two keys.
      const Piece& other = *lock.doors[first];
      if (!lock.rule->wide && first != door && piece.object != nullptr && other.object != nullptr) {
        site.refuse_sharing(cell, piece, other);
      }
      sets.unite(door, first);
    }
  }
  for (const auto& [cell, door] : door_at) {
    for (const Direction way : {Direction::east, Direction::south}) {
      const auto next = door_at.find(neighbour(cell, way));
      if (lock.rule->wide && next != door_at.end()) sets.unite(door, next->second);
    }
  }
  Maze& maze = site.maze;
  std::map<std::size_t, std::size_t> index_of_set;
  for (const auto& [cell, door] : door_at) {
    const Piece& piece = *lock.doors[door];
    const auto [entry, is_new] = index_of_set.emplace(sets.root(door), maze.doors.size());
    if (is_new) {
      maze.doors.push_back({{},
                            maze.kinds.size() - 1,
                            name_of(site, piece, maze.kinds.back()),
                            std::string(piece.traits->id)});
    }
    maze.doors[entry->second].cells.push_back(cell);
    site.occupy(cell, piece, Sense::door);
  }
}

}  // namespace

std::vector<Lock> pair_locks(Site& site) {
  std::vector<Lock> locks;
  for (std::size_t rule = 0; rule < site.legend.keys.size(); ++rule) pair_rule(site, rule, locks);
  for (Lock& lock : locks) {
    if (lock.rule->pairing.splits()) continue;
    lock.kind.any_of = kinds_called(locks, *lock.rule, lock.rule->any_of);
    lock.kind.all_of = kinds_called(locks, *lock.rule, lock.rule->all_of);
  }
  refuse_circles(locks);
  require_held_kinds(site, locks);
  return locks;
}

void add_locks(Site& site, const std::vector<Lock>& locks) {
  Maze& maze = site.maze;
  std::set<std::size_t> named;
  for (const Lock& lock : locks) {
    named.insert(lock.kind.any_of.begin(), lock.kind.any_of.end());
    named.insert(lock.kind.all_of.begin(), lock.kind.all_of.end());
  }
  std::set<std::string> names;
  std::vector<std::size_t> kind_of;
  for (const Lock& lock : locks) {
    const bool unused = lock.keys.empty() && lock.doors.empty() && !named.contains(kind_of.size());
    kind_of.push_back(maze.kinds.size());
    if (unused && (lock.loose || lock.rule->implied)) continue;
    KeyKind& kind = maze.kinds.emplace_back(lock.kind);
    kind.name = Site::unique_name(kind.name, names);
    for (const Piece* key : lock.keys) {
      if (key->left_out()) continue;
      site.occupy(site.standing_place(*key, kind.nearby), *key, Sense::key);
      maze.keys.push_back(
          {key->place, kind_of.back(), name_of(site, *key, kind), std::string(key->traits->id)});
    }
    add_doors(site, lock);
  }
  for (KeyKind& kind : maze.kinds) {
    for (std::size_t& part : kind.any_of) part = kind_of[part];
    for (std::size_t& part : kind.all_of) part = kind_of[part];
  }
  std::ranges::sort(maze.keys, {}, &Key::place);
  std::ranges::sort(maze.doors, {}, [](const Door& door) { return door.cells.front(); });
}

}  // namespace wend::editors
