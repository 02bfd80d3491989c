// A legend as its file states it. docs/legends.md describes every field.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "wend/maze.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// How far from 0,0 a map may begin.
inline constexpr int farthest_place = 1'000'000'000;

/// Any one of them may match; `*` stands for any text and `?` for one character.
using Patterns = std::vector<std::string>;

struct NumberRange {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

/// Finds the things on a map that pass all of its tests. A test with no entries is not made.
struct Selector {
  std::string where;
  /// A bare string, until `bind_words` turns it into symbols, a class, a name or a layer.
  std::optional<std::string> word;
  std::vector<std::string> symbols;
  Patterns layers;
  Patterns classes;
  Patterns names;
  Patterns ids;
  Patterns levels;
  Patterns tilesets;
  Patterns tags;
  std::vector<NumberRange> tiles;
  std::vector<NumberRange> values;
  Patterns value_names;  ///< these and `values` are one test
  std::vector<std::pair<std::string, Patterns>> with;
  std::set<Place> at;
  std::vector<Selector> except;
  bool optional = false;

  /// Whether it asks more of a thing than its layer and its place.
  [[nodiscard]] bool tests_traits() const;
  /// With nothing but `at`, it puts a thing on the map rather than finds one.
  [[nodiscard]] bool only_places() const {
    return !at.empty() && layers.empty() && !tests_traits();
  }
};

using Selection = std::vector<Selector>;

/// How keys find their doors, or portals their other ends. With neither, all belong together.
struct Pairing {
  std::string where;
  std::optional<std::array<std::string, 2>> match;  ///< the key's field and the door's
  std::optional<std::string> link;
  bool optional = false;
};

struct KeyRule {
  KeyKind kind;
  bool needs_all = false;
  bool wide = false;
  std::optional<bool> solid;
  Selection key;
  Selection door;
  Pairing pairing;
};

struct PortalRule {
  Selector ends;
  Pairing pairing;
  bool two_way = false;
};

struct Legend {
  std::string name;
  std::optional<Goal> goal;
  std::optional<std::string> level;
  std::optional<Place> origin;
  std::optional<Point> cell;
  std::optional<std::size_t> walkers;
  Selection wall;
  Selection floor;
  Selection open;
  Selection ignore;
  Selection start;
  Selection exit;
  std::array<Selection, 4> one_way;  ///< by `Direction`
  std::vector<KeyRule> keys;
  std::vector<PortalRule> portals;

  /// Calls `visit(selector, role)` for all but those under an `except`.
  template <typename Visit>
  void each_selector(Visit visit) {
    const auto all = [&](Selection& selection, const std::string& role) {
      for (Selector& selector : selection) visit(selector, role);
    };
    all(wall, "wall");
    all(floor, "floor");
    all(open, "open");
    all(ignore, "ignore");
    all(start, "start");
    all(exit, "exit");
    for (const Direction way : directions) {
      all(one_way[static_cast<std::size_t>(way)], "one_way." + to_string(way));
    }
    for (KeyRule& rule : keys) {
      all(rule.key, "keys." + rule.kind.name + ".key");
      all(rule.door, "keys." + rule.kind.name + ".door");
    }
    for (PortalRule& rule : portals) visit(rule.ends, std::string("portals"));
  }
};

[[nodiscard]] Legend parse_legend(Source source);

/// The characters of a string, each of which is a symbol. Throws `Error`, beginning with `where`,
/// if several of them are shown as one.
[[nodiscard]] std::vector<std::string> symbols_in(std::string_view text, std::string_view where);

}  // namespace wend::editors
