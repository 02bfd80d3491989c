// Stairs that no field pairs lead to the next floor: to those that lie straight above or below, or
// else to the only ones that they can.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/mechanisms.hpp"

namespace wend::editors {
namespace {

/// Stairs by their floor, and then by their place before the floors were laid side by side.
using Landings = std::map<std::ptrdiff_t, std::multimap<Place, Piece*>>;

Landings landings_of(const Site& site, const Pieces& stairs) {
  const CellGrid& grid = site.ground.grid();
  Landings landings;
  for (Piece* piece : stairs) {
    const Part* part = site.part_of(*piece);
    if (part == nullptr) refuse(site.map, *piece, "is outside the map");
    landings[static_cast<std::ptrdiff_t>(part->floor)].emplace(
        grid.place_of(grid.centre_of(piece->place) - part->shift), piece);
  }
  return landings;
}

/// From each floor to the one that is `step` further on.
std::vector<Pieces> flights_between(const Landings& from, const Landings& to, int step,
                                    bool by_place_alone) {
  std::vector<Pieces> flights;
  for (const auto& [floor, here] : from) {
    const auto next = to.find(floor + step);
    if (next == to.end()) continue;
    const bool only_ones = !by_place_alone && here.size() == 1 && next->second.size() == 1;
    for (const auto& [place, piece] : here) {
      const auto end = only_ones ? next->second.begin() : next->second.find(place);
      if (end != next->second.end()) flights.push_back({piece, end->second});
    }
  }
  return flights;
}

/// The way into a dungeon and the way out of it lead to no floor.
Pieces leading_nowhere(Pieces stairs, const std::vector<Pieces>& flights) {
  std::set<const Piece*> paired;
  for (const Pieces& flight : flights) paired.insert(flight.begin(), flight.end());
  std::erase_if(stairs, [&](const Piece* piece) {
    return paired.contains(piece) || piece->left_out() ||
           piece->meaning->is_any({Sense::start, Sense::exit});
  });
  return stairs;
}

std::vector<Pieces> flights_either_way(const Site& site, const Pieces& stairs) {
  std::map<std::string_view, Pieces> by_symbol;
  for (Piece* piece : stairs) {
    by_symbol[site.is_text() ? piece->traits->class_name : ""].push_back(piece);
  }
  std::vector<Pieces> flights;
  for (const auto& [symbol, alike] : by_symbol) {
    if (alike.size() == 2 && site.part_of(*alike[0]) != site.part_of(*alike[1])) {
      flights.push_back(alike);
      continue;
    }
    const Landings landings = landings_of(site, alike);
    for (Pieces& flight : flights_between(landings, landings, 1, true)) {
      flights.push_back(std::move(flight));
    }
  }
  return flights;
}

}  // namespace

std::vector<Pieces> flights_of(Site& site, std::size_t rule) {
  const PortalRule::Stairs way = site.legend.portals[rule].stairs;
  if (way == PortalRule::Stairs::up) return {};
  Pieces stairs = site.inventory.selected({Sense::portal}, rule);
  std::vector<Pieces> flights;
  if (way == PortalRule::Stairs::down) {
    const Pieces ways_up = site.inventory.selected({Sense::portal}, rule + 1);
    const Landings down = landings_of(site, stairs);
    const Landings up = landings_of(site, ways_up);
    stairs.insert(stairs.end(), ways_up.begin(), ways_up.end());
    // A cellar's floors are listed from the top, and a tower's from the bottom.
    flights = flights_between(down, up, 1, false);
    std::vector<Pieces> tower = flights_between(down, up, -1, false);
    if (leading_nowhere(stairs, tower).size() < leading_nowhere(stairs, flights).size()) {
      flights = std::move(tower);
    }
  } else {
    flights = flights_either_way(site, stairs);
  }
  if (const Pieces lost = leading_nowhere(stairs, flights); !lost.empty()) {
    refuse(site.map, *lost.front(),
           "has no other end on the next floor; list all the `floors`, and put both ends of the "
           "stairs on one cell or pair them with `match` or `link`");
  }
  return flights;
}

}  // namespace wend::editors
