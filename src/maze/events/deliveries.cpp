#include "maze/events/deliveries.hpp"

#include <algorithm>

#include "maze/tiles.hpp"

namespace wend::events {

Deliveries::Deliveries(const Referee& referee, Budget& budget)
    : referee_(referee), pushes_(budget.memory()) {
  constexpr std::size_t most_entries = std::size_t{1} << 24U;
  constexpr std::size_t most_sites = 256;
  const Maze& maze = referee.maze();
  list_sites(std::min(most_sites, most_entries / maze.tiles.size()));
  if (maze.crates.empty()) return;
  // Only a second crate gets over a pit. Pits in a row would need a round each, so after a few
  // rounds all count as filled.
  constexpr int most_rounds = 4;
  last_stops_.resize(maze.tiles.size());
  for (const Site& site : sites_) last_stops_[site.cell] = site.pit;
  for (int round = 1;; ++round) {
    if (round == most_rounds) last_stops_.assign(last_stops_.size(), false);
    pushes_.assign((maze.tiles.size() + 1) * sites_.size(), no_way);
    for (std::size_t site = 0; site < sites_.size(); ++site) measure(site, budget);
    bool settled = true;
    for (std::size_t site = 0; site < sites_.size(); ++site) {
      const auto gets_there = [&](Place crate) {
        return pushes(static_cast<Cell>(maze.index(crate)), site) != never;
      };
      if (!last_stops_[sites_[site].cell] || std::ranges::count_if(maze.crates, gets_there) < 2)
        continue;
      last_stops_[sites_[site].cell] = settled = false;
    }
    if (settled) return;
  }
}

void Deliveries::list_sites(std::size_t most) {
  const Maze& maze = referee_.maze();
  const auto add = [&](const std::vector<Place>& places, bool Site::* role) {
    for (const Place place : places) {
      const auto cell = static_cast<Cell>(maze.index(place));
      const auto site = std::ranges::find(sites_, cell, &Site::cell);
      if (site != sites_.end()) {
        (*site).*role = true;
      } else if (sites_.size() < most) {
        sites_.emplace_back(Site{cell}).*role = true;
      }
    }
  };
  if (maze.goal.targets) add(maze.targets, &Site::target);
  targets_ = sites_.size();
  targets_left_out_ = maze.goal.targets && targets_ == most;
  for (const GateGroup& group : maze.gates) add(group.plates, &Site::plate);
  add(maze.pits, &Site::pit);
}

/// Breadth first from the site, by pulls.
void Deliveries::measure(std::size_t site, Budget& budget) {
  budget.check();
  const Maze& maze = referee_.maze();
  const auto at = [&](Cell cell) -> std::uint16_t& { return pushes_[cell * sites_.size() + site]; };
  const auto bars_crates = [](const Fixture& fixture) {
    return fixture.type == Fixture::Type::teleport || fixture.type == Fixture::Type::warp_end ||
           fixture.type == Fixture::Type::reset;
  };
  std::pmr::vector<Cell> queue(1, sites_[site].cell, budget.memory());
  at(queue.front()) = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell to = queue[next];
    if (std::ranges::any_of(referee_.fixtures().at(to), bars_crates)) continue;
    for_each_side(maze, to, [&](Direction back, Cell from) {
      const Direction push = opposite(back);
      const Tile behind = maze.tile(neighbour(place_of(maze, from), back));
      if (at(from) != no_way || last_stops_[from] || !allows(behind, push) ||
          !allows(maze.tiles[from], push) || !allows(maze.tiles[to], push)) {
        return;
      }
      at(from) = std::min<std::uint16_t>(at(to) + 1, no_way - 1);
      queue.push_back(from);
    });
  }
}

Cost Deliveries::pushes(PositionView position, std::size_t site) const {
  Cost least = never;
  for (std::size_t rank = 0; rank < referee_.maze().crates.size(); ++rank) {
    least = std::min(least, pushes(referee_.crate(position, rank), site));
  }
  return least;
}

bool Deliveries::reaches_a_target(Cell crate) const {
  for (std::size_t site = 0; site < targets_; ++site) {
    if (pushes(crate, site) != never) return true;
  }
  return crate != referee_.no_cell() && targets_left_out_;
}

Cost Deliveries::pushes_to_targets(PositionView position) const {
  const Maze& maze = referee_.maze();
  if (targets_ == 0 || !maze.resets.empty()) return 0;
  Cost total = 0;
  for (std::size_t site = 0; site < targets_; ++site) {
    total = std::min(never, total + pushes(position, site));
  }
  std::size_t useful = 0;
  for (std::size_t rank = 0; rank < maze.crates.size(); ++rank) {
    if (reaches_a_target(referee_.crate(position, rank))) ++useful;
  }
  if (total == never || useful < targets_) return never;
  return maze.ice.empty() ? total : 0;  // on ice one push goes far
}

}  // namespace wend::events
