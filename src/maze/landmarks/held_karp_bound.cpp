#include "maze/landmarks/held_karp_bound.hpp"

#include <algorithm>

namespace wend::landmarks {

HeldKarpBound::Schedule HeldKarpBound::schedule(Tuning tuning) const {
  if (tuning == Tuning::thorough) return {200, 0.1F, 9};
  const int rounds = relaxation_.shape() == Relaxation::Shape::walk ? 2 : 10;  // a walk costs more
  return {tuning == Tuning::brief ? rounds : 0, 0.02F, 1};
}

/// Returns whether any site is still wanted.
bool HeldKarpBound::pose(StateView state) {
  const SiteSet left = sites_.unvisited(state);
  std::size_t wanted = left.count();
  if (quota_) {
    const Rules::Kind& kind = rules_.kinds()[*quota_];
    const auto opened = [&](std::uint32_t door) { return !rules_.takes_keys(state, door); };
    const bool passed = kind.spent && std::ranges::any_of(kind.doors, opened);
    const int lacking = passed ? 0 : kind.needs - rules_.held(state, *quota_);
    wanted = std::min(wanted, static_cast<std::size_t>(std::max(lacking, 0)));
  }
  posed_ = wanted > 0;
  if (posed_) relaxation_.pose(left, wanted);
  return posed_;
}

Cost HeldKarpBound::evaluate(StateView state, std::span<Weight> penalties, Tuning tuning,
                             Cost enough) {
  std::ranges::copy(penalties, relaxation_.penalties().begin());
  if (!pose(state)) return 0;
  const StateView places = state.first(rules_.walkers());
  return or_critical_path(state, ascend(places, penalties, schedule(tuning), enough));
}

Cost HeldKarpBound::after_move(StateView state) {
  if (rules_.walkers() > 1) {
    if (!pose(state)) return 0;
    return or_critical_path(state, relaxation_.solve(state.first(rules_.walkers())));
  }
  // A site that has just been visited counts as the first.
  return posed_ ? or_critical_path(state, relaxation_.with_first_leg_from(state[0])) : 0;
}

/// Returns the best weight, and leaves the relaxation solved with the penalties that gave it.
TotalWeight HeldKarpBound::ascend(StateView places, std::span<Weight> best_penalties, Schedule plan,
                                  Cost enough) {
  const auto is_path = [&] {
    return std::ranges::all_of(relaxation_.subgradient(), [](int excess) { return excess == 0; });
  };
  TotalWeight weight = relaxation_.solve(places);
  TotalWeight best = weight;
  direction_.assign(penalty_count(), 0);
  for (int stalled = 0; plan.rounds-- > 0 && sites_.steps_of(best) < enough && !is_path();) {
    const TotalWeight size = std::max<TotalWeight>(best, 0) + TotalWeight{10} * sites_.one_step();
    step_penalties(static_cast<float>(best - weight) + plan.overshoot * static_cast<float>(size));
    weight = relaxation_.solve(places);
    if (weight > best) {
      best = weight;
      std::ranges::copy(relaxation_.penalties(), best_penalties.begin());
      stalled = 0;
    } else if (++stalled > plan.patience) {
      plan.overshoot /= 2;
      stalled = 0;
    }
  }
  if (weight < best) {
    std::ranges::copy(best_penalties, relaxation_.penalties().begin());
    relaxation_.solve(places);
  }
  return best;
}

/// Polyak's step towards a weight that is `gap` higher, with momentum.
void HeldKarpBound::step_penalties(float gap) {
  float norm = 0;
  for (std::size_t at = 0; at < direction_.size(); ++at) {
    direction_[at] = static_cast<float>(relaxation_.subgradient()[at]) + 0.5F * direction_[at];
    norm += direction_[at] * direction_[at];
  }
  const float length = std::min(gap / std::max(norm, 1.0F), float{heaviest} / 512);
  for (std::size_t at = 0; at < direction_.size(); ++at) {
    Weight& penalty = relaxation_.penalties()[at];
    penalty += static_cast<Weight>(length * direction_[at]);
    penalty = std::clamp(penalty, -heaviest, heaviest);
  }
}

/// The steps of a weight, or those of the longest chain of sites that must come in order.
Cost HeldKarpBound::or_critical_path(StateView state, TotalWeight weight) const {
  for (std::uint32_t site = 0; !quota_ && site < sites_.size(); ++site) {
    if (Rules::has(state, sites_[site].bit)) continue;
    Weight nearest = impassable;
    for (const NodeId node : state.first(rules_.walkers())) {
      nearest = std::min(nearest, sites_.way(node, site));
    }
    if (nearest == impassable) return never;
    weight = std::max(weight, nearest + sites_.critical_path(site));
  }
  return sites_.steps_of(weight);
}

}  // namespace wend::landmarks
