#include "town/extreme/annealing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/random.hpp"
#include "town/grid.hpp"
#include "town/streets.hpp"

namespace wend::extreme {
namespace {

using Real = long double;  // a long route under modest tolls outgrows a double

class Annealer {
 public:
  Annealer(const Town& rest, const Route& route, std::uint64_t seed)
      : grid_(rest), random_(seed), tolls_(4 * grid_.crossings()), used_(tolls_.size()) {
    const Real sign = rest.target.kind == Target::Kind::min ? -1 : 1;
    std::size_t toll_bits = 1;
    for (const Street street : open_streets(rest)) {
      for (const Street way : {street, street.reversed()}) {
        const auto& [times, plus] = rest.toll(way);
        tolls_[street_index(rest, way)] = {times.to_double(), sign * plus.to_double()};
        toll_bits = std::max({toll_bits, bit_length(times), bit_length(times.denominator())});
      }
    }
    constexpr std::size_t most_cost_bits = 1U << 15U;  // a longer cost is slow to replay and print
    most_steps_ = std::max(route.size(), most_cost_bits / toll_bits);
    for (std::size_t at = 0; at < grid_.crossings(); ++at) {
      places_.push_back({static_cast<int>(at % grid_.width), static_cast<int>(at / grid_.width)});
    }
    for (const Step step : route) {
      streets_.push_back(4 * crossing_at(streets_.size()) +
                         static_cast<std::size_t>(step.direction));
    }
    if (!grid_.revisit) used_[grid_.start] = 1;
    mark(streets_, 1);
    costs_.assign(streets_.size() + 1, sign * rest.initial.to_double());
    worth_.assign(streets_.size() + 1, 1);
    worth_from_ = streets_.size();
  }

  /// Sets the loss that is accepted about one time in three, as a share of the cost as it now is.
  void set_heat(double heat) {
    cost_ = cost_before(streets_.size());
    heat_ = heat;
  }

  /// The moves wander along the route, since they are cheap near the last one.
  void try_move() {
    constexpr std::size_t longest_stretch = 6;
    constexpr std::uint64_t moves_per_reversal = 64;
    const auto dice = static_cast<std::uint32_t>(random_.next());
    cursor_ = cursor_ >= streets_.size() ? 0 : cursor_ + (dice & 1U);
    std::size_t last = std::min(cursor_ + (dice >> 8U) % (longest_stretch + 1), streets_.size());
    const bool reverses = grid_.revisit && (dice >> 1U) % moves_per_reversal == 0;
    if (reverses) last = end_of_loop(cursor_);
    const auto old = std::span(streets_).subspan(cursor_, last - cursor_);
    mark(old, 0);
    fresh_.clear();
    if (reverses) {
      for (std::size_t i = old.size(); i-- > 0;) fresh_.push_back(grid_.reverse_of(old[i]));
    }
    const bool laid = reverses || lay(crossing_at(cursor_), crossing_at(last), old.size() + 4);
    if (laid && !std::ranges::equal(old, fresh_) && accepts(cursor_, last)) {
      replace(cursor_, last);
    } else {
      mark(old, 1);
    }
  }

  [[nodiscard]] Route route() const {
    Route route;
    for (const std::size_t street : streets_) route.push_back({directions[street % 4]});
    return route;
  }

 private:
  struct RealToll {
    Real times = 1;
    Real plus = 0;
    [[nodiscard]] Real apply(Real cost) const { return cost * times + plus; }
  };

  [[nodiscard]] std::size_t crossing_at(std::size_t step) const {
    return step == 0 ? grid_.start : grid_.end_of(streets_[step - 1]);
  }
  /// What a step uses up: its street, or without revisits the crossing that it enters.
  [[nodiscard]] std::size_t resource(std::size_t street) const {
    return grid_.revisit ? std::min(street, grid_.reverse_of(street)) : grid_.end_of(street);
  }
  void mark(std::span<const std::size_t> streets, std::uint8_t used) {
    for (const std::size_t street : streets) used_[resource(street)] = used;
  }

  /// The step at which the route is back where it was at `first`, or `first` if that is not soon.
  [[nodiscard]] std::size_t end_of_loop(std::size_t first) const {
    constexpr std::size_t longest_loop = 256;
    for (std::size_t last = first + 4; last <= std::min(streets_.size(), first + longest_loop);
         last += 2) {
      if (crossing_at(last) == crossing_at(first)) return last;
    }
    return first;
  }

  /// Fills `fresh_` with a random trail over free streets. False if it gets stuck.
  bool lay(std::size_t at, std::size_t goal, std::size_t most) {
    while (at != goal || (grid_.revisit && fresh_.size() + 4 <= most && random_.chance(0.5))) {
      std::array<std::size_t, 4> options{};
      std::size_t count = 0;
      for (Ways ways = grid_.open[at]; ways != 0;) {
        const std::size_t street = 4 * at + take_first(ways);
        const Place to = places_[grid_.end_of(street)];
        const int apart = std::abs(to.x - places_[goal].x) + std::abs(to.y - places_[goal].y);
        if (used_[resource(street)] == 0 &&
            fresh_.size() + static_cast<std::size_t>(apart) < most) {
          options[count++] = street;
        }
      }
      if (count == 0) break;
      fresh_.push_back(options[static_cast<std::size_t>((random_.next() >> 32U) * count >> 32U)]);
      used_[resource(fresh_.back())] = 1;
      at = grid_.end_of(fresh_.back());
    }
    mark(fresh_, 0);
    return at == goal;
  }

  Real cost_before(std::size_t step) {
    for (; costs_until_ < step; ++costs_until_) {
      costs_[costs_until_ + 1] = tolls_[streets_[costs_until_]].apply(costs_[costs_until_]);
    }
    return costs_[step];
  }

  /// What the steps from this one on multiply by.
  Real worth_at(std::size_t step) {
    for (; worth_from_ > step; --worth_from_) {
      const std::size_t later = streets_.size() - worth_from_;
      worth_[later + 1] = worth_[later] * tolls_[streets_[worth_from_ - 1]].times;
    }
    return worth_[streets_.size() - step];
  }

  bool accepts(std::size_t first, std::size_t last) {
    if (streets_.size() - (last - first) + fresh_.size() > most_steps_) return false;
    Real cost = cost_before(first);
    for (const std::size_t street : fresh_) cost = tolls_[street].apply(cost);
    const Real gain = (cost - cost_before(last)) * worth_at(last);
    if (!std::isfinite(cost_ + gain)) return false;
    const bool accepted =
        gain >= 0 || (heat_ > 0 && random_.chance(std::exp(static_cast<double>(
                                       std::max<Real>(-50, gain / (std::abs(cost_) * heat_))))));
    if (accepted) cost_ += gain;
    return accepted;
  }

  void replace(std::size_t first, std::size_t last) {
    const auto position = streets_.begin() + static_cast<std::ptrdiff_t>(first);
    streets_.insert(streets_.erase(position, position + static_cast<std::ptrdiff_t>(last - first)),
                    fresh_.begin(), fresh_.end());
    mark(fresh_, 1);
    costs_.resize(streets_.size() + 1);
    worth_.resize(streets_.size() + 1);
    costs_until_ = first;
    worth_from_ = first + fresh_.size();
  }

  Grid grid_;
  Random random_;
  std::vector<RealToll> tolls_;     // by `street_index`, turned so that more is better
  std::vector<std::uint8_t> used_;  // by resource
  std::vector<Place> places_;       // by crossing
  std::size_t most_steps_ = 0;
  std::vector<std::size_t> streets_;  // the route
  std::vector<std::size_t> fresh_;    // the stretch on trial
  std::vector<Real> costs_;           // by steps taken, up to `costs_until_`
  std::vector<Real> worth_;           // by steps left, back to the step `worth_from_`
  std::size_t costs_until_ = 0;
  std::size_t worth_from_ = 0;
  std::size_t cursor_ = 0;
  Real cost_ = 0;
  double heat_ = 0;
};

}  // namespace

Route anneal(const Town& rest, const Route& route, double heat, std::uint64_t moves,
             const Budget& budget) {
  constexpr int stages = 32;
  constexpr int cold_stages = 4;
  constexpr double cooling = 0.7;
  constexpr std::uint64_t moves_per_check = 1024;
  Annealer annealer(rest, route, moves);
  for (int stage = 0; stage < stages; ++stage, heat *= cooling) {
    annealer.set_heat(stage < stages - cold_stages ? heat : 0);
    for (std::uint64_t move = 0; move < moves / stages; ++move) {
      if (move % moves_per_check == 0) budget.check();
      annealer.try_move();
    }
  }
  return annealer.route();
}

}  // namespace wend::extreme
