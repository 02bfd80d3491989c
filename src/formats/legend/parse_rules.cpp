#include "formats/legend/parse_rules.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/parse_selectors.hpp"
#include "formats/legend/symbols.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

constexpr int largest_count = 1'000'000;

/// What the two sides of a `match` are called. `key` and `door` serve everywhere.
using SideWords = std::array<std::string_view, 2>;

const Node* first_of(const Node& table, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const Node* found = table.find(name)) return found;
  }
  return nullptr;
}

std::array<std::string, 2> matched_fields(const Node& match, SideWords sides) {
  if (match.type != Node::Type::table) return {match.as_text(), match.as_text()};
  const Node* first = first_of(match, {sides[0], "key"});
  const Node* second = first_of(match, {sides[1], "door"});
  if (first == nullptr || second == nullptr || match.items.size() > 2) {
    match.fail(concat("`match` must name the field of the `", sides[0], "` and that of the `",
                      sides[1], '`'));
  }
  return {first->as_text(), second->as_text()};
}

Pairing pairing_of(const Node& table, SideWords sides) {
  Pairing pairing{.where = to_string(table.location), .optional = flag_in(table, "optional")};
  if (const Node* link = table.find("link")) pairing.link = link->as_text();
  const Node* match = table.find("match");
  if (match == nullptr) return pairing;
  if (pairing.link) match->fail("give `match` or `link`, not both");
  for (const Node* item : match->one_or_many()) {
    pairing.match.push_back(matched_fields(*item, sides));
  }
  if (pairing.match.empty()) match->fail("`match` must name a field");
  return pairing;
}

void add_entry(Legend& legend, Use use, std::string_view rule, Selection selection, bool optional) {
  for (Selector& selector : selection) selector.optional |= optional;
  legend.entries.push_back({use, concat(rule, '.', word_for(use.sense)), std::move(selection)});
}

std::optional<bool> solid_in(const Node& table) {
  const Node* solid = table.find("solid");
  if (solid == nullptr) return std::nullopt;
  if (solid->as_bool() && !flag_in(table, "nearby")) {
    solid->fail("a solid key or switch needs `nearby = true`");
  }
  return solid->as_bool();
}

/// Nothing for "all".
std::optional<int> count_needed(const Node& needs) {
  return lower_case(needs.text) == "all" ? std::nullopt
                                         : std::optional(needs.as_int(1, largest_count));
}

std::vector<std::string> kinds_named(const Node& table, std::string_view word) {
  const Node* list = table.find(word);
  std::vector<std::string> names = patterns_of(list);
  if (list == nullptr) return names;
  if (const Node* own = first_of(table, {"key", "needs", "in_hand", "slot", "match", "link"});
      own != nullptr || flag_in(table, "spent")) {
    list->fail(concat(in_quotes(table.key), " has `", word, "`, so it has no keys of its own and ",
                      "no `", own != nullptr ? own->key : "spent", '`'));
  }
  return names;
}

KeyRule key_rule_of(const Node& table) {
  table.allow_only({"key", "door", "spent", "needs", "nearby", "wide", "solid", "in_hand", "match",
                    "link", "optional", "slot", "any_of", "all_of", "in_pairs"});
  if (const Node* spent = table.find("spent"); spent != nullptr && spent->text == "FILL IN") {
    spent->fail("the draft could not tell whether a door uses up its key; say true or false");
  }
  KeyRule rule{.kind = {.name = table.exact_key,
                        .spent = flag_in(table, "spent"),
                        .nearby = flag_in(table, "nearby")},
               .any_of = kinds_named(table, "any_of"),
               .all_of = kinds_named(table, "all_of"),
               .wide = flag_in(table, "wide"),
               .solid = solid_in(table),
               .pairing = pairing_of(table, {"key", "door"})};
  if (const Node* needs = table.find("needs")) {
    rule.needs_all = !count_needed(*needs);
    rule.kind.needs = count_needed(*needs).value_or(1);
  }
  if (const Node* held = table.find("in_hand")) rule.kind.in_hand = held->as_int(0, largest_count);
  if (const Node* slot = table.find("slot")) rule.kind.slot = slot->as_name();
  return rule;
}

void add_key_rule(Legend& legend, KeyRule rule, Selection keys, Selection doors) {
  if (keys.size() == 1 && doors.size() == 1 && keys[0].word && keys[0].word == doors[0].word) {
    throw Error(concat(doors[0].where, ": ", in_quotes(*keys[0].word), " has two meanings, the ",
                       "key and the door of ", in_quotes(rule.kind.name),
                       keys[0].word == "-" ? range_hint("a-z") : ""));
  }
  const std::string name = "keys." + rule.kind.name;
  const std::size_t index = legend.keys.size();
  add_entry(legend, {Sense::key, index}, name, std::move(keys), rule.pairing.optional);
  add_entry(legend, {Sense::door, index}, name, std::move(doors), rule.pairing.optional);
  legend.keys.push_back(std::move(rule));
}

/// A lone string is a list of its symbols.
Selection one_by_one(Selection selection) {
  if (selection.size() != 1 || !selection.front().word) return selection;
  const Selector whole = std::exchange(selection, {}).front();
  for (std::string& symbol : symbols_in(*whole.word, whole.where)) {
    selection.push_back({.where = whole.where, .word = std::move(symbol)});
  }
  return selection;
}

void add_pairs(Legend& legend, const Node& table, KeyRule rule, const Selection& keys,
               const Selection& doors) {
  if (keys.size() != doors.size() || keys.empty()) {
    table.fail(concat("`in_pairs` needs a door for each key, but there are ",
                      counted(keys.size(), "key"), " and ", counted(doors.size(), "door")));
  }
  for (std::size_t pair = 0; pair < keys.size(); ++pair) {
    rule.kind.name = keys[pair].word.value_or(concat(table.key, pair + 1));
    add_key_rule(legend, rule, {keys[pair]}, {doors[pair]});
  }
}

GateRule gate_rule_of(const Node& table) {
  table.allow_only({"shut", "open", "switch", "set", "clear", "plate", "needs", "on", "nearby",
                    "solid", "match", "link", "optional"});
  GateRule rule{
      .group = {.name = table.exact_key,
                .on = flag_in(table, "on"),
                .nearby = flag_in(table, "nearby")},
      .solid = solid_in(table),
      .pairing = pairing_of(table, {table.find("plate") != nullptr ? "plate" : "switch", "gate"})};
  const std::string name = in_quotes(table.key);
  if (first_of(table, {"shut", "open"}) == nullptr) {
    table.fail(concat(name, " must have gates, under `shut` or `open`"));
  }
  const Node* needs = table.find("needs");
  if (table.find("plate") == nullptr) {
    if (needs != nullptr) needs->fail(concat("`needs` counts plates, and ", name, " has none"));
    return rule;
  }
  const Node* other = first_of(table, {"switch", "set", "clear"});
  if (rule.group.on) other = table.find("on");
  if (rule.group.nearby) other = table.find("nearby");
  if (other != nullptr) {
    other->key_location.fail(concat(name, " is on exactly while its plates are pressed, so it ",
                                    "cannot have both `plate` and `", other->key, '`'));
  }
  if (needs != nullptr) rule.group.needs = count_needed(*needs);
  return rule;
}

std::vector<const Node*> pairs_in(const Node& list) {
  const bool one_pair = list.items.size() == 2 && std::ranges::all_of(list.items, is_place);
  return one_pair ? std::vector{&list} : entries_of(list);
}

PortalRule portal_rule_of(const Node& entry) {
  if (entry.type != Node::Type::table) return {};
  PortalRule rule{pairing_of(entry, {"key", "door"}), flag_in(entry, "two_way")};
  const auto differ = [](const auto& fields) { return fields[0] != fields[1]; };
  if (std::ranges::any_of(rule.pairing.match, differ)) {
    entry.fail("the ends of a portal must `match` in the same field");
  }
  return rule;
}

void add_portal_rule(Legend& legend, const Node& entry, std::string name) {
  legend.entries.push_back({{Sense::portal, legend.portals.size()},
                            std::move(name),
                            selection_in(entry, {"match", "link", "two_way"})});
  legend.portals.push_back(portal_rule_of(entry));
}

/// `{ down = ..., up = ... }`. A field pairs the two as it does the ends of any portal.
void add_flights(Legend& legend, const Node& table) {
  table.allow_only({"down", "up", "match", "link", "two_way", "optional"});
  PortalRule rule = portal_rule_of(table);
  for (const auto& [word, way] :
       {std::pair{"down", PortalRule::Stairs::down}, {"up", PortalRule::Stairs::up}}) {
    Selection selection = selection_of(table.find(word));
    if (selection.empty()) table.fail("stairs must have both `down` and `up`");
    for (Selector& selector : selection) selector.optional |= rule.pairing.optional;
    legend.entries.push_back(
        {{Sense::portal, legend.portals.size()}, concat("stairs.", word), std::move(selection)});
    if (rule.pairing.splits()) continue;
    rule.stairs = way;
    legend.portals.push_back(rule);
  }
  if (rule.pairing.splits()) legend.portals.push_back(rule);
}

}  // namespace

void parse_keys(const Node& kinds, Legend& legend) {
  for (const Node& table : kinds.as_table()) {
    KeyRule rule = key_rule_of(table);
    const bool has_letters = legend.extends_plain && is_plain_kind(table.key);
    if (!has_letters && first_of(table, {"key", "door"}) == nullptr) {
      table.fail(concat(in_quotes(table.key), " must have a `key` or a `door`"));
    }
    Selection keys = selection_of(table.find("key"));
    Selection doors = selection_of(table.find("door"));
    if (flag_in(table, "in_pairs")) {
      add_pairs(legend, table, rule, one_by_one(std::move(keys)), one_by_one(std::move(doors)));
    } else {
      add_key_rule(legend, std::move(rule), std::move(keys), std::move(doors));
    }
  }
}

void parse_gates(const Node& groups, Legend& legend) {
  using enum Sense;
  for (const Node& table : groups.as_table()) {
    const GateRule& rule = legend.gates.emplace_back(gate_rule_of(table));
    for (const Sense sense : {shut_gate, open_gate, flip, set, clear, plate}) {
      add_entry(legend, {sense, legend.gates.size() - 1}, "gates." + table.key,
                selection_of(table.find(word_for(sense))), rule.pairing.optional);
    }
  }
}

void parse_portals(const Node& portals, Legend& legend) {
  for (const Node* entry : pairs_in(portals)) add_portal_rule(legend, *entry, "portals");
}

void parse_stairs(const Node& stairs, Legend& legend) {
  for (const Node* entry : pairs_in(stairs)) {
    if (entry->type == Node::Type::table && first_of(*entry, {"down", "up"}) != nullptr) {
      add_flights(legend, *entry);
      continue;
    }
    add_portal_rule(legend, *entry, "stairs");
    PortalRule& rule = legend.portals.back();
    if (!rule.pairing.splits()) rule.stairs = PortalRule::Stairs::either_way;
  }
}

void parse_warps(const Node& warps, Legend& legend) {
  for (const Node* table : warps.one_or_many()) {
    table->allow_only({"from", "to", "match", "link", "optional"});
    // Many warps may share an end, as many doors share a key.
    const Pairing pairing = pairing_of(*table, {"to", "from"});
    Selection from = selection_of(table->find("from"));
    Selection to = selection_of(table->find("to"));
    if (from.empty()) table->fail("a warp must have a `from`");
    if (to.empty() && !pairing.link) table->fail("this warp has no end: give it a `to`");
    const std::size_t index = legend.warps.size();
    legend.warps.push_back({pairing, to.empty()});
    add_entry(legend, {Sense::warp_from, index}, "warps", std::move(from), pairing.optional);
    add_entry(legend, {Sense::warp_to, index}, "warps", std::move(to), pairing.optional);
  }
}

}  // namespace wend::editors
