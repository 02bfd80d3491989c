// A text map is read as an editor's map of one layer, in which each symbol is a class of tile.
#include "formats/legend/text_map.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/editors/tiled_world.hpp"
#include "formats/legend/apply.hpp"
#include "formats/legend/symbols.hpp"
#include "formats/png_map.hpp"
#include "formats/symbol_grid.hpp"
#include "formats/text_grid.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// One spelling for each number and each colour.
std::string standard_form(std::string_view cell) {
  if (const auto number = number_in(cell)) return std::to_string(*number);
  return colour_named(cell).value_or(std::string(cell));
}

std::vector<std::string> strings_of(const Selector& selector) {
  return selector.word ? std::vector{*selector.word} : selector.symbols;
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

/// The map is yet to show whether a string names one symbol or several, so this has both.
Alphabet alphabet_of(Legend& legend) {
  std::unordered_map<char32_t, Symbol> characters;
  std::map<std::string, Symbol> words;
  bool names_space = false;
  legend.each_selector([&](const Selector& selector, const std::string& role) {
    const Symbol symbol = selector.word ? symbol_for(role) : Symbol::other;
    const auto give = [&](Symbol& meaning) {
      if (meaning == Symbol::unknown || (selector.word && meaning != Symbol::start))
        meaning = symbol;
    };
    for (const std::string& written : strings_of(selector)) {
      const std::string visible = without_invisibles(written);
      names_space |= !selector.implied && visible.find(' ') != std::string::npos;
      give(words[standard_form(visible)]);
      for (std::string_view rest = visible; !rest.empty();) give(characters[take_character(rest)]);
    }
  });
  const auto meaning_in = [](const auto& meanings, const auto& key) {
    const auto found = meanings.find(key);
    return found == meanings.end() ? Symbol::unknown : found->second;
  };
  return {
      .meaning = [=](char32_t character) { return meaning_in(characters, character); },
      .word_meaning = [=](std::string_view word) { return meaning_in(words, standard_form(word)); },
      .names_space = names_space,
      .from_legend = !legend.extends_plain};
}

/// Turns the strings of a legend into the symbols of one map.
class SymbolBinder {
 public:
  SymbolBinder(Legend& legend, const SymbolGrid& grid) : parted_(grid.parted) {
    for (const SymbolGrid::Entry& symbol : grid.symbols) {
      has_words_ |= count_characters(symbol.text) > 1 && standard_form(symbol.text).size() > 1;
      if (parted_) spellings_[standard_form(symbol.text)].push_back(symbol.text);
    }
    legend.each_selector([&](const Selector& selector, const auto& /*role*/) {
      for (const std::string& text : strings_of(selector)) {
        if (text.size() > 1) long_strings_.push_back(text);
        for (const char digit : std::string_view("0123456789"))
          strings_with_[digit - '0'] += is_one_of(digit, text) ? 1 : 0;
      }
    });
    for (LegendEntry& entry : legend.entries) {
      for (Selector& selector : entry.selection) bind(selector, entry);
    }
  }

  [[nodiscard]] bool names(const std::string& symbol) const { return uses_.contains(symbol); }
  [[nodiscard]] bool has_places() const { return has_places_; }
  [[nodiscard]] bool has_words() const { return has_words_; }

  /// The end of a message about a symbol, if a string was likely meant as a range or a number.
  [[nodiscard]] std::string misreading_of(const std::string& symbol) const {
    if (symbol.size() != 1) return "";
    for (const std::string& text : long_strings_) {
      const bool is_range = text.size() == 3 && text[1] == '-' && text[0] < text[2] &&
                            (is_letter(text[0]) || is_digit(text[0]));
      if (is_range && (symbol == "-" || (symbol[0] > text[0] && symbol[0] < text[2])))
        return range_hint(text);
      if (!parted_ && number_in(text) && is_one_of(symbol[0], text)) {
        return concat("; ", in_quotes(text), " is split into its characters, since no separator ",
                      "parts the map's cells");
      }
    }
    return "";
  }

 private:
  /// A legend may name numbers and words that this map lacks, and they must not fall into digits.
  [[nodiscard]] bool is_one_symbol(const std::string& text, bool in_list) const {
    if (!parted_ || has_words_) return parted_;
    if (!number_in(text)) return in_list && std::ranges::all_of(text, is_letter);
    return in_list || std::ranges::any_of(text, [&](char byte) {
             return !is_digit(byte) || strings_with_[byte - '0'] > 1;
           });
  }

  void spell_out(Selector& selector, bool in_list) const {
    for (Selector& exception : selector.except) spell_out(exception, selector.except.size() > 1);
    const std::vector<std::string> strings = strings_of(selector);
    selector.word.reset();
    selector.symbols.clear();
    for (const std::string& text : strings) {
      const bool is_one = is_one_symbol(text, in_list || strings.size() > 1);
      for (std::string& symbol :
           is_one ? std::vector{without_invisibles(text)} : symbols_in(text, selector.where)) {
        const auto found = spellings_.find(standard_form(symbol));
        if (found == spellings_.end()) {
          selector.symbols.push_back(std::move(symbol));
        } else {
          selector.symbols.insert(selector.symbols.end(), found->second.begin(),
                                  found->second.end());
        }
      }
    }
  }

  void bind(Selector& selector, const LegendEntry& entry) {
    const bool bare = selector.word && !selector.superseded;
    has_places_ |= selector.only_places();
    spell_out(selector, entry.selection.size() > 1);
    // One legend serves many maps, and a renamed symbol is refused as unknown.
    selector.optional |= !selector.symbols.empty() && selector.at.empty();
    for (const std::string& symbol : selector.symbols) {
      std::vector<const LegendEntry*>& entries = uses_[symbol];
      if (!bare) continue;
      for (const LegendEntry* other : entries) {
        if (may_share_symbol(other->use, entry.use)) continue;
        throw Error(concat(selector.where, ": the symbol ", name_symbol(symbol),
                           " has two meanings, ", other->name, " and ", entry.name,
                           misreading_of(symbol)));
      }
      if (entries.empty() || entries.back() != &entry) entries.push_back(&entry);
    }
  }

  bool parted_;
  bool has_words_ = false;
  bool has_places_ = false;
  std::vector<std::string> long_strings_;
  std::array<std::size_t, 10> strings_with_{};                   // each digit
  std::map<std::string, std::vector<std::string>> spellings_;    // on the map, by standard form
  std::map<std::string, std::vector<const LegendEntry*>> uses_;  // whose bare strings name it
};

void refuse_unnamed(const SymbolGrid& grid, const SymbolBinder& binder, std::string_view hint) {
  for (const auto& [text, first, count] : grid.symbols) {
    if (binder.names(text)) continue;
    const bool may_be_joined = binder.has_words() && count_characters(text) == 1;
    grid.locate(first).fail(concat(
        unknown_symbol(grid.parted && text == " " ? "" : text, hint), binder.misreading_of(text),
        may_be_joined ? "; where cells may have several characters, each string names one symbol"
                      : "",
        binder.has_places() && number_in(text) ? "; put numbers in quotes, since [1, 2] is a place"
                                               : ""));
  }
}

std::vector<Part> parts_for(const std::vector<Source>& floors, const std::vector<SymbolGrid>& grids,
                            Place origin) {
  std::vector<std::string> paths;
  paths.reserve(floors.size());
  for (const Source& floor : floors) paths.emplace_back(floor.name);
  const Point corner{static_cast<double>(origin.x), static_cast<double>(origin.y)};
  std::vector<Part> parts;
  double top = 0;
  for (std::string& name : short_names(paths)) {
    const auto height = static_cast<double>(grids[parts.size()].rows.size());
    Part part{.name = std::move(name),
              .box = {corner, corner + Point{Maze::max_side, height}},
              .floor = parts.size(),
              .shift = {0, top}};
    part.move(part.shift);
    parts.push_back(std::move(part));
    top += height + 1;
  }
  return parts;
}

}  // namespace

Maze read_text_map(const std::vector<Source>& floors, Legend& legend, const ReadOptions& options) {
  const Source source = floors.front();
  refuse_editor_selectors(legend, source.name);
  const std::string hint = concat(legend.name, " does not name it");
  Alphabet alphabet = alphabet_of(legend);
  alphabet.hint = hint;
  std::vector<SymbolGrid> grids;
  grids.reserve(floors.size());
  for (const Source floor : floors) {
    grids.push_back(
        read_symbol_grid(floor, alphabet,
                         {.on_note = options.on_note,
                          .separator = options.separator ? options.separator : legend.separator}));
  }
  const Place origin = legend.origin.value_or(Place{});
  EditorMap& map = options.dossier->hold(EditorMap{.name = std::string(source.name)});
  map.parts = parts_for(floors, grids, origin);
  if (map.is_joined()) map.unless_joined = concat(map.name, ": ", no_stairs);
  SymbolGrid& grid = options.dossier->hold(stacked(std::move(grids)));
  refuse_unnamed(grid, SymbolBinder(legend, grid), hint);

  map.locate = [&grid, origin](Place place) {
    return grid.locate({place.x - origin.x, place.y - origin.y});
  };
  std::vector<std::uint32_t> looks;
  looks.reserve(grid.symbols.size());
  for (const SymbolGrid::Entry& symbol : grid.symbols)
    looks.push_back(map.add_look({.class_name = symbol.text}));
  Layer& layer = map.layers.emplace_back();
  for (std::vector<std::uint32_t>& cells : grid.rows) {
    const Point corner{static_cast<double>(origin.x),
                       static_cast<double>(origin.y + std::ssize(layer.patches))};
    Patch& row = layer.patches.emplace_back();
    row.corner = corner;
    row.looks = std::move(cells);
    for (std::uint32_t& cell : row.looks) cell = looks[cell];
    row.columns = row.looks.size();
    // What a short row lacks is outside the map.
    if (row.columns > 0) {
      map.areas.push_back({row.corner, row.corner + Point{static_cast<double>(row.columns), 1}});
    }
  }
  return apply_legend(legend, map, options);
}

}  // namespace wend::editors
