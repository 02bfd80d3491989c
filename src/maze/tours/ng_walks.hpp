// The ng-route relaxation (Baldacci, Mingozzi and Roberti, "New route relaxation and pricing
// strategies for the vehicle routing problem", 2011). A walk may pick a coin up again once it has
// forgotten it, and at each coin it forgets all but that coin's nearest neighbours. So a table of
// the best walks by (coins still wanted, coin, neighbours remembered) is small.
//
// Each pickup pays the coin's penalty, and every coin's penalty is paid back once. A real tour
// gains by that, if anything, so all penalties give a lower bound. They are raised on the coins
// that the best walk repeats.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <vector>

#include "core/budget.hpp"
#include "maze/tours/coin_metric.hpp"

namespace wend::tours {

class NgWalks {
 public:
  /// Floats are for speed. Penalties are multiples of this, so that all sums are exact.
  static constexpr float least_penalty = 1.0F / 32;
  /// Nor may a sum be more than this.
  static constexpr float heaviest = (1 << 24) * least_penalty;

  NgWalks(const CoinMetric& metric, std::size_t neighbours, std::vector<float> penalties,
          Budget& budget);

  /// Subgradient ascent, for at most so many rounds or until the bound is above `enough`. Returns
  /// the best bound, and leaves the table filled for the penalties that gave it.
  float tune(int rounds, float first_step, float enough);

  [[nodiscard]] const std::vector<float>& penalties() const { return penalties_; }
  /// The least steps and penalties for `wanted` more coins after a pickup, if those that are
  /// `taken` are remembered.
  [[nodiscard]] float onward(std::size_t wanted, Pickup pickup, CoinSet taken) const {
    return table_[block_at(wanted, pickup.turn / lanes) + row_of(pickup.coin, taken)]
                 [pickup.turn % lanes];
  }

 private:
  static constexpr std::size_t lanes = 4;
  using Lanes = std::array<float, lanes>;  // a turn in each, for the processor to take together

  /// A move whose row depends on what is remembered.
  struct NearMove {
    std::size_t to;
    std::vector<std::uint32_t> rows;  // by what is remembered; the last row if that forbids it
  };
  struct FarMove {
    std::size_t to;
    std::uint32_t row;
  };
  struct Choice {
    float weight;
    Pickup pickup;
  };

  [[nodiscard]] static Lanes in_each_lane(float value) { return {value, value, value, value}; }
  [[nodiscard]] std::size_t block_at(std::size_t wanted, std::size_t block) const {
    return (wanted * blocks_ + block) * rows_;
  }
  [[nodiscard]] std::uint32_t row_of(std::size_t coin, CoinSet taken) const {
    std::size_t row = coin;
    for (const std::uint8_t other : neighbours_[coin]) row = 2 * row + (taken >> other & 1U);
    return static_cast<std::uint32_t>(row);
  }
  [[nodiscard]] float weight(std::size_t place, std::size_t coin) const {
    return static_cast<float>(metric_.steps(place, coin)) + penalties_[coin];
  }

  void list_moves(std::size_t from);
  void fill();
  void fill_rows(std::size_t wanted, std::size_t block, std::size_t from, Lanes least);
  [[nodiscard]] Choice best_from(const CoinMetric::Departure& departure, std::size_t wanted,
                                 CoinSet remembered) const;
  float follow_best_walk(std::vector<int>& pickups) const;

  const CoinMetric& metric_;
  Budget& budget_;
  std::vector<float> penalties_;
  std::size_t memories_;  // rows for each coin
  std::size_t rows_;
  std::size_t blocks_;
  std::vector<std::vector<std::uint8_t>> neighbours_;
  std::vector<CoinSet> neighbourhoods_;
  std::vector<std::vector<NearMove>> near_moves_;
  std::vector<std::vector<FarMove>> far_moves_;
  std::pmr::vector<Lanes> table_;
};

}  // namespace wend::tours
