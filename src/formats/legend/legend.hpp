// A legend as its file states it. docs/legends.md describes every field.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/enum_set.hpp"
#include "formats/dossier.hpp"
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
  std::vector<std::string> symbols;  ///< strings as written, until the map shows how they part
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
  bool implied = false;     ///< `extends` gave it
  bool superseded = false;  ///< it named a start or an exit, and the level has its own

  /// Whether it asks more of a thing than its layer and its place.
  [[nodiscard]] bool tests_traits() const;
  /// With nothing but `at`, it puts a thing on the map rather than finds one.
  [[nodiscard]] bool only_places() const {
    return !at.empty() && layers.empty() && !tests_traits();
  }
};

using Selection = std::vector<Selector>;

/// What a legend can say that a thing is.
enum class Sense : std::uint8_t {
  wall,
  floor,
  open,
  ignore,
  start,
  exit,
  crate,
  target,
  pit,
  fragile,
  ice,
  reset,
  one_way,
  belt,
  key,
  door,
  portal,
  warp_from,
  warp_to,
  shut_gate,
  open_gate,
  flip,
  set,
  clear,
  plate,
};

using Senses = EnumSet<Sense>;

/// The word for each in a legend.
inline constexpr std::array<std::string_view, 25> sense_words{
    "wall",    "floor", "open",   "ignore",  "start", "exit",  "crates", "targets", "pits",
    "fragile", "ice",   "resets", "one_way", "belts", "key",   "door",   "portals", "from",
    "to",      "shut",  "open",   "switch",  "set",   "clear", "plate"};

[[nodiscard]] constexpr std::string_view word_for(Sense sense) {
  return sense_words[static_cast<std::size_t>(sense)];
}

struct Use {
  Sense sense = Sense::wall;
  std::size_t index = 0;  ///< of its rule; for one-way cells and belts, of its direction

  friend auto operator<=>(const Use&, const Use&) = default;
};

/// A line of a legend that names things.
struct LegendEntry {
  Use use;
  std::string name;  ///< "wall", "keys.red.door"
  Selection selection;
};

/// How keys find their doors, switches their gates, and portals and warps their other ends. With
/// neither `match` nor `link`, all belong together.
struct Pairing {
  std::string where;
  std::vector<std::array<std::string, 2>> match;  ///< the key's field and the door's; all agree
  std::optional<std::string> link;
  bool optional = false;

  [[nodiscard]] bool splits() const { return link || !match.empty(); }
};

struct KeyRule {
  KeyKind kind;  ///< without its `any_of` and `all_of`, which are names until the map is read
  std::vector<std::string> any_of;
  std::vector<std::string> all_of;
  bool needs_all = false;
  bool wide = false;
  bool implied = false;
  std::optional<bool> solid;
  Pairing pairing;
};

struct GateRule {
  GateGroup group;  ///< without its cells
  std::optional<bool> solid;
  Pairing pairing;
};

struct PortalRule {
  /// Stairs with no `match` or `link` pair by where they stand. The rule after `down` is its `up`.
  enum class Stairs : std::uint8_t { no, either_way, down, up };
  Pairing pairing;
  bool two_way = false;
  Stairs stairs = Stairs::no;
};

struct WarpRule {
  Pairing pairing;
  bool to_places = false;  ///< it has no `to`, and its links hold places
};

/// What one level has of its own.
struct LevelRule {
  std::string where;
  std::string pattern;
  std::vector<LegendEntry> entries;  ///< a start and an exit, which may select nothing
  std::optional<Goal> goal;
  std::optional<std::size_t> walkers;
  std::optional<std::size_t> max_steps;
  std::map<std::string, int> in_hand;
};

struct Legend {
  std::string name;
  std::optional<Goal> goal;
  std::optional<std::string> level;
  std::optional<std::string> project;
  std::optional<Separator> separator;
  std::optional<Place> origin;
  std::optional<Point> cell;
  std::optional<std::size_t> walkers;
  std::optional<std::size_t> max_steps;
  bool extends_plain = false;
  std::vector<LegendEntry> entries;
  std::vector<KeyRule> keys;
  std::vector<GateRule> gates;
  std::vector<PortalRule> portals;
  std::vector<WarpRule> warps;

  bool separate = false;
  std::vector<std::vector<std::string>> dungeons;  ///< the paths of the floors of each
  std::vector<std::string> worlds;                 ///< paths
  std::vector<LevelRule> levels;
  std::vector<Acceptance> acceptances;
  std::map<std::string, int> in_hand;  ///< from `levels`, by the name of a kind or a rule

  /// Calls `visit(selector, name of its entry)` for all but those under an `except`.
  template <typename Visit>
  void each_selector(Visit visit) {
    for (LegendEntry& entry : entries) {
      for (Selector& selector : entry.selection) visit(selector, entry.name);
    }
  }
};

inline constexpr std::array<std::pair<std::string_view, bool Goal::*>, 6> goal_words{
    {{"keys", &Goal::keys},
     {"doors", &Goal::doors},
     {"exit", &Goal::exit},
     {"targets", &Goal::targets},
     {"kinds", &Goal::kinds},
     {"home", &Goal::home}}};

[[nodiscard]] Legend parse_legend(Source source,
                                  const std::function<void(const std::string&)>& on_note = {});

}  // namespace wend::editors
