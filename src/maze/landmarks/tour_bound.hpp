// The level as a travelling-salesman problem, in which doors never stop a walker. Its shortest tour
// is a lower bound, and the answer if it can be played.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/landmarks/rules.hpp"
#include "maze/tours/decomposition.hpp"
#include "maze/tours/network.hpp"

namespace wend::landmarks {

class TourBound {
 public:
  /// For a graph whose edges all have their reverse.
  TourBound(const Rules& rules, Budget& budget);

  /// Whether no door is in the way, except those that the coins are for.
  [[nodiscard]] bool is_all_there_is() const { return only_coins_lock_; }

  /// Raises the solution's bound, and gives it a route if it finds one of fewer steps than `best`.
  /// It does so even if a limit stops it.
  void solve(Cost best, Solution& solution);

  // After `solve`, unless the level is too large or has too many loops.
  [[nodiscard]] const std::optional<tours::Network>& network() const { return network_; }
  [[nodiscard]] const std::optional<tours::Decomposition>& parts() const { return parts_; }

  /// By landmark of the network.
  [[nodiscard]] std::span<const NodeId> nodes() const { return nodes_; }
  [[nodiscard]] tours::Vertex landmark_of(NodeId node) const { return landmarks_[node]; }
  /// What a landmark still asks for, with no starts.
  [[nodiscard]] tours::Stop left_at(tours::Vertex landmark, StateView state) const;

 private:
  [[nodiscard]] Cost farthest_stop() const;
  void search(tours::Bounds& bounds) const;

  const Rules& rules_;
  Budget& budget_;
  std::map<Cell, tours::Stop> stops_;
  std::vector<Cell> closed_;
  int spare_coins_ = 0;
  bool only_coins_lock_ = true;
  std::vector<NodeId> nodes_;
  std::vector<tours::Vertex> landmarks_;  // by node
  std::vector<std::uint32_t> required_;   // by node: the bit that is set once it has been served
  std::optional<tours::Network> network_;
  std::optional<tours::Decomposition> parts_;
};

/// Whether a maze has many keys to collect, hardly any doors, and some loops but few enough for the
/// tables. Tours then do better than any search of the orders of keys.
[[nodiscard]] bool is_narrow_tour(const Maze& maze, Budget& budget);

}  // namespace wend::landmarks
