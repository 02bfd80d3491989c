#include "maze/landmarks/sites.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "maze/landmarks/relaxed_reach.hpp"

namespace wend::landmarks {

Sites::Sites(const Rules& rules, std::vector<Site> sites, std::span<const Cost> finish,
             Visiting visiting, Budget& budget)
    : sites_(std::move(sites)),
      ways_(sites_.size() * rules.graph().size(), budget.memory()),
      node_finish_(budget.memory()),
      between_(sites_.size() * sites_.size(), impassable),
      finish_(sites_.size(), impassable),
      critical_path_(sites_.size()),
      dominators_(sites_.size()) {
  measure_ways(rules, budget);
  measure_between(finish);
  if (rules.walkers() == 1 && visiting == Visiting::all) apply_order();
  for (std::size_t a = 0; a < size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      between(a, b) = between(b, a) = std::min(between(a, b), between(b, a));
    }
  }
}

// Until a site is visited, all walkers keep to what can be reached without it.
void Sites::measure_ways(const Rules& rules, Budget& budget) {
  const Graph& graph = rules.graph();
  RelaxedReach reach(rules);
  std::vector<bool> open(graph.size());
  const auto is_open = [&](NodeId node) { return open[node]; };
  Weight longest = 1;
  for (std::size_t site = 0; site < size(); ++site) {
    budget.check();
    reach.explore(rules.start(), {.nodes = sites_[site].nodes});
    for (NodeId node = 0; node < graph.size(); ++node) open[node] = reach.reached(node);
    for (const NodeId node : sites_[site].nodes) open[node] = true;
    const auto steps = graph.steps_to(sites_[site].nodes, open);
    for (NodeId node = 0; node < graph.size(); ++node) {
      ways_[node * sites_.size() + site] = weight_of(steps[node]);
      if (steps[node] != never) longest = std::max(longest, weight_of(steps[node]));
    }
    for (std::size_t other = 0; other < size(); ++other) {
      if (std::ranges::none_of(sites_[other].nodes, is_open)) dominators_[other].add(site);
    }
  }
  scale_ = std::min(256, heaviest / longest);
  for (Weight& weight : ways_) weight = weight == impassable ? weight : weight * scale_;
}

void Sites::measure_between(std::span<const Cost> finish) {
  for (const Cost steps : finish) node_finish_.push_back(weight_of(steps));
  for (std::size_t site = 0; site < size(); ++site) {
    for (const NodeId node : sites_[site].nodes) {
      finish_[site] = std::min(finish_[site], node_finish_[node]);
      for (std::size_t to = 0; to < size(); ++to) {
        between(site, to) = std::min(between(site, to), way(node, to));
      }
    }
  }
}

// For a lone walker, a site that another must follow is not the last, and two sites are not
// neighbours if a third must come between them.
void Sites::apply_order() {
  for (const std::size_t site : late_first()) {
    TotalWeight& longest = critical_path_[site] = finish_[site];
    SiteSet later;
    for (std::size_t other = 0; other < size(); ++other)
      later.add_if(dominators_[other][site], other);
    for (std::size_t other = 0; other < size(); ++other) {
      if (!later[other]) continue;
      longest = std::max(longest, between(site, other) + critical_path_[other]);
      finish_[site] = impassable;
      if (dominators_[other].intersects(later)) between(site, other) = impassable;
    }
  }
}

std::vector<std::size_t> Sites::late_first() const {
  std::vector<std::size_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater<>(), [&](auto at) { return dominators_[at].count(); });
  return order;
}

SiteSet Sites::unvisited(StateView state) const {
  SiteSet left;
  for (std::size_t site = 0; site < size(); ++site)
    left.add_if(!Rules::has(state, sites_[site].bit), site);
  return left;
}

Weight Sites::weight_of(Cost steps) const {
  if (steps == never) return impassable;
  return static_cast<Weight>(std::min(TotalWeight{steps} * scale_, TotalWeight{heaviest}));
}

Cost Sites::steps_of(TotalWeight total) const {
  if (total >= infeasible / 2) return never;
  return static_cast<Cost>(std::clamp<TotalWeight>((total + scale_ - 1) / scale_, 0, never - 1));
}

}  // namespace wend::landmarks
