#include "formats/legend/parse_selectors.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/legend/symbols.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// An empty list of tests would pass everything.
void require_entries(const Node& node) {
  if (node.type == Node::Type::list && node.items.empty()) {
    node.fail(concat(in_quotes(node.key), " must not be an empty list"));
  }
}

std::set<Place> places_of(const Node& node) {
  require_entries(node);
  std::set<Place> places;
  for (const Node* place : entries_of(node)) places.insert(place->as_place());
  return places;
}

/// "7" or "7-12"
std::optional<NumberRange> range_of(std::string_view text) {
  const auto number = [](std::string_view digits) -> std::optional<std::uint32_t> {
    digits = trim(digits);
    std::uint32_t value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (fault != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return value;
  };
  const std::size_t dash = text.find('-');
  const auto first = number(text.substr(0, dash));
  const auto last = dash == std::string_view::npos ? first : number(text.substr(dash + 1));
  if (!first || !last || *first > *last) return std::nullopt;
  return NumberRange{*first, *last};
}

/// What is no number goes to `names`, where those are allowed.
std::vector<NumberRange> ranges_of(const Node* node, Patterns* names) {
  std::vector<NumberRange> ranges;
  if (node == nullptr) return ranges;
  require_entries(*node);
  for (const Node* item : node->one_or_many()) {
    if (const auto range = range_of(item->as_text())) {
      ranges.push_back(*range);
    } else if (names != nullptr && item->type == Node::Type::text) {
      names->push_back(item->text);
    } else {
      item->fail(concat(in_quotes(node->key), " must be a whole number from 0, or a range such as ",
                        "\"7-12\", not ", in_quotes(item->text)));
    }
  }
  return ranges;
}

/// A member of a Tiled class property is "outer.inner", which TOML reads as a nested table.
void read_field_tests(const Node& table, const std::string& prefix, Selector& selector) {
  if (table.as_table().empty()) table.fail("`with` must name a field");
  for (const Node& test : table.items) {
    if (test.type == Node::Type::table) {
      read_field_tests(test, concat(prefix, test.key, '.'), selector);
    } else {
      selector.with.emplace_back(prefix + test.key, patterns_of(&test));
    }
  }
}

Selector selector_of(const Node& node, const std::vector<std::string_view>& more_keys) {
  Selector selector{.where = to_string(node.location)};
  if (node.type == Node::Type::list) {
    selector.at = places_of(node);
    return selector;
  }
  if (node.type != Node::Type::table) {
    selector.word = node.as_name();
    return selector;
  }
  std::vector<std::string_view> keys{"layer",  "class",   "name",   "id",       "level",
                                     "tile",   "tileset", "value",  "tag",      "with",
                                     "symbol", "at",      "except", "optional", "range"};
  keys.insert(keys.end(), more_keys.begin(), more_keys.end());
  node.allow_only(keys);
  selector.layers = patterns_of(node.find("layer"));
  selector.classes = patterns_of(node.find("class"));
  selector.names = patterns_of(node.find("name"));
  selector.ids = patterns_of(node.find("id"));
  selector.levels = patterns_of(node.find("level"));
  selector.tilesets = patterns_of(node.find("tileset"));
  selector.tags = patterns_of(node.find("tag"));
  selector.tiles = ranges_of(node.find("tile"), nullptr);
  selector.values = ranges_of(node.find("value"), &selector.value_names);
  selector.symbols = patterns_of(node.find("symbol"));
  std::erase(selector.symbols, "");
  if (const Node* with = node.find("with")) read_field_tests(*with, "", selector);
  if (const Node* at = node.find("at")) selector.at = places_of(*at);
  selector.except = selection_of(node.find("except"));
  selector.optional = flag_in(node, "optional");
  if (!selector.tests_traits() && selector.layers.empty() && selector.at.empty()) {
    node.fail("a selector must say what to look for, such as a `layer` or a `class`");
  }
  if (selector.only_places() && !selector.except.empty()) {
    node.fail("`except` cannot go with places alone");
  }
  return selector;
}

/// `{ range = "a-z" }` is short for a bare string of each symbol.
Selection symbols_in_ranges(const Node& ranges) {
  constexpr std::size_t most = 1024;
  const std::string where = to_string(ranges.location);
  Selection selection;
  for (const std::string& range : patterns_of(&ranges)) {
    const std::vector<std::string> parts = symbols_in(range, where);
    const auto code = [](std::string_view symbol) { return take_character(symbol); };
    if (parts.size() != 3 || parts[1] != "-" || code(parts[0]) > code(parts[2])) {
      ranges.fail(concat("`range` must be a first and a last symbol, as in \"a-z\", not ",
                         in_quotes(range)));
    }
    for (char32_t symbol = code(parts[0]); symbol <= code(parts[2]); ++symbol) {
      if (selection.size() == most)
        ranges.fail(concat("the limit of `range` is ", most, " symbols"));
      selection.push_back({.where = where, .word = to_utf8(symbol)});
    }
  }
  return selection;
}

}  // namespace

bool flag_in(const Node& table, std::string_view name) {
  const Node* value = table.find(name);
  return value != nullptr && value->as_bool();
}

bool is_place(const Node& node) {
  return node.type == Node::Type::list && node.items.size() == 2 &&
         std::ranges::all_of(node.items,
                             [](const Node& item) { return item.type == Node::Type::number; });
}

std::vector<const Node*> entries_of(const Node& node) {
  return is_place(node) ? std::vector{&node} : node.one_or_many();
}

Patterns patterns_of(const Node* node) {
  Patterns patterns;
  if (node == nullptr) return patterns;
  require_entries(*node);
  for (const Node* item : node->one_or_many()) {
    patterns.push_back(item->type == Node::Type::boolean ? item->text : item->as_name());
  }
  return patterns;
}

Selection selection_in(const Node& entry, const std::vector<std::string_view>& more_keys) {
  if (entry.type == Node::Type::text && entry.text.empty()) return {};
  const Node* ranges = entry.type == Node::Type::table ? entry.find("range") : nullptr;
  if (ranges == nullptr) return {selector_of(entry, more_keys)};
  if (entry.items.size() > 1) entry.fail("`range` must stand alone in its table");
  return symbols_in_ranges(*ranges);
}

Selection selection_of(const Node* node) {
  Selection selection;
  if (node == nullptr) return selection;
  for (const Node* entry : entries_of(*node)) {
    std::ranges::move(selection_in(*entry), std::back_inserter(selection));
  }
  return selection;
}

}  // namespace wend::editors
