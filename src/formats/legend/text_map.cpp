// A text map is read as an editor's map of one layer, in which each symbol is a class of tile.
#include "formats/legend/text_map.hpp"

#include <unordered_map>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/legend/apply.hpp"
#include "formats/legend/symbols.hpp"
#include "formats/text_grid.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

struct SymbolUse {
  Symbol symbol = Symbol::other;
  std::vector<const LegendEntry*> entries;  ///< whose bare strings name it
  std::uint32_t look = 0;                   ///< once it is seen on the map
};

using SymbolUses = std::unordered_map<char32_t, SymbolUse>;

void spell_out(Selector& selector) {
  for (Selector& exception : selector.except) spell_out(exception);
  if (!selector.word) return;
  selector.symbols = symbols_in(*std::exchange(selector.word, std::nullopt), selector.where);
}

Symbol symbol_for(const std::string& role) {
  if (role == "wall") return Symbol::wall;
  if (role == "start") return Symbol::start;
  return role == "floor" || role == "ignore" ? Symbol::floor : Symbol::other;
}

/// Said first, since the names in such a legend would be taken for strings of symbols.
void refuse_editor_selectors(Legend& legend, std::string_view file) {
  legend.each_selector([&](const Selector& selector, const std::string& role) {
    if (selector.word || !selector.symbols.empty() || selector.only_places() || selector.optional)
      return;
    throw Error(concat(selector.where, ": ", role,
                       ": this selector is for a Tiled or LDtk map, and ", file, " is neither"));
  });
}

SymbolUses bind_symbols(Legend& legend) {
  SymbolUses uses;
  for (LegendEntry& entry : legend.entries) {
    for (Selector& selector : entry.selection) {
      const bool bare = selector.word.has_value();
      spell_out(selector);
      // One legend serves many maps, and a renamed symbol is refused as unknown.
      selector.optional |= !selector.symbols.empty() && selector.at.empty();
      for (std::string_view symbol : selector.symbols) {
        const char32_t character = take_character(symbol);
        SymbolUse& use = uses[character];
        if (!bare) continue;
        for (const LegendEntry* other : use.entries) {
          if (may_share_symbol(other->use, entry.use)) continue;
          throw Error(concat(selector.where, ": the symbol ", name_character(character),
                             " has two meanings, ", other->name, " and ", entry.name));
        }
        if (use.symbol != Symbol::start) use.symbol = symbol_for(entry.name);
        if (use.entries.empty() || use.entries.back() != &entry) use.entries.push_back(&entry);
      }
    }
  }
  return uses;
}

}  // namespace

Maze read_text_map(Source source, Legend& legend, const ReadOptions& options) {
  refuse_editor_selectors(legend, source.name);
  SymbolUses uses = bind_symbols(legend);
  const Text text(source);
  const std::string hint = concat(legend.name, " does not name it");
  const auto meaning = [&](char32_t character) {
    const auto use = uses.find(character);
    return use == uses.end() ? Symbol::unknown : use->second.symbol;
  };
  const TextGrid grid(text, {meaning, hint}, options.on_note);

  const Place origin = legend.origin.value_or(Place{});
  EditorMap map{.name = std::string(source.name)};
  map.locate = [&](Place place) { return grid.locate({place.x - origin.x, place.y - origin.y}); };
  Layer& layer = map.layers.emplace_back();
  auto use = uses.end();
  for (Place place; place.y < grid.height(); ++place.y) {
    Patch& row = layer.patches.emplace_back();
    row.corner = {static_cast<double>(origin.x), static_cast<double>(origin.y + place.y)};
    std::string_view rest = grid.rows()[place.y];
    for (place.x = 0; !rest.empty(); ++place.x) {
      const std::string_view before = rest;
      const char32_t character = take_character(rest);
      if (use == uses.end() || use->first != character) use = uses.find(character);
      if (use == uses.end()) grid.refuse_symbol(place);
      std::uint32_t& look = use->second.look;
      if (look == 0)
        look = map.add_look({.class_name = before.substr(0, before.size() - rest.size())});
      row.looks.push_back(look);
    }
    row.columns = row.looks.size();
    // What a short row lacks is outside the map.
    if (row.columns > 0) {
      map.areas.push_back({row.corner, row.corner + Point{static_cast<double>(row.columns), 1}});
    }
  }
  return apply_legend(legend, map, options);
}

}  // namespace wend::editors
