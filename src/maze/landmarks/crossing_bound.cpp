#include "maze/landmarks/crossing_bound.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>

namespace wend::landmarks {

CrossingBound::CrossingBound(const Rules& rules, const Sites& sites)
    : sites_(sites), late_first_(sites.late_first()) {
  build_merge_tree(rules.graph(), rules.start()[0]);
  drop_regions_without_width();
  count_crossings();
  list_ends(rules);
  holds_walker_.resize(regions_.size());
  extra_to_end_in_.resize(regions_.size());
}

// Kruskal's algorithm, farthest edge first. An edge counts as if it led towards the start from both
// of its ends. Distances are in half steps.
void CrossingBound::build_merge_tree(const Graph& graph, NodeId start) {
  const auto steps = graph.steps_to({start});
  std::vector<std::int64_t> appears_at;  // by region
  std::vector<std::tuple<std::int64_t, NodeId, NodeId>> joins;
  for (NodeId node = 0; node < graph.size(); ++node) {
    appears_at.push_back(2 * std::int64_t{steps[node]});
    for (const Edge& edge : graph.out(node)) {
      if (steps[node] == never || edge.node < node) continue;
      joins.emplace_back(std::int64_t{steps[node]} + steps[edge.node] - edge.steps, node,
                         edge.node);
    }
  }
  std::ranges::sort(joins, std::greater<>());
  regions_.resize(graph.size());
  std::vector<std::uint32_t> largest(graph.size());  // the region that holds each node by now
  std::iota(largest.begin(), largest.end(), 0);
  for (const auto& [distance, one, other] : joins) {
    if (largest[one] == largest[other]) continue;
    const auto joined = static_cast<std::uint32_t>(regions_.size());
    regions_.emplace_back();
    appears_at.push_back(distance);
    for (const std::uint32_t part : {largest[one], largest[other]}) {
      regions_[part] = {joined, appears_at[part] - distance};
      std::ranges::replace(largest, part, joined);
    }
  }
}

// The first regions are the nodes themselves, so their new numbers are `region_of_`.
void CrossingBound::drop_regions_without_width() {
  const auto stays = [](const Region& region) { return region.width > 0 || region.parent == none; };
  auto kept = static_cast<std::uint32_t>(std::ranges::count_if(regions_, stays));
  region_of_.resize(regions_.size());
  for (std::size_t at = regions_.size(); at-- > 0;) {
    Region& region = regions_[at];
    if (region.parent != none) region.parent = region_of_[region.parent];
    region_of_[at] = stays(region) ? --kept : region.parent;
  }
  std::erase_if(regions_, std::not_fn(stays));
}

// A site with nodes on both sides of a border is on neither.
void CrossingBound::count_crossings() {
  std::vector<SiteSet> outside(regions_.size());
  std::vector<SiteSet> inside(regions_.size());
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    std::vector<std::size_t> nodes_in(regions_.size());
    for (const NodeId node : sites_[site].nodes) {
      for (std::uint32_t at = region_of_[node]; at != none; at = regions_[at].parent) {
        ++nodes_in[at];
      }
    }
    for (std::size_t at = 0; at < regions_.size(); ++at) {
      inside[at].add_if(nodes_in[at] == sites_[site].nodes.size(), site);
      outside[at].add_if(nodes_in[at] == 0, site);
    }
  }
  for (std::size_t at = 0; at < regions_.size(); ++at) {
    count_crossings(regions_[at], inside[at], outside[at]);
  }
}

void CrossingBound::count_crossings(Region& region, const SiteSet& inside,
                                    const SiteSet& outside) const {
  std::vector<std::size_t> after(sites_.size());  // the crossings after each site, at the least
  for (const std::size_t site : late_first_) {
    if (!inside[site] && !outside[site]) continue;
    for (const std::size_t earlier : late_first_) {
      if (!sites_.dominators(site)[earlier]) continue;
      const std::size_t change = inside[earlier] != inside[site] ? 1 : 0;
      after[earlier] = std::max(after[earlier], after[site] + change);
    }
    for (const bool walker_inside : {false, true}) {
      std::vector<SiteSet>& forcing = region.forcing[walker_inside ? 1 : 0];
      const std::size_t crossings = after[site] + (walker_inside != inside[site] ? 1 : 0);
      forcing.resize(std::max(forcing.size(), crossings));
      for (std::size_t count = 0; count < crossings; ++count) forcing[count].add(site);
    }
  }
}

// The exits, or else the sites that no other must follow.
void CrossingBound::list_ends(const Rules& rules) {
  for (NodeId node = 0; node < rules.graph().size(); ++node) {
    if (rules.graph()[node].exit) ends_.push_back({region_of_[node], none});
  }
  if (rules.maze().goal.exit) return;
  for (std::uint32_t site = 0; site < sites_.size(); ++site) {
    const auto follows = [&](std::size_t other) { return sites_.dominators(other)[site]; };
    if (std::ranges::any_of(late_first_, follows)) continue;
    for (const NodeId node : sites_[site].nodes) ends_.push_back({region_of_[node], site});
  }
}

Cost CrossingBound::evaluate(StateView state) {
  const SiteSet left = sites_.unvisited(state);
  if (left.count() == 0) return 0;
  std::ranges::fill(holds_walker_, 0);
  for (std::uint32_t at = region_of_[state[0]]; at != none; at = regions_[at].parent) {
    holds_walker_[at] = 1;
  }
  std::int64_t total = 0;  // for a route that ends outside every region
  for (std::size_t at = regions_.size(); at-- > 0;) {
    const Region& region = regions_[at];
    std::int64_t crossings = 0;
    for (const SiteSet& forcing : region.forcing[holds_walker_[at]]) {
      if (!forcing.intersects(left)) break;
      ++crossings;
    }
    const bool left_inside = (crossings + holds_walker_[at]) % 2 == 1;
    total += region.width * (crossings + (left_inside ? 1 : 0));
    extra_to_end_in_[at] = (region.parent == none ? 0 : extra_to_end_in_[region.parent]) +
                           (left_inside ? -region.width : region.width);
  }
  std::int64_t least = 2 * std::int64_t{never};
  for (const End& end : ends_) {
    if (end.site != none && !left[end.site]) continue;
    least = std::min(least, total + extra_to_end_in_[end.region]);
  }
  return static_cast<Cost>(std::clamp<std::int64_t>((least + 1) / 2, 0, never - 1));
}

}  // namespace wend::landmarks
