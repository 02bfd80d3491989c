#include "maze/landmarks/tour.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

#include "maze/landmarks/reach.hpp"

namespace wend::level {
namespace {

constexpr Weight heaviest = 1 << 24;  // of a way or a penalty, so that sums stay below impassable

}  // namespace

Tour::Tour(const Rules& rules, std::vector<Site> sites, std::span<const Cost> finish,
           std::optional<Gate> gate, Budget& budget)
    : rules_(rules),
      sites_(std::move(sites)),
      gate_(gate),
      ways_(sites_.size() * rules.graph().size(), budget.memory()),
      stay_(budget.memory()),
      between_(sites_.size() * sites_.size()),
      chain_(sites_.size()),
      earlier_(sites_.size()),
      penalties_(penalty_count()),
      excess_(penalty_count()),
      onward_(sites_.size()) {
  measure(finish, budget);
  if (rules.walkers() == 1 && !gate) use_precedence();
  for (std::size_t a = 0; a < sites_.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      between(a, b) = between(b, a) = std::min(between(a, b), between(b, a));
    }
  }
}

void Tour::measure(std::span<const Cost> finish, Budget& budget) {
  const Graph& graph = rules_.graph();
  const std::size_t count = sites_.size();
  Reach reach(rules_);
  std::vector<bool> open(graph.size());
  Weight longest = 1;
  for (std::size_t site = 0; site < count; ++site) {
    // Until a site is visited, all walkers keep to what can be reached without it.
    budget.check();
    reach.flood(rules_.start(), {.nodes = sites_[site].nodes});
    for (NodeId node = 0; node < graph.size(); ++node) open[node] = reach.reached(node);
    for (const NodeId node : sites_[site].nodes) open[node] = true;
    const auto steps = graph.steps_to(sites_[site].nodes, open);
    for (NodeId node = 0; node < graph.size(); ++node) {
      ways_[node * count + site] = scaled(steps[node]);
      if (steps[node] != never) longest = std::max(longest, scaled(steps[node]));
    }
    for (std::size_t other = 0; other < count; ++other) {
      const auto is_open = [&](NodeId node) { return open[node]; };
      earlier_[other][site] = std::ranges::none_of(sites_[other].nodes, is_open);
    }
  }
  scale_ = std::min(256, heaviest / longest);
  for (Weight& weight : ways_) weight = weight == impassable ? weight : weight * scale_;
  for (const Cost steps : finish) stay_.push_back(scaled(steps));
  finish_.assign(count, impassable);
  std::ranges::fill(between_, impassable);
  for (std::size_t site = 0; site < count; ++site) {
    for (const NodeId node : sites_[site].nodes) {
      finish_[site] = std::min(finish_[site], stay_[node]);
      for (std::size_t to = 0; to < count; ++to) {
        between(site, to) = std::min(between(site, to), way(node, to));
      }
    }
  }
}

std::vector<std::size_t> Tour::late_first() const {
  std::vector<std::size_t> order(sites_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater<>(), [&](auto at) { return earlier_[at].count(); });
  return order;
}

SiteSet Tour::sites_left(StateView state) const {
  std::array<std::uint64_t, 2> halves{};
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    halves[site / 64] |= std::uint64_t{!Rules::has(state, sites_[site].bit)} << (site % 64);
  }
  return SiteSet(halves[1]) << 64 | SiteSet(halves[0]);
}

// For a lone walker, a site that another must follow is not the last, and two sites are not
// neighbours if a third must come between them.
void Tour::use_precedence() {
  for (const std::size_t site : late_first()) {
    chain_[site] = finish_[site];
    SiteSet later;
    for (std::size_t other = 0; other < sites_.size(); ++other)
      later[other] = earlier_[other][site];
    for (std::size_t other = 0; other < sites_.size(); ++other) {
      if (!later[other]) continue;
      chain_[site] = std::max(chain_[site], between(site, other) + chain_[other]);
      finish_[site] = impassable;
      if ((earlier_[other] & later).any()) between(site, other) = impassable;
    }
  }
}

Weight Tour::scaled(Cost steps) const {
  if (steps == never) return impassable;
  return static_cast<Weight>(std::min(Total{steps} * scale_, Total{heaviest}));
}

Cost Tour::unscaled(Total total) const {
  if (total >= hopeless / 2) return never;
  return static_cast<Cost>(std::clamp<Total>((total + scale_ - 1) / scale_, 0, never - 1));
}

/// Whether any site is wanted.
bool Tour::list_sites(StateView state) {
  const SiteSet left = sites_left(state);
  left_.clear();
  for (std::uint32_t site = 0; site < sites_.size(); ++site) {
    if (left[site]) left_.push_back(site);
  }
  firsts_.clear();
  for (const std::uint32_t site : left_) {
    if ((earlier_[site] & left).none()) firsts_.push_back(site);
  }
  wanted_ = left_.size();
  if (gate_) {
    const Rules::Kind& kind = rules_.kinds()[gate_->kind];
    const auto opened = [&](std::uint32_t door) { return !rules_.takes_keys(state, door); };
    const bool passed = kind.spent && std::ranges::any_of(kind.doors, opened);
    const int lacking = passed ? 0 : kind.needs - rules_.held(state, gate_->kind);
    wanted_ = std::min(wanted_, static_cast<std::size_t>(std::max(lacking, 0)));
  }
  return wanted_ > 0;
}

Tour::Total Tour::longest_chain(StateView state) const {
  Total longest = 0;
  if (gate_) return longest;
  for (const std::uint32_t site : left_) {
    if (Rules::has(state, sites_[site].bit)) continue;
    Weight nearest = impassable;
    for (const NodeId node : state.first(rules_.walkers())) {
      nearest = std::min(nearest, way(node, site));
    }
    if (nearest == impassable) return hopeless;
    longest = std::max(longest, nearest + chain_[site]);
  }
  return longest;
}

/// Prim's method, from the `links_` that join each site to the root. Counts the lightest links.
Tour::Total Tour::grow_tree(std::size_t links_wanted) {
  std::size_t outside = links_.size();
  std::size_t best = std::ranges::min_element(links_, {}, &Link::weight) - links_.begin();
  while (outside > 0) {
    std::swap(links_[best], links_[--outside]);
    const std::uint32_t joined = links_[outside].site;
    const Weight* const row = &between(joined, 0);
    const Weight penalty = penalties_[joined];
    Weight least = std::numeric_limits<Weight>::max();
    for (std::size_t at = 0; at < outside; ++at) {
      Link& link = links_[at];
      const Weight weight = row[link.site] + penalty + penalties_[link.site];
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
  Total total = 0;
  for (const Link& link : links_) {
    if (link.weight > impassable / 2) return hopeless;
    total += link.weight;
    ++excess_[link.site];
    ++excess_[link.other];
  }
  return total;
}

Tour::Total Tour::skip_sites() {
  if (wanted_ == left_.size()) return 0;
  links_.clear();
  for (const std::uint32_t site : left_) links_.push_back({penalties_[site], site, site});
  const std::size_t skipped = left_.size() - wanted_;
  std::ranges::nth_element(links_, links_.begin() + skipped, {}, &Link::weight);
  Total total = 0;
  for (const Link& link : std::span(links_).first(skipped)) {
    total += 2 * link.weight;
    excess_[link.site] += 2;
  }
  return total;
}

Tour::Total Tour::first_leg(NodeId from, std::uint32_t& site) const {
  Total least = hopeless;
  for (const std::uint32_t first : firsts_) {
    const Weight weight = way(from, first);
    const bool here = weight == 0;  // so it does come first
    if (weight == impassable || (!here && weight + onward_[first] >= least)) continue;
    least = weight + onward_[first];
    site = first;
    if (here) break;
  }
  return least;
}

Tour::Total Tour::weigh_path(StateView state) {
  const std::uint32_t root = left_.front();
  links_.clear();
  for (const std::uint32_t site : std::span(left_).subspan(1)) {
    links_.push_back({between(root, site) + penalties_[root] + penalties_[site], site, root});
  }
  const Total tree = grow_tree(wanted_ - 1);
  const auto last_leg = [&](std::uint32_t site) { return finish_[site] + penalties_[site]; };
  const std::uint32_t last = std::ranges::min(left_, {}, last_leg);
  ++excess_[last];
  without_first_leg_ += (finish_[last] == impassable ? hopeless : last_leg(last)) + tree;
  without_first_leg_ += skip_sites();
  for (const std::uint32_t site : firsts_) onward_[site] = penalties_[site];
  std::uint32_t first = root;
  const Total leg = first_leg(state[0], first);
  ++excess_[first];
  return without_first_leg_ + leg;
}

Tour::Total Tour::weigh_walk(StateView state) {
  const auto count = static_cast<std::uint32_t>(left_.size());
  const Stroll no_stroll{hopeless, none};
  strolls_.assign(wanted_ * count, {no_stroll, no_stroll});
  const auto stroll = [&](std::size_t length, std::uint32_t first, std::uint32_t not_to) {
    const auto& [best, second] = strolls_[(length - 1) * count + first];
    return best.next != not_to ? best : second;
  };
  for (std::uint32_t at = 0; at < count; ++at) {
    strolls_[at][0].weight = finish_[left_[at]] + 2 * penalties_[left_[at]];
  }
  for (std::size_t length = 2; length <= wanted_; ++length) {
    for (std::uint32_t at = 0; at < count; ++at) {
      const Weight* const row = &between(left_[at], 0);
      Stroll best = no_stroll;
      Stroll second = no_stroll;
      for (std::uint32_t next = 0; next < count; ++next) {
        const Total weight = row[left_[next]] + stroll(length - 1, next, at).weight;
        if (weight >= second.weight || next == at) continue;
        second = {weight, next};
        if (second.weight < best.weight) std::swap(best, second);
      }
      best.weight += 2 * penalties_[left_[at]];
      second.weight += 2 * penalties_[left_[at]];
      strolls_[(length - 1) * count + at] = {best, second};
    }
  }
  for (std::uint32_t at = 0; at < count; ++at) onward_[left_[at]] = stroll(wanted_, at, at).weight;
  without_first_leg_ += skip_sites();
  std::uint32_t first = left_.front();
  const Total walk = first_leg(state[0], first);
  auto at = static_cast<std::uint32_t>(std::ranges::find(left_, first) - left_.begin());
  std::uint32_t previous = at;
  for (std::size_t length = wanted_; at != none; --length) {
    excess_[left_[at]] += 2;
    previous = std::exchange(at, stroll(length, at, previous).next);
  }
  return without_first_leg_ + walk;
}

// Each walker's path begins at the walker and ends there or at a site that it can reach. One of
// the paths goes on to the finish.
Tour::Total Tour::weigh_forest(StateView state) {
  Total total = without_first_leg_;
  links_.clear();
  for (const std::uint32_t site : left_) links_.push_back({impassable, site, site});
  Link finisher{impassable, 0, 0};  // what it adds to end at `site` and finish, not at `other`
  for (std::uint32_t walker = 0; walker < rules_.walkers(); ++walker) {
    const auto self = static_cast<std::uint32_t>(sites_.size() + walker);
    Link end{penalties_[self], self, self};
    Link finish{stay_[state[walker]] + penalties_[self], self, self};
    for (Link& link : links_) {
      const std::uint32_t site = link.site;
      if (way(state[walker], site) == impassable) continue;
      const Weight weight = way(state[walker], site) + penalties_[self] + penalties_[site];
      if (weight < link.weight) link = {weight, site, self};
      if (penalties_[site] < end.weight) end = {penalties_[site], site, site};
      const Weight finishing = finish_[site] + penalties_[site];
      if (finishing < finish.weight) finish = {finishing, site, site};
    }
    total += end.weight - penalties_[self];
    excess_[self] -= 1;
    excess_[end.site] += 1;
    if (finish.weight - end.weight < finisher.weight) {
      finisher = {finish.weight - end.weight, finish.site, end.site};
    }
  }
  if (finisher.weight > impassable / 2) return hopeless;
  ++excess_[finisher.site];
  --excess_[finisher.other];
  return total + finisher.weight + grow_tree(links_.size());
}

Tour::Total Tour::weigh(StateView state) {
  std::ranges::fill(excess_, 0);
  without_first_leg_ = 0;
  for (const std::uint32_t site : left_) {
    excess_[site] = -2;
    without_first_leg_ -= 2 * penalties_[site];
  }
  if (gate_ && gate_->by_walk) return weigh_walk(state);
  return rules_.walkers() == 1 ? weigh_path(state) : weigh_forest(state);
}

Cost Tour::tighten(StateView state, std::span<Weight> penalties, int rounds, Cost enough) {
  std::ranges::copy(penalties, penalties_.begin());
  if (!list_sites(state)) return 0;
  Total total = weigh(state);
  Total best = total;
  if (gate_ && gate_->by_walk && rounds < 50) rounds /= 5;  // a walk costs that much more
  heading_.assign(penalties_.size(), 0);
  // Subgradient steps with some momentum, aimed a little above the best bound so far. The aim is
  // lowered whenever the bound has stalled.
  float boldness = rounds > 50 ? 0.1F : 0.02F;
  const int patience = 1 + rounds / 25;
  for (int round = 0, stalled = 0; round < rounds && unscaled(best) < enough; ++round) {
    if (std::ranges::all_of(excess_, [](int excess) { return excess == 0; })) break;  // a path
    float norm = 0;
    for (std::size_t at = 0; at < heading_.size(); ++at) {
      heading_[at] = static_cast<float>(excess_[at]) + 0.5F * heading_[at];
      norm += heading_[at] * heading_[at];
    }
    const float gap = static_cast<float>(best - total) +
                      boldness * static_cast<float>(std::max<Total>(best, 0) + Total{10} * scale_);
    const float stride = std::min(gap / std::max(norm, 1.0F), float{heaviest} / 512);
    for (std::size_t at = 0; at < heading_.size(); ++at) {
      const Weight moved = penalties_[at] + static_cast<Weight>(stride * heading_[at]);
      penalties_[at] = std::clamp(moved, -heaviest, heaviest);
    }
    total = weigh(state);
    if (total > best) {
      best = total;
      std::ranges::copy(penalties_, penalties.begin());
      stalled = 0;
    } else if (++stalled > patience) {
      boldness /= 2;
      stalled = 0;
    }
  }
  if (total < best) {  // `after_move` goes on from the last weighing
    std::ranges::copy(penalties, penalties_.begin());
    weigh(state);
  }
  return unscaled(std::max(best, longest_chain(state)));
}

Cost Tour::after_move(StateView state) {
  if (rules_.walkers() > 1) {
    return list_sites(state) ? unscaled(std::max(weigh(state), longest_chain(state))) : 0;
  }
  if (wanted_ == 0) return 0;
  // All but the first leg is as it was, counting a site just visited as the first.
  std::uint32_t first = 0;
  return unscaled(std::max(without_first_leg_ + first_leg(state[0], first), longest_chain(state)));
}

}  // namespace wend::level
