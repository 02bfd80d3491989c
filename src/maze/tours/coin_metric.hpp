// A network whose only demand is a quota of coins, as a table of distances. A place is a coin, or
// after those a walker's start. The walkers take their turns one after another, so that all their
// walks are one sequence of coins.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/tours/network.hpp"

namespace wend::tours {

using CoinSet = std::uint64_t;

/// Whose turn it is, and whether some walker has yet to go to the finish.
using Turn = std::uint8_t;

/// A coin, and the turn in which it is picked up.
struct Pickup {
  std::uint8_t coin = 0;
  Turn turn = 0;
};

class CoinMetric {
 public:
  static constexpr std::size_t most_coins = 64;

  /// From where the next coin may be fetched, after so many steps to the finish.
  struct Departure {
    std::size_t place;
    Turn turn;
    Steps steps;
  };

  CoinMetric(const Network& network, Budget& budget);

  [[nodiscard]] std::uint8_t coins() const { return static_cast<std::uint8_t>(coins_); }
  [[nodiscard]] std::size_t quota() const { return coins_ - network_.spare_coins; }
  [[nodiscard]] std::size_t turns() const { return walkers_ * (has_finish_ ? 2 : 1); }
  [[nodiscard]] Turn first_turn() const { return static_cast<Turn>(has_finish_ ? walkers_ : 0); }
  [[nodiscard]] std::size_t start_of(Turn turn) const { return coins_ + turn % walkers_; }
  /// `endless` if there is no way.
  [[nodiscard]] Steps steps(std::size_t place, std::size_t coin) const {
    return steps_[place * coins_ + coin];
  }
  /// The other coins that lie on a shortest way.
  [[nodiscard]] CoinSet on_the_way(std::size_t place, std::size_t coin) const {
    return on_the_way_[place * coins_ + coin];
  }
  /// By how much the lengths of two tours differ at least: 2 if all end on cells of one colour.
  [[nodiscard]] Steps grain() const { return grain_; }

  /// The place itself, and then the starts of later turns.
  [[nodiscard]] std::span<const Departure> departures(std::size_t place, Turn turn) const {
    return departures_[place * turns() + turn];
  }
  /// The steps that remain after the last coin.
  [[nodiscard]] Steps to_end(std::size_t place, Turn turn) const {
    return to_end_[place * turns() + turn];
  }

  [[nodiscard]] Tour tour_of(std::span<const Pickup> pickups) const;

 private:
  /// Shortest ways from every vertex to the nearest of some.
  struct Ways {
    std::vector<Steps> steps;
    std::vector<std::uint32_t> first_corridor;
  };

  [[nodiscard]] Ways ways_to(const std::vector<Vertex>& targets) const;
  void list_departures(std::size_t place, Turn turn);

  const Network& network_;
  std::size_t walkers_;
  bool has_finish_;
  std::size_t coins_ = 0;
  Steps grain_ = 1;
  std::vector<Vertex> vertices_;                          // by place
  std::vector<std::vector<std::uint32_t>> corridors_at_;  // by vertex
  Ways to_finish_;
  std::vector<Steps> steps_;
  std::vector<CoinSet> on_the_way_;
  std::vector<std::vector<Departure>> departures_;
  std::vector<Steps> to_end_;
};

}  // namespace wend::tours
