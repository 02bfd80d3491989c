#include "maze/landmarks/crossings.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>

namespace wend::level {

Crossings::Crossings(const Rules& rules, const Tour& tour)
    : rules_(rules), tour_(tour), late_first_(tour.late_first()) {
  sink_water();
  drop_free_islands();
  const std::vector<Site>& sites = tour.sites();
  std::vector<SiteSet> touching(islands_.size());
  std::vector<SiteSet> within(islands_.size());
  SiteSet followed;
  for (std::size_t site = 0; site < sites.size(); ++site) {
    followed |= tour.earlier(site);
    std::vector<std::size_t> nodes_on(islands_.size());
    for (const NodeId node : sites[site].nodes) {
      for (std::uint32_t at = island_of_[node]; at != none; at = islands_[at].joins) {
        touching[at][site] = true;
        within[at][site] = ++nodes_on[at] == sites[site].nodes.size();
      }
    }
  }
  for (std::size_t at = 0; at < islands_.size(); ++at) {
    count_changes(islands_[at], within[at], ~touching[at]);
  }
  for (NodeId node = 0; node < rules.graph().size(); ++node) {
    if (rules.graph()[node].exit) ends_.push_back({island_of_[node], none});
  }
  for (std::uint32_t site = 0; !rules.maze().goal.exit && site < sites.size(); ++site) {
    if (followed[site]) continue;
    for (const NodeId node : sites[site].nodes) ends_.push_back({island_of_[node], site});
  }
  holds_walker_.resize(islands_.size());
  surcharge_.resize(islands_.size());
}

void Crossings::sink_water() {
  const Graph& graph = rules_.graph();
  const auto height = graph.steps_to({rules_.start()[0]});
  // An edge comes dry at its lowest point, as if it went down from both ends.
  std::vector<std::tuple<std::int64_t, NodeId, NodeId>> fords;
  for (NodeId node = 0; node < graph.size(); ++node) {
    islands_.push_back({.height = 2 * std::int64_t{height[node]}});
    for (const Edge& edge : graph.out(node)) {
      if (height[node] == never || edge.node < node) continue;
      fords.emplace_back(std::int64_t{height[node]} + height[edge.node] - edge.steps, node,
                         edge.node);
    }
  }
  std::ranges::sort(fords, std::greater<>());
  std::vector<std::uint32_t> latest(graph.size());  // the island that each node is part of
  std::iota(latest.begin(), latest.end(), 0);
  for (const auto& [level, one, other] : fords) {
    if (latest[one] == latest[other]) continue;
    const auto joined = static_cast<std::uint32_t>(islands_.size());
    islands_.push_back({.height = level});
    for (const std::uint32_t part : {latest[one], latest[other]}) {
      islands_[part].joins = joined;
      islands_[part].toll = islands_[part].height - level;
      std::ranges::replace(latest, part, joined);
    }
  }
}

void Crossings::drop_free_islands() {
  const auto matters = [](const Island& island) { return island.toll > 0 || island.joins == none; };
  auto kept = static_cast<std::uint32_t>(std::ranges::count_if(islands_, matters));
  island_of_.resize(islands_.size());
  for (std::size_t at = islands_.size(); at-- > 0;) {
    Island& island = islands_[at];
    if (island.joins != none) island.joins = island_of_[island.joins];
    island_of_[at] = matters(island) ? --kept : island.joins;
  }
  std::erase_if(islands_, std::not_fn(matters));
}

/// A site with nodes on both sides is on neither.
void Crossings::count_changes(Island& island, const SiteSet& inside, const SiteSet& outside) const {
  std::vector<std::size_t> changes(late_first_.size());  // after each site, at the least
  for (const std::size_t site : late_first_) {
    if (!inside[site] && !outside[site]) continue;
    for (const std::size_t first : late_first_) {
      if (!tour_.earlier(site)[first]) continue;
      const std::size_t change = inside[first] != inside[site] ? 1 : 0;
      changes[first] = std::max(changes[first], changes[site] + change);
    }
    for (const bool walker_inside : {false, true}) {
      std::vector<SiteSet>& forcing = island.forcing[walker_inside ? 1 : 0];
      const std::size_t crossings = changes[site] + (walker_inside != inside[site] ? 1 : 0);
      forcing.resize(std::max(forcing.size(), crossings));
      for (std::size_t count = 0; count < crossings; ++count) forcing[count][site] = true;
    }
  }
}

// Whether a shore is crossed an odd or an even number of times depends on where the route ends.
Cost Crossings::bound(StateView state) {
  const SiteSet left = tour_.sites_left(state);
  if (left.none()) return 0;
  std::ranges::fill(holds_walker_, 0);
  for (std::uint32_t at = island_of_[state[0]]; at != none; at = islands_[at].joins)
    holds_walker_[at] = 1;
  std::int64_t total = 0;
  for (std::size_t at = islands_.size(); at-- > 0;) {
    const Island& island = islands_[at];
    std::int64_t crossings = 0;
    for (const SiteSet& forcing : island.forcing[holds_walker_[at]]) {
      if ((forcing & left).none()) break;
      ++crossings;
    }
    const bool ends_inside = (crossings + holds_walker_[at]) % 2 == 1;
    total += island.toll * (crossings + (ends_inside ? 1 : 0));
    surcharge_[at] = (island.joins == none ? 0 : surcharge_[island.joins]) +
                     (ends_inside ? -island.toll : island.toll);
  }
  std::int64_t least = 2 * std::int64_t{never};
  for (const End& end : ends_) {
    if (end.site == none || left[end.site]) least = std::min(least, total + surcharge_[end.island]);
  }
  return static_cast<Cost>(std::clamp<std::int64_t>((least + 1) / 2, 0, never - 1));
}

}  // namespace wend::level
