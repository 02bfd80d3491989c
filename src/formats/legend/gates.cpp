// Gates, and the switches and plates that work them. Gates that have the same triggers are a group,
// and a trigger may be in several.
#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/mechanisms.hpp"
#include "formats/legend/wiring.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

void pair_gate_rule(Site& site, std::size_t index, std::vector<Circuit>& circuits) {
  using enum Sense;
  const GateRule& rule = site.legend.gates[index];
  const bool all_needed = !rule.group.needs && !site.inventory.selected({plate}, index).empty();
  const Wiring wiring = wire(
      site, rule.pairing, rule.group.name,
      {site.inventory.selected({flip, set, clear, plate}, index), "switch or plate", all_needed},
      {site.inventory.selected({shut_gate, open_gate}, index), "gate"});
  std::vector<bool> works_gates(wiring.keys.size());
  for (const Bunch& gates : wiring.doors) {
    Circuit& circuit = circuits.emplace_back(Circuit{index, gates.name, {}, gates.pieces});
    for (Piece* gate : gates.pieces) gate->claimed = true;
    for (const std::size_t key : gates.keys) {
      const Pieces& triggers = wiring.keys[key].pieces;
      circuit.triggers.insert(circuit.triggers.end(), triggers.begin(), triggers.end());
      works_gates[key] = true;
    }
  }
  for (std::size_t key = 0; key < wiring.keys.size(); ++key) {
    const Bunch& triggers = wiring.keys[key];
    if (!works_gates[key]) circuits.push_back({index, triggers.name, triggers.pieces});
    for (Piece* trigger : triggers.pieces) {
      trigger->claimed = true;
      if (rule.group.nearby) site.wall_in_if_solid(*trigger, rule.solid);
    }
  }
  circuits.push_back({index, "unpaired", {}, wiring.loose, true});
}

/// A large `set` is a line to cross, but each cell of a large switch would flip the gates again.
std::vector<Place> cells_of(const Site& site, const Piece& piece, Sense sense, bool nearby) {
  if (sense == Sense::shut_gate || sense == Sense::open_gate) return site.open_cells(piece);
  if (nearby) return {site.standing_place(piece, true)};
  if (sense == Sense::set || sense == Sense::clear) return site.open_cells(piece);
  return {site.one_cell(piece, sense == Sense::plate ? "a plate" : "a switch")};
}

void add_pieces(const Site& site, std::size_t rule, const Pieces& pieces, Senses senses,
                GateGroup& group) {
  for (const Piece* piece : pieces) {
    std::optional<Sense> first;
    for (const auto [sense, index] : piece->meaning->uses) {
      if (piece->left_out() || !senses.has(sense) || index != rule) continue;
      if (first) {
        refuse(site.map, *piece,
               concat("is both `", word_for(*first), "` and `", word_for(sense), "` of ",
                      in_quotes(group.name), "; narrow a selector, as with `except`"));
      }
      first = sense;
      std::vector<Place>& cells =
          group.*std::ranges::find(gate_parts, sense, [](auto part) { return part.first; })->second;
      for (const Place cell : cells_of(site, *piece, sense, group.nearby)) cells.push_back(cell);
    }
  }
}

void settle_needs(const GateRule& rule, const Circuit& circuit, GateGroup& group) {
  const auto elsewhere = static_cast<std::size_t>(
      rule.pairing.link ? std::ranges::count_if(circuit.triggers, &Piece::left_out) : 0);
  const std::size_t plates = group.plates.size();
  const std::size_t needs = group.needs.value_or(plates + elsewhere);
  if (plates > 0 && needs > plates + elsewhere) {
    throw Error(concat(rule.pairing.where, ": the gates ", in_quotes(group.name), " need ",
                       counted(needs, "plate"), ", but the map has ", plates));
  }
  // Nobody presses a plate in a level that was not picked.
  if (needs > plates) group.plates.clear();
  if (group.plates.empty()) group.needs.reset();
}

}  // namespace

std::vector<Circuit> pair_gates(Site& site) {
  std::vector<Circuit> circuits;
  for (std::size_t rule = 0; rule < site.legend.gates.size(); ++rule) {
    pair_gate_rule(site, rule, circuits);
  }
  return circuits;
}

void add_gates(Site& site, const std::vector<Circuit>& circuits) {
  using enum Sense;
  std::set<std::string> names;
  for (const Circuit& circuit : circuits) {
    const GateRule& rule = site.legend.gates[circuit.rule];
    GateGroup group = rule.group;
    group.name = circuit.name;
    add_pieces(site, circuit.rule, circuit.gates, {shut_gate, open_gate}, group);
    add_pieces(site, circuit.rule, circuit.triggers, {flip, set, clear, plate}, group);
    bool on_map = false;
    for (const auto& [sense, cells] : gate_parts) {
      sort_without_repeats(group.*cells);
      on_map = on_map || !(group.*cells).empty();
    }
    if (!on_map) continue;
    settle_needs(rule, circuit, group);
    group.name = Site::unique_name(group.name, names);
    site.maze.gates.push_back(std::move(group));
  }
}

}  // namespace wend::editors
