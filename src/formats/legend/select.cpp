#include "formats/legend/select.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/legend/spelling.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// No pattern fits a name that is not there, so that "*" means "has one".
bool any_fits(const Patterns& patterns, std::string_view text) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return text.empty() ? pattern.empty() : fits_pattern(pattern, text);
  });
}

bool passes(const Patterns& patterns, std::string_view text) {
  return patterns.empty() || any_fits(patterns, text);
}

bool level_fits(const Patterns& patterns, std::string_view level) {
  return passes(patterns, level) ||
         std::ranges::any_of(patterns, [&](const auto& one) { return is_called(level, one); });
}

bool in_ranges(const std::vector<NumberRange>& ranges, std::optional<std::uint32_t> number) {
  return number && std::ranges::any_of(ranges, [&](NumberRange range) {
           return *number >= range.first && *number <= range.last;
         });
}

bool field_fits(const Patterns& patterns, const Field* field) {
  // A point or a class has no text; all that can be asked is whether it is set.
  if (field != nullptr && (!field->points.empty() || field->has_members))
    return any_fits(patterns, "*");
  if (field == nullptr || field->values.empty()) return any_fits(patterns, "");
  return std::ranges::any_of(field->values, [&](std::string_view value) {
    const std::optional<double> number = to_number(value);
    return any_fits(patterns, value) ||
           (number && std::ranges::any_of(patterns, [&](const std::string& pattern) {
              return to_number(pattern) == number;
            }));
  });
}

bool tags_fit(const Patterns& patterns, const Traits& traits) {
  return std::ranges::any_of(traits.labels, [&](const auto& labels) {
    return std::ranges::any_of(labels->tags,
                               [&](std::string_view tag) { return any_fits(patterns, tag); });
  });
}

bool traits_fit(const Selector& selector, const Traits& traits) {
  const bool asks_value = !selector.values.empty() || !selector.value_names.empty();
  const bool value_fits = in_ranges(selector.values, traits.value) ||
                          (traits.value && any_fits(selector.value_names, traits.class_name));
  return (asks_value ? value_fits : !traits.is_empty_cell()) &&
         (selector.symbols.empty() ||
          std::ranges::find(selector.symbols, traits.class_name) != selector.symbols.end()) &&
         passes(selector.classes, traits.class_name) && passes(selector.names, traits.name) &&
         passes(selector.ids, traits.own_id()) && level_fits(selector.levels, traits.level) &&
         passes(selector.tilesets, traits.tileset) &&
         (selector.tags.empty() || tags_fit(selector.tags, traits)) &&
         (selector.tiles.empty() || in_ranges(selector.tiles, traits.tile)) &&
         std::ranges::all_of(selector.with, [&](const auto& test) {
           return field_fits(test.second, traits.field(test.first));
         });
}

/// `finds` is asked of every selector, even when another has already given the same use.
template <typename Finds>
Meaning uses_where(const Legend& legend, const std::array<Direction, 4>& turned, Finds finds) {
  Meaning meaning;
  for (const LegendEntry& entry : legend.entries) {
    if (std::ranges::count_if(entry.selection, finds) == 0) continue;
    Use use = entry.use;
    if (use.sense == Sense::one_way || use.sense == Sense::belt) {
      use.index = static_cast<std::size_t>(turned[use.index]);
    }
    if (std::ranges::count(meaning.uses, use) == 0) meaning.add(use);
  }
  return meaning;
}

using Names = std::set<std::string_view>;

Names names_on(const EditorMap& map, std::string_view Traits::* member) {
  Names names;
  for (const Traits& look : map.looks) names.insert(look.*member);
  for (const Object& object : map.objects) names.insert(object.traits.*member);
  names.erase("");
  return names;
}

bool has_name(const Names& names, std::string_view pattern) {
  return std::ranges::any_of(names, [&](auto name) { return fits_pattern(pattern, name); });
}

bool has_layer(const EditorMap& map, const std::string& pattern) {
  for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
    if (layer_fits({pattern}, map, layer)) return true;
  }
  return false;
}

std::string what_it_has(const Names& names) {
  constexpr std::size_t most = 40;
  if (names.empty()) return "it has none";
  std::vector<std::string> shown;
  for (const std::string_view name : names) shown.push_back(in_quotes(name));
  return "it has " + listed(std::move(shown), most);
}

void bind_word(Selector& selector, const EditorMap& map, const Names& classes, const Names& names) {
  for (Selector& exception : selector.except) bind_word(exception, map, classes, names);
  if (!selector.word) return;
  const std::string word = *std::exchange(selector.word, std::nullopt);
  const bool is_class = has_name(classes, word);
  if (!is_class && has_name(names, word)) {
    selector.names = {word};
  } else if (!is_class && has_layer(map, word)) {
    selector.layers = {word};
  } else {
    selector.classes = {word};
  }
}

void gather_places(const Selector& selector, std::set<Place>& places) {
  places.insert(selector.at.begin(), selector.at.end());
  for (const Selector& exception : selector.except) gather_places(exception, places);
}

}  // namespace

bool Selector::tests_traits() const {
  return word || !symbols.empty() || !classes.empty() || !names.empty() || !ids.empty() ||
         !levels.empty() || !tilesets.empty() || !tags.empty() || !tiles.empty() ||
         !values.empty() || !value_names.empty() || !with.empty();
}

bool selects(const Selector& selector, const EditorMap& map, const Traits& traits,
             std::span<const Block> blocks) {
  return (selector.only_places() || traits_fit(selector, traits)) &&
         (selector.layers.empty() || layer_fits(selector.layers, map, traits.layer)) &&
         (selector.at.empty() || !places_in(selector.at, blocks).empty()) &&
         std::ranges::none_of(selector.except, [&](const Selector& exception) {
           return selects(exception, map, traits, blocks);
         });
}

bool layer_fits(const Patterns& patterns, const EditorMap& map, std::size_t layer) {
  const bool by_path = std::ranges::any_of(
      patterns, [](const std::string& pattern) { return pattern.find('/') != std::string::npos; });
  for (std::optional<std::size_t> at = layer; at; at = map.layers[*at].group) {
    if (any_fits(patterns, map.layers[*at].name)) return true;
    if (by_path && any_fits(patterns, map.path_of(*at))) return true;
  }
  return false;
}

void bind_words(Legend& legend, const EditorMap& map) {
  respell(legend, map);
  const Names classes = names_on(map, &Traits::class_name);
  const Names names = names_on(map, &Traits::name);
  legend.each_selector(
      [&](Selector& selector, const auto& /*role*/) { bind_word(selector, map, classes, names); });
}

Selecting::Selecting(Legend& legend, const EditorMap& map) : legend_(legend), map_(map) {
  legend.each_selector([&](const Selector& selector, const auto& /*role*/) {
    if (!selector.only_places()) gather_places(selector, singled_out_);
  });
}

Meaning Selecting::meaning_of(const Traits& traits, std::span<const Block> blocks) {
  return uses_where(legend_, traits.turned, [&](const Selector& selector) {
    if (selector.only_places() || !selects(selector, map_, traits, blocks)) return false;
    Finds& finds = finds_[&selector];
    for (const Place place : places_in(selector.at, blocks)) finds.places.insert(place);
    finds.tilesets.insert(traits.tileset);
    return true;
  });
}

Meaning Selecting::meaning_of(const Selector& selector) const {
  return uses_where(legend_, directions,
                    [&](const Selector& other) { return &other == &selector; });
}

bool Selecting::singles_out(const Block& block) const {
  return !singled_out_.empty() && !places_in(singled_out_, {&block, 1}).empty();
}

std::vector<Selecting::Demand> Selecting::demands_of(const Selector& selector,
                                                     const Names& classes) const {
  std::vector<Demand> demands;
  const auto demand = [&](std::string what, bool met, const auto& lack) {
    demands.push_back({std::move(what), met ? std::nullopt : std::optional(lack())});
  };
  for (const std::string& layer : selector.layers) {
    demand(" layer " + layer, has_layer(map_, layer), [&] {
      Names layers;
      for (const Layer& known : map_.layers) layers.insert(known.name);
      return concat(map_.name, " has no layer ", in_quotes(layer), " (", what_it_has(layers), ')');
    });
  }
  for (const std::string& name : selector.classes) {
    demand(" class " + name, name.empty() || has_name(classes, name), [&] {
      return concat(map_.name, " has no class ", in_quotes(name), " (", what_it_has(classes), ')');
    });
  }
  const auto found = finds_.find(&selector);
  for (const Place place : selector.at) {
    demand(concat(" at ", place), found != finds_.end() && found->second.places.contains(place),
           [&] { return concat(map_.name, " has no such thing at ", place); });
  }
  demand(" anything", found != finds_.end() || !selector.tests_traits(),
         [&] { return concat("this finds nothing in ", map_.name); });
  return demands;
}

std::vector<std::string> Selecting::complaints(Dossier* dossier) {
  constexpr std::size_t most = 4;
  const Names classes = names_on(map_, &Traits::class_name);
  std::vector<std::string> all;
  legend_.each_selector([&](const Selector& selector, const std::string& role) {
    if (all.size() == most || selector.only_places()) return;
    const auto found = finds_.find(&selector);
    if (!selector.tiles.empty() && selector.tilesets.empty() && found != finds_.end() &&
        found->second.tilesets.size() > 1) {
      all.push_back(concat(selector.where, ": ", role, ": say which `tileset` the tile is of (",
                           what_it_has(found->second.tilesets), ')'));
    }
    // To ignore what is not there loses nothing.
    if (selector.optional || role == "ignore") return;
    const auto satisfies = [&](const std::string& what, bool met) {
      return dossier == nullptr ? met : dossier->satisfies(selector.where + what, met);
    };
    std::optional<std::string> cause;
    bool has_all = true;
    for (const auto& [what, lack] : demands_of(selector, classes)) {
      has_all = has_all && !lack;
      if (!satisfies(what, !lack) && !cause) cause = lack;
    }
    // A bare string may be a class on one map and a layer on another.
    if (satisfies("", has_all) || !cause) {
      if (!has_all) excused_.insert(role);
      return;
    }
    all.push_back(concat(selector.where, ": ", role, ": ", *cause,
                         "; if that is as it should be, add `optional = true`"));
  });
  return all;
}

}  // namespace wend::editors
