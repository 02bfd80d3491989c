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
  /// Tables of so much `tours::work_of` take some hundredths of a second.
  static constexpr std::int64_t quick_work = 2'000'000;

  /// For a graph whose edges all have their reverse.
  TourBound(const Rules& rules, Budget& budget);

  /// How many landmarks are required.
  [[nodiscard]] std::size_t stop_count() const { return stop_count_; }
  /// How many more are coins, of which only some are.
  [[nodiscard]] std::size_t coin_count() const { return coin_count_; }
  /// Whether no door is in the way, except those that the coins are for.
  [[nodiscard]] bool is_all_there_is() const { return only_coins_lock_; }

  /// Raises the solution's bound, and gives it a route if it finds one of fewer steps than `best`.
  /// It does so even if a limit stops it. Tables of more than `most_work` are left for a later
  /// call, which repeats nothing.
  void solve(Cost best, std::int64_t most_work, Solution& solution);

  // After `solve`, unless the level is too large or has too many loops.
  [[nodiscard]] const std::optional<tours::Network>& network() const { return network_; }
  [[nodiscard]] const std::optional<tours::Decomposition>& parts() const { return parts_; }
  [[nodiscard]] std::int64_t work() const { return work_; }

  /// By landmark of the network.
  [[nodiscard]] std::span<const NodeId> nodes() const { return nodes_; }
  [[nodiscard]] tours::Vertex landmark_of(NodeId node) const { return landmarks_[node]; }
  /// What a landmark still asks for, with no starts.
  [[nodiscard]] tours::Stop left_at(tours::Vertex landmark, StateView state) const;

 private:
  [[nodiscard]] Cost farthest_stop() const;
  void survey();
  void search(tours::Bounds& bounds, std::int64_t most_work);

  const Rules& rules_;
  Budget& budget_;
  std::map<Cell, tours::Stop> stops_;
  std::vector<Cell> closed_;
  int spare_coins_ = 0;
  std::size_t stop_count_ = 0;
  std::size_t coin_count_ = 0;
  bool only_coins_lock_ = true;
  bool surveyed_ = false;
  bool flows_tried_ = false;
  bool walks_tried_ = false;
  std::int64_t work_ = 0;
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
