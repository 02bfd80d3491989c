#include "formats/legend/legend.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/document.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

constexpr int most_keys = 1'000'000;

bool flag(const Node& table, std::string_view name) {
  const Node* value = table.find(name);
  return value != nullptr && value->as_bool();
}

/// `[3, 4]`, as against a list of things.
bool is_place(const Node& node) {
  return node.type == Node::Type::list && node.items.size() == 2 &&
         std::ranges::all_of(node.items,
                             [](const Node& item) { return item.type == Node::Type::number; });
}

std::vector<const Node*> entries_of(const Node& node) {
  return is_place(node) ? std::vector{&node} : node.one_or_many();
}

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

Patterns patterns_of(const Node* node) {
  Patterns patterns;
  if (node == nullptr) return patterns;
  require_entries(*node);
  for (const Node* item : node->one_or_many()) {
    patterns.push_back(item->type == Node::Type::boolean ? item->text : item->as_text());
  }
  return patterns;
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

/// What a character is, if it is shown as one with the character before it.
std::string_view joining_part(char32_t previous, char32_t character) {
  struct Part {
    char32_t first;
    char32_t last;
    std::string_view name;
  };
  constexpr std::string_view mark = "a combining mark";
  constexpr Part flag_half{0x1F1E6, 0x1F1FF, "the second half of a flag"};
  constexpr std::array<Part, 10> parts{{{0x300, 0x36F, mark},
                                        {0x1AB0, 0x1AFF, mark},
                                        {0x1DC0, 0x1DFF, mark},
                                        {0x200D, 0x200D, "a zero-width joiner"},
                                        {0x20D0, 0x20FF, mark},
                                        {0x3099, 0x309A, mark},
                                        {0xFE00, 0xFE0E, "a variation selector"},
                                        {0xFE20, 0xFE2F, mark},
                                        {0x1F3FB, 0x1F3FF, "a skin tone"},
                                        {0xE0020, 0xE007F, "part of a flag"}}};
  const auto within = [](const Part& part, char32_t code) {
    return code >= part.first && code <= part.last;
  };
  for (const Part& part : parts) {
    if (within(part, character)) return part.name;
  }
  return within(flag_half, previous) && within(flag_half, character) ? flag_half.name : "";
}

Selection selection_of(const Node* node);

Selector selector_of(const Node& node, const std::vector<std::string_view>& more_keys = {}) {
  Selector selector{.where = to_string(node.location)};
  if (node.type == Node::Type::list) {
    selector.at = places_of(node);
    return selector;
  }
  if (node.type != Node::Type::table) {
    selector.word = node.as_text();
    return selector;
  }
  std::vector<std::string_view> keys{"layer",  "class",   "name",   "id",      "level",
                                     "tile",   "tileset", "value",  "tag",     "with",
                                     "symbol", "at",      "except", "optional"};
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
  for (const std::string& text : patterns_of(node.find("symbol"))) {
    std::ranges::move(symbols_in(text, selector.where), std::back_inserter(selector.symbols));
  }
  if (const Node* with = node.find("with")) read_field_tests(*with, "", selector);
  if (const Node* at = node.find("at")) selector.at = places_of(*at);
  selector.except = selection_of(node.find("except"));
  selector.optional = flag(node, "optional");
  if (!selector.tests_traits() && selector.layers.empty() && selector.at.empty()) {
    node.fail("a selector must say what to look for, such as a `layer` or a `class`");
  }
  if (selector.only_places() && !selector.except.empty()) {
    node.fail("`except` cannot go with places alone");
  }
  return selector;
}

bool is_empty_word(const Node& node) { return node.type == Node::Type::text && node.text.empty(); }

Selection selection_of(const Node* node) {
  Selection selection;
  if (node == nullptr) return selection;
  for (const Node* entry : entries_of(*node)) {
    if (!is_empty_word(*entry)) selection.push_back(selector_of(*entry));
  }
  return selection;
}

Pairing pairing_of(const Node& table) {
  Pairing pairing{.where = to_string(table.location), .optional = flag(table, "optional")};
  if (const Node* link = table.find("link")) pairing.link = link->as_text();
  const Node* match = table.find("match");
  if (match == nullptr) return pairing;
  if (pairing.link) match->fail("give `match` or `link`, not both");
  if (match->type != Node::Type::table) {
    pairing.match = {match->as_text(), match->as_text()};
    return pairing;
  }
  match->allow_only({"key", "door"});
  if (match->find("key") == nullptr || match->find("door") == nullptr) {
    match->fail("`match` must name the field of the `key` and that of the `door`");
  }
  pairing.match = {match->find("key")->as_text(), match->find("door")->as_text()};
  return pairing;
}

KeyRule key_rule_of(const Node& table) {
  table.allow_only({"key", "door", "spent", "needs", "nearby", "wide", "solid", "in_hand", "match",
                    "link", "optional"});
  KeyRule rule{
      .kind = {.name = table.key, .spent = flag(table, "spent"), .nearby = flag(table, "nearby")},
      .wide = flag(table, "wide"),
      .key = selection_of(table.find("key")),
      .door = selection_of(table.find("door")),
      .pairing = pairing_of(table)};
  if (const Node* needs = table.find("needs")) {
    rule.needs_all = lower_case(needs->text) == "all";
    if (!rule.needs_all) rule.kind.needs = needs->as_int(1, most_keys);
  }
  if (const Node* in_hand = table.find("in_hand"))
    rule.kind.in_hand = in_hand->as_int(0, most_keys);
  if (const Node* solid = table.find("solid")) {
    rule.solid = solid->as_bool();
    if (*rule.solid && !rule.kind.nearby) solid->fail("a solid key needs `nearby = true`");
  }
  if (rule.key.empty() && rule.door.empty()) {
    table.fail(concat(in_quotes(table.key), " must have a `key` or a `door`"));
  }
  for (Selection* side : {&rule.key, &rule.door}) {
    for (Selector& selector : *side) selector.optional |= rule.pairing.optional;
  }
  return rule;
}

std::vector<PortalRule> portal_rules_of(const Node& node) {
  const bool one_pair = node.items.size() == 2 && std::ranges::all_of(node.items, is_place);
  std::vector<PortalRule> rules;
  for (const Node* entry : one_pair ? std::vector{&node} : entries_of(node)) {
    if (is_empty_word(*entry)) continue;
    PortalRule rule{.ends = selector_of(*entry, {"match", "link", "two_way"})};
    if (entry->type == Node::Type::table) {
      rule.pairing = pairing_of(*entry);
      rule.two_way = flag(*entry, "two_way");
      if (const Node* match = entry->find("match")) (void)match->as_text();
    }
    rules.push_back(std::move(rule));
  }
  return rules;
}

Goal goal_of(const Node& node) {
  Goal goal{.keys = false};
  for (const Node* entry : node.one_or_many()) {
    const std::string words = lower_case(entry->as_text());
    for (const std::string_view word : parts_of(words, ", ", words.size())) {
      bool* part = word == "keys"    ? &goal.keys
                   : word == "doors" ? &goal.doors
                   : word == "exit"  ? &goal.exit
                                     : nullptr;
      if (part == nullptr) {
        entry->fail(
            concat("unknown goal ", in_quotes(word), "; the goals are keys, doors and exit"));
      }
      *part = true;
    }
  }
  if (goal == Goal{.keys = false}) node.fail("the goal must name keys, doors or exit");
  return goal;
}

Point cell_of(const Node& node) {
  constexpr int largest = 1'000'000;
  const std::vector<const Node*> sides = is_place(node) ? node.one_or_many() : std::vector{&node};
  return {static_cast<double>(sides.front()->as_int(1, largest)),
          static_cast<double>(sides.back()->as_int(1, largest))};
}

Place origin_of(const Node& node) {
  const Place origin = node.as_place();
  if (std::min(origin.x, origin.y) < -farthest_place ||
      std::max(origin.x, origin.y) > farthest_place) {
    node.fail(concat("the origin is too far out; the limit is ", farthest_place, " from 0,0"));
  }
  return origin;
}

}  // namespace

std::vector<std::string> symbols_in(std::string_view text, std::string_view where) {
  constexpr char32_t emoji_selector = 0xFE0F;  // dropped from maps too
  std::vector<std::string> symbols;
  for (char32_t previous = 0; !text.empty();) {
    const char32_t character = take_character(text);
    if (character == emoji_selector) continue;
    if (const std::string_view part = joining_part(previous, character); !part.empty()) {
      throw Error(concat(where, ": a symbol must be one code point, but ",
                         name_character(character), " is ", part,
                         ", which joins several; use a plain character or emoji"));
    }
    symbols.push_back(to_utf8(character));
    previous = character;
  }
  return symbols;
}

Legend parse_legend(Source source) {
  const Node file = read_document(source);
  file.allow_only({"goal", "wall", "floor", "start", "exit", "portals", "one_way", "keys", "ignore",
                   "open", "level", "cell", "origin", "walkers"});
  Legend legend{.name = std::string(source.name),
                .wall = selection_of(file.find("wall")),
                .floor = selection_of(file.find("floor")),
                .open = selection_of(file.find("open")),
                .ignore = selection_of(file.find("ignore")),
                .start = selection_of(file.find("start")),
                .exit = selection_of(file.find("exit"))};
  if (const Node* goal = file.find("goal")) legend.goal = goal_of(*goal);
  if (const Node* level = file.find("level")) legend.level = join(patterns_of(level), ",");
  if (const Node* origin = file.find("origin")) legend.origin = origin_of(*origin);
  if (const Node* cell = file.find("cell")) legend.cell = cell_of(*cell);
  if (const Node* walkers = file.find("walkers")) {
    legend.walkers = walkers->as_int(1, Maze::max_walkers);
  }
  if (const Node* one_way = file.find("one_way")) {
    one_way->allow_only({"north", "east", "south", "west"});
    for (const Direction way : directions) {
      legend.one_way[static_cast<std::size_t>(way)] = selection_of(one_way->find(to_string(way)));
    }
  }
  if (const Node* keys = file.find("keys")) {
    for (const Node& kind : keys->as_table()) legend.keys.push_back(key_rule_of(kind));
  }
  if (const Node* portals = file.find("portals")) legend.portals = portal_rules_of(*portals);
  return legend;
}

}  // namespace wend::editors
