#include "maze/events/abstraction.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace wend::events {
namespace {

/// Its referee packs what is left just as the real one does.
Maze without_crates(const Maze& real) {
  Maze maze = real;
  if (!maze.crates.empty()) {  // water may be filled, so it gets a kind that needs no key
    maze.kinds.push_back({.needs = 0});
    for (Door& door : maze.doors) {
      if (std::ranges::find_first_of(door.cells, maze.pits) != door.cells.end()) {
        door.kind = maze.kinds.size() - 1;
      }
    }
  }
  maze.crates.clear();
  maze.pits.clear();
  maze.fragile.clear();
  maze.resets.clear();
  maze.played.clear();
  maze.goal.targets = false;
  for (GateGroup& group : maze.gates) {
    if (!group.plates.empty()) group = {};
  }
  return maze;
}

Abstraction::Set bit(std::size_t index) { return Abstraction::Set{1} << index; }

}  // namespace

Abstraction::Abstraction(const Referee& real, const Deliveries& deliveries, Budget& budget)
    : real_(real),
      deliveries_(deliveries),
      sites_(std::min(set_size, deliveries.sites().size())),
      maze_(without_crates(real.maze())),
      referee_(maze_) {
  for (const GateGroup& group : real.maze().gates) add_plate_gates(group);
  add_sites();
  add_crates();
  std::vector<Cell> stops;
  stops.reserve(effects_.size());
  for (const auto& [cell, effect] : effects_) stops.push_back(cell);
  graph_.emplace(referee_, budget, stops);
}

Abstraction::Set Abstraction::sites_in_reach(Cell crate) const {
  Set sites = 0;
  for (std::size_t site = 0; site < sites_; ++site) {
    if (deliveries_.pushes(crate, site) != never) sites |= bit(site);
  }
  return sites;
}

Abstraction::Set Abstraction::site_at(Place place) const {
  for (std::size_t site = 0; site < sites_; ++site) {
    if (deliveries_.sites()[site].cell == maze_.index(place)) return bit(site);
  }
  return 0;
}

void Abstraction::add_plate_gates(const GateGroup& group) {
  if (group.plates.empty()) return;
  PlateGates gates{.needs = static_cast<int>(group.needs.value_or(group.plates.size()))};
  for (const Place plate : group.plates) {
    const Set site = site_at(plate);
    gates.plates |= site;
    if (site == 0) --gates.needs;
    // A walker can press it for another, or for itself if the gate is the next cell.
    const auto beside = [&](Place gate) {
      return std::abs(gate.x - plate.x) + std::abs(gate.y - plate.y) == 1;
    };
    if (maze_.starts.size() > 1 || std::ranges::any_of(group.shut, beside))
      always_supplied_ |= site;
  }
  gates.needs = std::min(gates.needs, std::popcount(gates.plates));
  for (const Place place : group.shut) {
    // Where a move lands elsewhere, the cell that was entered is not known.
    const auto cell = static_cast<Cell>(maze_.index(place));
    if (real_.fixtures().find(cell, Fixture::Type::teleport) != nullptr ||
        real_.fixtures().find(cell, Fixture::Type::warp_end) != nullptr) {
      continue;
    }
    gates.cells.push_back(cell);
    effects_[cell].gates.push_back(plate_gates_.size());
  }
  plate_gates_.push_back(std::move(gates));
}

void Abstraction::add_sites() {
  for (std::size_t index = 0; index < sites_; ++index) {
    const Deliveries::Site& site = deliveries_.sites()[index];
    const bool water = real_.fixtures().find(site.cell, Fixture::Type::door) != nullptr;
    if (site.pit && !water) effects_[site.cell].pit = bit(index);
    if (site.target) targets_ |= bit(index);
    if (!site.target && !site.plate) continue;
    effects_[site.cell].serves |= bit(index);
    for_each_side(maze_, site.cell, [&](Direction, Cell next) {
      if (deliveries_.pushes(next, index) == 1) effects_[next].serves |= bit(index);
    });
  }
}

void Abstraction::add_crates() {
  const Maze& real = real_.maze();
  for (const Place place : real.crates) {
    const auto cell = static_cast<Cell>(real.index(place));
    if (!real.resets.empty()) always_served_ |= site_at(place);
    if (!real.resets.empty() || supplies_.size() == set_size) {
      always_supplied_ |= sites_in_reach(cell);
      continue;
    }
    if (sites_in_reach(cell) != 0) effects_[cell].crate = bit(supplies_.size());
    supplies_.push_back(sites_in_reach(cell));
  }
}

const Position& Abstraction::of(PositionView real) {
  image_.assign(real.begin(), real.begin() + std::ssize(referee_.start()));
  image_.insert(image_.end(), {0, always_supplied_, always_served_});
  for (std::size_t rank = 0; rank < real_.maze().crates.size(); ++rank) {
    const Cell crate = real_.crate(real, rank);
    const auto effect = effects_.find(crate);
    if (effect != effects_.end() && effect->second.crate != 0) {
      unmoved(image_) |= effect->second.crate;
    } else {
      supplied(image_) |= sites_in_reach(crate);
    }
  }
  for (std::size_t index = 0; index < sites_; ++index) {
    const Deliveries::Site& site = deliveries_.sites()[index];
    const bool pressed =
        site.plate && (always_supplied_ & bit(index)) != 0 && real_.has_walker(real, site.cell);
    if ((site.target || site.plate) && (pressed || real_.has_crate(real, site.cell))) {
      served(image_) |= bit(index);
    }
    if (site.pit && real_.hole_at(real, site.cell) == Referee::Hole::filled) {
      supplied(image_) |= bit(index);
    }
  }
  supplied(image_) |= served(image_);
  drop_spent_crates(image_);
  return image_;
}

/// A crate that can supply nothing new no longer tells positions apart.
void Abstraction::drop_spent_crates(Position& position) const {
  for (Set crates = unmoved(position); crates != 0; crates &= crates - 1) {
    const auto crate = static_cast<std::size_t>(std::countr_zero(crates));
    if ((supplies_[crate] & ~supplied(position)) == 0) unmoved(position) &= ~bit(crate);
  }
}

Abstraction::Set Abstraction::suppliable(PositionView position) const {
  Set sites = position.end()[-2];
  for (Set crates = position.end()[-3]; crates != 0; crates &= crates - 1) {
    sites |= supplies_[std::countr_zero(crates)];
  }
  return sites;
}

bool Abstraction::enter(PositionView from, Cell cell, Position& next) const {
  const auto found = effects_.find(cell);
  if (found == effects_.end()) return true;
  const Effect& effect = found->second;
  if ((effect.pit & ~supplied(next)) != 0) return false;
  for (const std::size_t index : effect.gates) {
    const PlateGates& gates = plate_gates_[index];
    if (std::popcount(gates.plates & served(from)) < gates.needs) return false;
  }
  if ((effect.crate & unmoved(next)) != 0) {
    supplied(next) |= supplies_[std::countr_zero(effect.crate)];
    drop_spent_crates(next);
  }
  served(next) |= effect.serves & supplied(next);
  return true;
}

void Abstraction::expand(PositionView from, const EventGraph::Visit& visit) {
  graph_->expand(from, [&](const Position& moved, Cost steps) {
    std::size_t walker = maze_.starts.size() - 1;
    while (walker > 0 && referee_.walker(moved, walker) == referee_.walker(from, walker)) --walker;
    next_ = moved;
    const bool sure_who_moved =
        maze_.starts.size() == 1 || referee_.walker(moved, walker) != referee_.walker(from, walker);
    if (!sure_who_moved || enter(from, referee_.walker(moved, walker), next_)) visit(next_, steps);
  });
}

bool Abstraction::goal_met(PositionView position) const {
  return (targets_ & ~served(position)) == 0 && referee_.goal_met(position);
}

}  // namespace wend::events
