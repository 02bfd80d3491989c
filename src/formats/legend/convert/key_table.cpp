#include "formats/legend/convert/key_table.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/legend/site.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

bool none_touch(const std::vector<const Door*>& doors) {
  std::map<Place, const Door*> door_at;
  for (const Door* door : doors) {
    for (const Place cell : door->cells) door_at[cell] = door;
  }
  return std::ranges::none_of(door_at, [&](const auto& entry) {
    return std::ranges::any_of(directions, [&](Direction way) {
      const auto next = door_at.find(neighbour(entry.first, way));
      return next != door_at.end() && next->second != entry.second;
    });
  });
}

bool hangs_together(const Door& door) {
  std::set<Place> unreached(door.cells.begin() + 1, door.cells.end());
  for (std::vector<Place> frontier{door.cells.front()}; !frontier.empty();) {
    const Place cell = frontier.back();
    frontier.pop_back();
    for (const Direction way : directions) {
      if (unreached.erase(neighbour(cell, way)) > 0) frontier.push_back(neighbour(cell, way));
    }
  }
  return unreached.empty();
}

class KeyTableWriter {
 public:
  KeyTableWriter(const Maze& maze, TextCanvas& canvas) : maze_(maze), canvas_(canvas) {}

  KeyTable write() {
    std::vector<std::vector<const Key*>> keys(maze_.kinds.size());
    std::vector<std::vector<const Door*>> doors(maze_.kinds.size());
    for (const Key& key : maze_.keys) keys[key.kind].push_back(&key);
    for (const Door& door : maze_.doors) {
      doors[door.kind].push_back(&door);
      door_cells_.insert(door.cells.begin(), door.cells.end());
    }
    std::set<std::size_t> named;
    std::set<std::string> taken;
    for (const KeyKind& kind : maze_.kinds) {
      named.insert(kind.any_of.begin(), kind.any_of.end());
      named.insert(kind.all_of.begin(), kind.all_of.end());
      names_.push_back(Site::unique_name(kind.name, taken));
    }
    for (std::size_t index = 0; index < maze_.kinds.size(); ++index) {
      if (!keys[index].empty()) draw_keys(maze_.kinds[index], keys[index]);
      if (!doors[index].empty()) draw_doors(doors[index]);
      if (entries_.empty() && !named.contains(index)) continue;
      if (entries_.empty()) entries_.emplace_back("door = []");
      add_rules(maze_.kinds[index]);
      table_.lines +=
          concat(toml_key(names_[index]), " = ", toml_table(std::exchange(entries_, {})), '\n');
    }
    return std::move(table_);
  }

 private:
  void add_rules(const KeyKind& kind) {
    if (kind.spent) entries_.emplace_back("spent = true");
    if (kind.needs != 1) entries_.push_back(concat("needs = ", kind.needs));
    if (kind.in_hand != 0) entries_.push_back(concat("in_hand = ", kind.in_hand));
    if (!kind.slot.empty()) entries_.push_back("slot = " + toml_string(kind.slot));
    for (const auto& [word, parts] :
         {std::pair{"any_of", &kind.any_of}, {"all_of", &kind.all_of}}) {
      std::vector<std::string> names;
      for (const std::size_t part : *parts) names.push_back(toml_string(names_[part]));
      if (!names.empty()) entries_.push_back(concat(word, " = ", toml_one_or_many(names)));
    }
  }

  /// Things of a kind that have the same name get the same symbol.
  template <typename Thing, typename CellsOf>
  std::string draw(const std::vector<const Thing*>& things, std::u32string_view ranges,
                   CellsOf cells_of) {
    std::map<std::string_view, char32_t> symbols;
    std::string written;
    for (const Thing* thing : things) {
      const auto [entry, is_new] = symbols.try_emplace(thing->name);
      if (is_new) written += to_utf8(entry->second = canvas_.new_symbol(thing->name, ranges));
      for (const Place cell : cells_of(*thing)) canvas_.put(cell, entry->second);
    }
    return toml_string(written);
  }

  /// A chest shows as its door.
  void draw_keys(const KeyKind& kind, const std::vector<const Key*>& keys) {
    std::vector<const Key*> shown;
    std::vector<std::string> selectors;
    for (const Key* key : keys) {
      if (door_cells_.contains(key->place)) {
        selectors.push_back(toml_place(key->place));
      } else {
        shown.push_back(key);
      }
    }
    if (!shown.empty()) {
      selectors.insert(selectors.begin(), draw(shown, small_letters, [](const Key& key) {
                         return std::array{key.place};
                       }));
    }
    entries_.push_back("key = " + toml_one_or_many(selectors));
    if (!kind.nearby) return;
    entries_.emplace_back("nearby = true");
    const auto in_wall = [&](const Key* key) { return maze_.tile(key->place) == Tile::wall; };
    if (!std::ranges::all_of(keys, in_wall)) {
      entries_.emplace_back("solid = false");
      return;
    }
    for (const Key* key : keys) table_.solid_keys.insert(key->place);
  }

  void draw_doors(const std::vector<const Door*>& doors) {
    std::vector<std::string> selectors{
        draw(doors, capital_letters, [](const Door& door) { return door.cells; })};
    const bool wide =
        std::ranges::any_of(doors, [](auto* door) { return door->cells.size() > 1; }) &&
        none_touch(doors);
    for (const Door* door : doors) {
      if (door->cells.size() == 1 || (wide && hangs_together(*door))) continue;
      std::vector<std::string> places;
      std::ranges::transform(door->cells, std::back_inserter(places), toml_place);
      selectors.push_back(toml_table({"at = " + toml_one_or_many(places)}));
    }
    entries_.push_back("door = " + toml_one_or_many(selectors));
    if (wide) entries_.emplace_back("wide = true");
  }

  const Maze& maze_;
  TextCanvas& canvas_;
  std::set<Place> door_cells_;
  std::vector<std::string> names_;
  std::vector<std::string> entries_;  // of the kind at hand
  KeyTable table_;
};

}  // namespace

KeyTable draw_keys_and_doors(const Maze& maze, TextCanvas& canvas) {
  return KeyTableWriter(maze, canvas).write();
}

}  // namespace wend::editors
