#include "maze/events/monotone_level.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "maze/tiles.hpp"

namespace wend::events {
namespace {

using Source = MonotoneLevel::Source;

class Relaxer {
 public:
  Relaxer(const Abstraction& abstraction, MonotoneLevel& level)
      : abstraction_(abstraction),
        real_(abstraction.referee().maze()),
        maze_(level.maze),
        sources_(level.sources) {
    maze_ = real_;
    maze_.gates.clear();
    maze_.doors.clear();
    maze_.goal = {.keys = false, .exit = real_.goal.exit};
    if (real_.goal.home && real_.starts.size() == 1) {
      maze_.goal.exit = true;
      maze_.exits = real_.starts;
    }
    for (KeyKind& kind : maze_.kinds) {
      kind = {kind.name, std::max(kind.needs, 1), false, kind.nearby, kind.in_hand};
    }
    for (std::size_t key = 0; key < real_.keys.size(); ++key) {
      sources_.push_back({Source::Type::key, key});
      occupied_.insert(real_.keys[key].place);
    }
    for (const auto& [first, second] : real_.portals) occupied_.insert({first, second});
    for (const auto& [from, to] : real_.warps) occupied_.insert({from, to});
  }

  void add_doors() {
    for (const Door& door : real_.doors) {
      std::size_t kind = door.kind;
      while (!real_.kinds[kind].all_of.empty()) kind = real_.kinds[kind].all_of.front();
      if (real_.kinds[kind].any_of.empty() && real_.kinds[kind].needs > 0)
        add_door(door.cells, kind);
    }
  }

  /// The gates that block at first open for good at any trigger that can change the group.
  void add_switches(std::size_t index) {
    const GateGroup& group = real_.gates[index];
    std::vector<Place> triggers = group.on ? group.clears : group.sets;
    triggers.insert(triggers.end(), group.switches.begin(), group.switches.end());
    const std::vector<Place>& gates = group.on ? group.open : group.shut;
    if (gates.empty() || !are_free(triggers)) return;
    maze_.kinds.push_back({.nearby = group.nearby});
    for (const Place trigger : triggers) add_key(trigger, {Source::Type::group, index});
    add_door(gates, maze_.kinds.size() - 1);
  }

  /// Each site that is not served at the start is a kind of its own, picked up from beside it.
  void add_sites(Abstraction::Set served) {
    Abstraction::Set sites = abstraction_.targets();
    for (const Abstraction::PlateGates& gates : abstraction_.plate_gates()) sites |= gates.plates;
    std::vector<std::size_t> kind_of(Abstraction::set_size);
    Abstraction::Set placed = 0;
    for (sites &= ~served; sites != 0; sites &= sites - 1) {
      const auto site = static_cast<std::size_t>(std::countr_zero(sites));
      const Place place = place_of(real_, abstraction_.deliveries().sites()[site].cell);
      if (!are_free({place})) continue;
      kind_of[site] = maze_.kinds.size();
      maze_.kinds.push_back({.nearby = true});
      add_key(place, {Source::Type::site, site});
      placed |= Abstraction::Set{1} << site;
    }
    // A door has one kind, so of plates that are all needed it waits for just one.
    for (const Abstraction::PlateGates& gates : abstraction_.plate_gates()) {
      if (gates.needs < std::popcount(gates.plates) || (gates.plates & placed) == 0) continue;
      std::vector<Place> cells;
      cells.reserve(gates.cells.size());
      for (const Cell cell : gates.cells) cells.push_back(place_of(real_, cell));
      add_door(cells, kind_of[std::countr_zero(gates.plates & placed)]);
    }
  }

 private:
  [[nodiscard]] bool are_free(const std::vector<Place>& places) const {
    return maze_.keys.size() + places.size() <= Maze::max_keys &&
           std::ranges::none_of(places, [&](Place place) { return occupied_.contains(place); });
  }

  void add_key(Place place, Source source) {
    if (!occupied_.insert(place).second) return;
    maze_.keys.push_back({place, maze_.kinds.size() - 1});
    sources_.push_back(source);
  }

  void add_door(std::vector<Place> cells, std::size_t kind) {
    std::erase_if(cells, [&](Place place) {
      return std::ranges::count(real_.starts, place) > 0 || !occupied_.insert(place).second;
    });
    if (!cells.empty()) maze_.doors.push_back({std::move(cells), kind});
  }

  const Abstraction& abstraction_;
  const Maze& real_;
  Maze& maze_;
  std::vector<Source>& sources_;
  std::set<Place> occupied_;
};

}  // namespace

MonotoneLevel::MonotoneLevel(const Abstraction& abstraction, PositionView start) {
  Relaxer relaxer(abstraction, *this);
  relaxer.add_doors();
  for (std::size_t group = 0; group < abstraction.referee().maze().gates.size(); ++group) {
    relaxer.add_switches(group);
  }
  relaxer.add_sites(Abstraction::served(start));
}

}  // namespace wend::events
