// A cell shows one symbol. Where it holds more, such as an exit in a doorway, the legend gives the
// rest by place.
#include "formats/legend/convert.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/toml_writing.hpp"
#include "formats/words.hpp"
#include "maze/tiles.hpp"
#include "wend/legend.hpp"

namespace wend {
namespace editors {
namespace {

constexpr std::array<char32_t, 6> tile_symbols{U'#', U'.', U'↑', U'→', U'↓', U'←'};

/// Hands out each symbol once.
class SymbolPool {
 public:
  /// The name's first letter, in the case of the first range, or else the next free in the ranges.
  char32_t take(std::string_view name, std::u32string_view ranges) {
    if (!name.empty() && is_letter(name.front())) {
      const char32_t letter = ranges.front() + (lower_case(name).front() - 'a');
      if (take(letter)) return letter;
    }
    for (; !ranges.empty(); ranges.remove_prefix(2)) {
      for (char32_t symbol = ranges[0]; symbol <= ranges[1]; ++symbol) {
        if (take(symbol)) return symbol;
      }
    }
    if (spare_ == U'\u9fff') throw Error("the maze has too many kinds of thing for a text map");
    return spare_++;
  }

 private:
  bool take(char32_t symbol) { return taken_.insert(symbol).second; }

  std::set<char32_t> taken_;
  char32_t spare_ = U'\u4e00';
};

class LevelWriter {
 public:
  explicit LevelWriter(const Maze& maze) : maze_(maze) {}

  TextLevel write() {
    // What is drawn first stays in view.
    const std::string kinds = draw_kinds();
    const std::string portals = draw_portals();
    const std::string starts = draw_all(maze_.starts, U'@');
    const std::string exits = draw_all(maze_.exits, U'>');
    std::string legend = concat(converted_legend_mark, "\ngoal = ", goal(), '\n');
    if (maze_.origin != Place{}) {
      legend += concat("origin = ", toml_place(maze_.origin), "  # the top left cell\n");
    }
    legend += concat("wall = ", ground(Tile::wall), "\nfloor = \".\"\nstart = ", starts, '\n');
    if (!maze_.exits.empty()) legend += concat("exit = ", exits, '\n');
    if (!portals.empty()) legend += concat("portals = ", toml_string(portals), '\n');
    return {rows(), concat(legend, one_way(), kinds.empty() ? "" : "\n[keys]\n", kinds)};
  }

 private:
  std::string draw_all(const std::vector<Place>& places, char32_t symbol) {
    std::vector<std::string> selectors{toml_string(to_utf8(symbol))};
    for (const Place place : places) {
      if (!drawn_.emplace(place, symbol).second) selectors.push_back(toml_place(place));
    }
    return toml_one_or_many(selectors);
  }

  std::string draw_portals() {
    std::string symbols;
    for (const auto& [first, second] : maze_.portals) {
      symbols += to_utf8(drawn_[first] = drawn_[second] = pool_.take("", U"19"));
    }
    return symbols;
  }

  std::string draw_kinds() {
    std::vector<std::vector<const Key*>> keys(maze_.kinds.size());
    std::vector<std::vector<const Door*>> doors(maze_.kinds.size());
    for (const Key& key : maze_.keys) keys[key.kind].push_back(&key);
    for (const Door& door : maze_.doors) doors[door.kind].push_back(&door);
    std::string lines;
    std::set<std::string> names;
    for (std::size_t index = 0; index < maze_.kinds.size(); ++index) {
      if (keys[index].empty() && doors[index].empty()) continue;
      const KeyKind& kind = maze_.kinds[index];
      std::vector<std::string> entries;
      if (!keys[index].empty()) draw_keys(kind, keys[index], entries);
      if (!doors[index].empty()) draw_doors(doors[index], entries);
      if (kind.spent) entries.emplace_back("spent = true");
      if (kind.needs != 1) entries.push_back(concat("needs = ", kind.needs));
      if (kind.in_hand != 0) entries.push_back(concat("in_hand = ", kind.in_hand));
      std::string name = kind.name;
      while (!names.insert(name).second) name += concat('_', index);
      lines += concat(toml_key(name), " = ", toml_table(entries), '\n');
    }
    return lines;
  }

  /// Things of a kind that have the same name get the same symbol.
  template <typename Thing, typename CellsOf>
  std::string draw(const std::vector<const Thing*>& things, std::u32string_view ranges,
                   CellsOf cells_of) {
    std::map<std::string_view, char32_t> symbols;
    std::string written;
    for (const Thing* thing : things) {
      const auto [entry, is_new] = symbols.try_emplace(thing->name);
      if (is_new) written += to_utf8(entry->second = pool_.take(thing->name, ranges));
      for (const Place cell : cells_of(*thing)) drawn_[cell] = entry->second;
    }
    return toml_string(written);
  }

  void draw_keys(const KeyKind& kind, const std::vector<const Key*>& keys,
                 std::vector<std::string>& entries) {
    entries.push_back("key = " +
                      draw(keys, U"azαωая", [](const Key& key) { return std::array{key.place}; }));
    if (!kind.nearby) return;
    entries.emplace_back("nearby = true");
    const auto in_wall = [&](const Key* key) { return maze_.tile(key->place) == Tile::wall; };
    if (!std::ranges::all_of(keys, in_wall)) {
      entries.emplace_back("solid = false");
      return;
    }
    for (const Key* key : keys) solid_keys_.insert(key->place);
  }

  void draw_doors(const std::vector<const Door*>& doors, std::vector<std::string>& entries) {
    std::vector<std::string> selectors{
        draw(doors, U"AZΑΡΣΩАЯ", [](const Door& door) { return door.cells; })};
    const bool wide =
        std::ranges::any_of(doors, [](auto* door) { return door->cells.size() > 1; }) &&
        none_touch(doors);
    for (const Door* door : doors) {
      if (door->cells.size() == 1 || (wide && hangs_together(*door))) continue;
      std::vector<std::string> places;
      std::ranges::transform(door->cells, std::back_inserter(places), toml_place);
      selectors.push_back(toml_table({"at = " + toml_one_or_many(places)}));
    }
    entries.push_back("door = " + toml_one_or_many(selectors));
    if (wide) entries.emplace_back("wide = true");
  }

  static bool none_touch(const std::vector<const Door*>& doors) {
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

  static bool hangs_together(const Door& door) {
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

  /// The tile's symbol, and the places where something hides it.
  [[nodiscard]] std::string ground(Tile tile) const {
    std::vector<std::string> selectors{
        toml_string(to_utf8(tile_symbols[static_cast<std::size_t>(tile)]))};
    for (const auto& [place, symbol] : drawn_) {
      if (maze_.tile(place) == tile && !solid_keys_.contains(place)) {
        selectors.push_back(toml_place(place));
      }
    }
    return toml_one_or_many(selectors);
  }

  [[nodiscard]] std::string one_way() const {
    std::vector<std::string> entries;
    for (const Direction way : directions) {
      if (std::ranges::find(maze_.tiles, one_way_tile(way)) == maze_.tiles.end()) continue;
      entries.push_back(concat(way, " = ", ground(one_way_tile(way))));
    }
    return entries.empty() ? "" : concat("one_way = ", toml_table(entries), '\n');
  }

  [[nodiscard]] std::string goal() const {
    std::vector<std::string> parts;
    if (maze_.goal.keys) parts.emplace_back("\"keys\"");
    if (maze_.goal.doors) parts.emplace_back("\"doors\"");
    if (maze_.goal.exit) parts.emplace_back("\"exit\"");
    if (parts.empty()) throw Error("a legend cannot state a goal that asks for nothing");
    return toml_one_or_many(parts);
  }

  [[nodiscard]] std::string rows() const {
    std::string text;
    auto next = drawn_.begin();
    for (std::size_t cell = 0; cell < maze_.tiles.size(); ++cell) {
      const bool is_drawn = next != drawn_.end() && maze_.index(next->first) == cell;
      text += to_utf8(is_drawn ? (next++)->second
                               : tile_symbols[static_cast<std::size_t>(maze_.tiles[cell])]);
      if ((cell + 1) % static_cast<std::size_t>(maze_.width) == 0) text += '\n';
    }
    return text;
  }

  const Maze& maze_;
  SymbolPool pool_;
  std::map<Place, char32_t> drawn_;
  std::set<Place> solid_keys_;
};

}  // namespace
}  // namespace editors

TextLevel to_text_level(const Maze& maze) {
  validate(maze);
  if (std::set(maze.starts.begin(), maze.starts.end()).size() < maze.starts.size()) {
    throw Error("a text map cannot start two walkers on one cell");
  }
  return editors::LevelWriter(maze).write();
}

}  // namespace wend
