// What a legend's selectors make of each thing on a map.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/legend/cover.hpp"
#include "formats/legend/legend.hpp"

namespace wend::editors {

/// Gives each bare string its sense on an editor's map: a class, else an object's name, else a
/// layer.
void bind_words(Legend& legend, const EditorMap& map);

/// Every use for which a thing was selected.
struct Meaning {
  Senses senses;
  std::vector<Use> uses;  ///< directions are those of the map, with the tile's turn applied

  [[nodiscard]] bool is(Sense sense) const { return senses.has(sense); }
  [[nodiscard]] bool is_any(Senses these) const {
    return std::ranges::any_of(uses, [&](Use use) { return these.has(use.sense); });
  }
  void add(Use use) {
    senses.add(use.sense);
    uses.push_back(use);
  }

  static constexpr Senses ground{Sense::wall,    Sense::floor,   Sense::open, Sense::ignore,
                                 Sense::pit,     Sense::fragile, Sense::ice,  Sense::reset,
                                 Sense::one_way, Sense::belt};
  [[nodiscard]] bool is_ground() const { return is_any(ground); }
  /// More than ground.
  [[nodiscard]] bool is_piece() const { return !ground.contains(senses); }
};

/// Applies the selectors, and remembers which of them found something.
class Selecting {
 public:
  /// Both must outlive it.
  Selecting(Legend& legend, const EditorMap& map);

  /// With no blocks, the selectors that ask for a place do not match.
  [[nodiscard]] Meaning meaning_of(const Traits& traits, std::span<const Block> blocks = {});
  /// The role of one selector.
  [[nodiscard]] Meaning meaning_of(const Selector& selector) const;
  /// Whether some selector tells things there from those elsewhere.
  [[nodiscard]] bool singles_out(const Block& block) const;
  /// A complaint for each selector that found nothing, or too much, so far.
  /// The dossier, if any, hears what was found, and excuses what another map has.
  [[nodiscard]] std::vector<std::string> complaints(Dossier* dossier);
  /// Whether such a selector of the entry was excused.
  [[nodiscard]] bool was_excused(const std::string& entry) const {
    return excused_.contains(entry);
  }

 private:
  struct Finds {
    std::set<Place> places;
    std::set<std::string_view> tilesets;
  };
  /// One thing that a selector expects, and what to say if the map lacks it.
  struct Demand {
    std::string what;
    std::optional<std::string> lack;
  };
  [[nodiscard]] std::vector<Demand> demands_of(const Selector& selector,
                                               const std::set<std::string_view>& classes) const;

  Legend& legend_;
  const EditorMap& map_;
  std::set<Place> singled_out_;
  std::set<std::string> excused_;
  std::map<const Selector*, Finds> finds_;
};

/// Whether the selector finds the thing, which covers those cells.
[[nodiscard]] bool selects(const Selector& selector, const EditorMap& map, const Traits& traits,
                           std::span<const Block> blocks = {});

/// Whether a layer, or a group that holds it, has such a name or path.
[[nodiscard]] bool layer_fits(const Patterns& patterns, const EditorMap& map, std::size_t layer);

}  // namespace wend::editors
