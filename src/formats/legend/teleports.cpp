// Portals, which work both ways, and warps, which do not.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/links.hpp"
#include "formats/legend/mechanisms.hpp"
#include "formats/legend/wiring.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

std::vector<Pieces> ends_by_link(const Site& site, const PortalRule& rule, const Pieces& ends) {
  const std::string& field = *rule.pairing.link;
  require_field(site, rule.pairing, ends, field);
  LinkTargets targets(site, ends, "portal in the legend");
  std::set<Pieces> pairs;
  for (Piece* end : ends) {
    if (end->left_out() && !rule.two_way) continue;
    for (Piece* other : targets.of(*end, field)) {
      if (other == end) refuse(site.map, *end, "links to itself");
      if (!rule.two_way && targets.of(*other, field) != Pieces{end}) {
        refuse(site.map, *end,
               concat("links to ", describe(site.map, *other), ", which does not link back. If it ",
                      "works both ways, add `two_way = true`; if not, list it under `warps`"));
      }
      pairs.insert({std::min(end, other), std::max(end, other)});
    }
  }
  return {pairs.begin(), pairs.end()};
}

std::vector<Pieces> ends_alike(const Site& site, const PortalRule& rule, const Pieces& ends) {
  std::vector<Pieces> groups;
  if (rule.pairing.splits()) {
    for (Bunch& bunch : wire(site, rule.pairing, "", {ends, ""}, {}).keys) {
      groups.push_back(std::move(bunch.pieces));
    }
    return groups;
  }
  std::map<std::string_view, Pieces> by_symbol;
  for (Piece* end : ends) by_symbol[site.is_text() ? end->traits->class_name : ""].push_back(end);
  for (auto& [symbol, group] : by_symbol) groups.push_back(std::move(group));
  return groups;
}

/// Leaves out what is in levels that were not picked, where there is a choice.
void prefer_picked(Pieces& pieces, std::ptrdiff_t enough) {
  if (std::ssize(pieces) - std::ranges::count_if(pieces, &Piece::left_out) < enough) return;
  std::erase_if(pieces, [](const Piece* piece) { return piece->left_out(); });
}

void pair_portals(Site& site, std::size_t index, std::vector<Teleport>& teleports) {
  const PortalRule& rule = site.legend.portals[index];
  const Pieces ends = site.inventory.selected({Sense::portal}, index);
  for (Pieces& pair : rule.stairs != PortalRule::Stairs::no
                          ? flights_of(site, index)
                          : (rule.pairing.link ? ends_by_link : ends_alike)(site, rule, ends)) {
    if (std::ranges::all_of(pair, &Piece::left_out)) continue;
    prefer_picked(pair, 2);
    if (pair.size() != 2) {
      const bool could_pair = !site.is_text() && !rule.pairing.splits();
      refuse(
          site.map, *pair[pair.size() > 2 ? 2 : 0],
          concat("is a portal with ", counted(pair.size(), "end"), "; it must stand exactly twice",
                 could_pair ? ", unless `match` or `link` pairs the ends" : ""));
    }
    site.claim(*pair[0], Sense::portal, concat("a portal to ", pair[1]->place));
    site.claim(*pair[1], Sense::portal, concat("a portal to ", pair[0]->place));
    if (pair[0]->left_out()) std::swap(pair[0], pair[1]);
    teleports.push_back({pair[0], pair[1], true, pair[1]->place});
  }
}

void add_warp(Site& site, Piece& from, const Pieces& ends, std::vector<Place> places,
              std::vector<Teleport>& teleports) {
  if (from.left_out()) return;
  for (const Piece* end : ends) places.push_back(end->place);
  sort_without_repeats(places);
  if (places.empty()) refuse(site.map, from, "is a warp with no end");
  if (places.size() > 1) {
    refuse(site.map, from,
           concat("is a warp with more than one end, at ", places[0], " and ", places[1]));
  }
  site.claim(from, Sense::warp_from, concat("a warp to ", places.front()));
  teleports.push_back({&from, ends.empty() ? nullptr : ends.front(), false, places.front()});
}

void pair_warps(Site& site, std::size_t index, std::vector<Teleport>& teleports) {
  const WarpRule& rule = site.legend.warps[index];
  const Pieces warps = site.inventory.selected({Sense::warp_from}, index);
  if (rule.to_places) {
    for (Piece* from : warps) {
      add_warp(site, *from, {}, places_of(site, *from, *rule.pairing.link), teleports);
    }
    return;
  }
  const Pieces all_ends = site.inventory.selected({Sense::warp_to}, index);
  for (Piece* end : all_ends) end->claimed = true;
  const Wiring wiring = wire(site, rule.pairing, "warps", {all_ends, "`to`"}, {warps, "`from`"});
  for (const Bunch& bunch : wiring.doors) {
    Pieces ends;
    for (const std::size_t key : bunch.keys) {
      ends.insert(ends.end(), wiring.keys[key].pieces.begin(), wiring.keys[key].pieces.end());
    }
    prefer_picked(ends, 1);
    for (Piece* from : bunch.pieces) add_warp(site, *from, ends, {}, teleports);
  }
  // One class may serve for both, and then those that lead nowhere are the ends.
  for (Piece* from : wiring.loose) {
    if (!from->claimed && !from->meaning->is_ground()) add_warp(site, *from, {}, {}, teleports);
  }
}

/// Nothing is known of a level that was not picked, so no route may lead through it.
void shut_if_leading_out(Site& site, const Teleport& teleport) {
  const Piece& from = *teleport.from;
  if (teleport.to == nullptr || !teleport.to->left_out() ||
      from.meaning->is_any({Sense::start, Sense::exit}) || site.options.start == from.place ||
      site.options.exit == from.place) {
    return;
  }
  site.ground.wall_in(from.place);
  site.note(from, "leads to a level that was not picked, and counts as a wall");
}

/// Floors that nothing joins are more likely several puzzles than one.
void require_joined_floors(const Site& site, const std::vector<Teleport>& teleports) {
  const auto joins_floors = [&](const Teleport& teleport) {
    const Part* from = site.part_of(*teleport.from);
    const Part* to = site.map.part_at(site.ground.grid().centre_of(teleport.place));
    const bool leads_out = teleport.to != nullptr && teleport.to->left_out();
    return !leads_out && from != nullptr && to != nullptr && from->floor != to->floor;
  };
  if (!site.map.unless_joined.empty() && std::ranges::none_of(teleports, joins_floors)) {
    throw Error(site.map.unless_joined);
  }
}

}  // namespace

std::vector<Teleport> pair_teleports(Site& site) {
  std::vector<Teleport> teleports;
  const Legend& legend = site.legend;
  for (std::size_t rule = 0; rule < legend.portals.size(); ++rule)
    pair_portals(site, rule, teleports);
  for (std::size_t rule = 0; rule < legend.warps.size(); ++rule) pair_warps(site, rule, teleports);
  require_joined_floors(site, teleports);
  for (const Teleport& teleport : teleports) shut_if_leading_out(site, teleport);
  return teleports;
}

void add_teleports(Site& site, const std::vector<Teleport>& teleports) {
  Maze& maze = site.maze;
  for (const auto& [from, to, both_ways, place] : teleports) {
    if (to != nullptr && to->left_out()) continue;
    if (both_ways) {
      for (const Piece* end : {from, to}) {
        site.occupy(site.one_cell(*end, "a portal"), *end, Sense::portal);
      }
      maze.portals.push_back({std::min(from->place, place), std::max(from->place, place)});
      continue;
    }
    if (site.ground.is_wall(place)) {
      refuse(site.map, *from,
             concat("is a warp to ", place, ", which is a wall or outside the map"));
    }
    for (const Place cell : site.open_cells(*from)) {
      site.occupy(cell, *from, Sense::warp_from);
      maze.warps.push_back({cell, place});
    }
  }
  std::ranges::sort(maze.portals, {}, &Portal::first);
  std::ranges::sort(maze.warps, {}, &Warp::from);
}

}  // namespace wend::editors
