#include "maze/landmarks/relaxation.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace wend::landmarks {

Relaxation::Relaxation(const Sites& sites, std::size_t walkers, Shape shape)
    : sites_(sites),
      shape_(shape),
      penalties_(sites.size() + walkers),
      excess_(penalties_.size()),
      onward_(sites.size()) {}

void Relaxation::pose(const SiteSet& left, std::size_t wanted) {
  wanted_ = wanted;
  left_.clear();
  firsts_.clear();
  for (std::uint32_t site = 0; site < sites_.size(); ++site) {
    if (!left[site]) continue;
    left_.push_back(site);
    if (!sites_.dominators(site).intersects(left)) firsts_.push_back(site);
  }
}

TotalWeight Relaxation::solve(StateView places) {
  std::ranges::fill(excess_, 0);
  without_first_leg_ = 0;
  for (const std::uint32_t site : left_) {
    excess_[site] = -2;
    without_first_leg_ -= 2 * TotalWeight{penalties_[site]};
  }
  if (shape_ == Shape::forest) return solve_forest(places);
  return shape_ == Shape::tree ? solve_tree(places[0]) : solve_walk(places[0]);
}

TotalWeight Relaxation::solve_tree(NodeId place) {
  const std::uint32_t root = left_.front();
  const Weight* const ways = sites_.ways_from(root);
  links_.clear();
  for (const std::uint32_t site : std::span(left_).subspan(1)) {
    links_.push_back({ways[site] + penalties_[root] + penalties_[site], site, root});
  }
  without_first_leg_ += grow_tree(wanted_ - 1);
  const auto last_leg = [&](auto site) { return sites_.finish_from(site) + penalties_[site]; };
  const std::uint32_t last = std::ranges::min(left_, {}, last_leg);
  ++excess_[last];
  without_first_leg_ += sites_.finish_from(last) == impassable ? infeasible : last_leg(last);
  without_first_leg_ += skip_sites();
  for (const std::uint32_t site : firsts_) onward_[site] = penalties_[site];
  const Leg first = first_leg(place);
  ++excess_[first.to];
  return without_first_leg_ + first.weight;
}

// Each walker's path begins at the walker and ends there or at a site that it can reach. One of
// the paths goes on to the finish.
TotalWeight Relaxation::solve_forest(StateView places) {
  TotalWeight total = without_first_leg_;
  links_.clear();
  for (const std::uint32_t site : left_) links_.push_back({impassable, site, site});
  Link finisher{impassable, 0, 0};  // what it adds to end at `site` and finish, not at `other`
  std::uint32_t self = sites_.size();
  for (const NodeId place : places) {
    Link end{penalties_[self], self, self};
    Link finish{sites_.finish_from_node(place) + penalties_[self], self, self};
    for (Link& link : links_) {
      const std::uint32_t site = link.site;
      if (sites_.way(place, site) == impassable) continue;
      const Weight weight = sites_.way(place, site) + penalties_[self] + penalties_[site];
      if (weight < link.weight) link = {weight, site, self};
      if (penalties_[site] < end.weight) end = {penalties_[site], site, site};
      const Weight finishing = sites_.finish_from(site) + penalties_[site];
      if (finishing < finish.weight) finish = {finishing, site, site};
    }
    total += end.weight - penalties_[self];
    --excess_[self++];
    ++excess_[end.site];
    if (finish.weight - end.weight < finisher.weight) {
      finisher = {finish.weight - end.weight, finish.site, end.site};
    }
  }
  if (finisher.weight > impassable / 2) return infeasible;
  ++excess_[finisher.site];
  --excess_[finisher.other];
  return total + finisher.weight + grow_tree(links_.size());
}

TotalWeight Relaxation::solve_walk(NodeId place) {
  tabulate_walks();
  for (std::uint32_t at = 0; at < left_.size(); ++at) {
    onward_[left_[at]] = walk(wanted_, at, at).weight;
  }
  without_first_leg_ += skip_sites();
  const Leg first = first_leg(place);
  auto at = static_cast<std::uint32_t>(std::ranges::find(left_, first.to) - left_.begin());
  std::uint32_t previous = at;
  for (std::size_t length = wanted_; at != none; --length) {
    excess_[left_[at]] += 2;
    previous = std::exchange(at, walk(length, at, previous).to);
  }
  return without_first_leg_ + first.weight;
}

// Dynamic programming over lengths. Keeping the second best too is enough to forbid turning back.
void Relaxation::tabulate_walks() {
  const auto count = static_cast<std::uint32_t>(left_.size());
  const Leg no_walk{infeasible, none};
  walks_.assign(wanted_ * count, {no_walk, no_walk});
  for (std::uint32_t at = 0; at < count; ++at) {
    walks_[at][0].weight = sites_.finish_from(left_[at]) + 2 * penalties_[left_[at]];
  }
  for (std::size_t length = 2; length <= wanted_; ++length) {
    for (std::uint32_t at = 0; at < count; ++at) {
      const Weight* const ways = sites_.ways_from(left_[at]);
      Leg best = no_walk;
      Leg second = no_walk;
      for (std::uint32_t next = 0; next < count; ++next) {
        const TotalWeight weight = ways[left_[next]] + walk(length - 1, next, at).weight;
        if (weight >= second.weight || next == at) continue;
        second = {weight, next};
        if (second.weight < best.weight) std::swap(best, second);
      }
      best.weight += 2 * TotalWeight{penalties_[left_[at]]};
      second.weight += 2 * TotalWeight{penalties_[left_[at]]};
      walks_[(length - 1) * count + at] = {best, second};
    }
  }
}

const Relaxation::Leg& Relaxation::walk(std::size_t length, std::uint32_t first,
                                        std::uint32_t not_to) const {
  const auto& [best, second] = walks_[(length - 1) * left_.size() + first];
  return best.to != not_to ? best : second;
}

/// Prim's algorithm, from the `links_` that join each site to the root. Counts the lightest links.
TotalWeight Relaxation::grow_tree(std::size_t links_wanted) {
  std::size_t outside = links_.size();
  std::size_t best = std::ranges::min_element(links_, {}, &Link::weight) - links_.begin();
  while (outside > 0) {
    std::swap(links_[best], links_[--outside]);
    const std::uint32_t joined = links_[outside].site;
    const Weight* const ways = sites_.ways_from(joined);
    const Weight penalty = penalties_[joined];
    Weight least = std::numeric_limits<Weight>::max();
    for (std::size_t at = 0; at < outside; ++at) {
      Link& link = links_[at];
      const Weight weight = ways[link.site] + penalty + penalties_[link.site];
      link.other = weight < link.weight ? joined : link.other;
      link.weight = std::min(link.weight, weight);
      best = link.weight < least ? at : best;
      least = std::min(least, link.weight);
    }
  }
  if (links_wanted < links_.size()) {
    std::ranges::nth_element(links_, links_.begin() + links_wanted, {}, &Link::weight);
    links_.resize(links_wanted);
  }
  TotalWeight total = 0;
  for (const Link& link : links_) {
    if (link.weight > impassable / 2) return infeasible;
    total += link.weight;
    ++excess_[link.site];
    ++excess_[link.other];
  }
  return total;
}

/// Leaves out the sites beyond the quota that have the least penalties.
TotalWeight Relaxation::skip_sites() {
  if (wanted_ == left_.size()) return 0;
  links_.clear();
  for (const std::uint32_t site : left_) links_.push_back({penalties_[site], site, site});
  const std::size_t skipped = left_.size() - wanted_;
  std::ranges::nth_element(links_, links_.begin() + skipped, {}, &Link::weight);
  TotalWeight total = 0;
  for (const Link& link : std::span(links_).first(skipped)) {
    total += 2 * TotalWeight{link.weight};
    excess_[link.site] += 2;
  }
  return total;
}

Relaxation::Leg Relaxation::first_leg(NodeId from) const {
  Leg best{infeasible, left_.front()};
  for (const std::uint32_t site : firsts_) {
    const Weight weight = sites_.way(from, site);
    const Leg leg{weight + onward_[site], site};
    if (weight == 0) return leg;  // the walker is on it, so it does come first
    if (weight != impassable && leg.weight < best.weight) best = leg;
  }
  return best;
}

}  // namespace wend::landmarks
