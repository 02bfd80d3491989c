// An admissible heuristic for the abstraction: the landmark engine's bounds, on a level that has
// only kept keys. There a switch or a plate is a key, and the gates that wait for it are its doors.
//
// That level remembers each visit and the abstraction does not: a switch may have been flipped
// back. So a switch or plate also counts as visited if something that has happened lies beyond it.
#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <vector>

#include "maze/events/abstraction.hpp"
#include "maze/events/monotone_level.hpp"
#include "maze/landmarks/heuristic.hpp"
#include "maze/landmarks/relaxed_reach.hpp"
#include "search/rows.hpp"
#include "search/state_store.hpp"

namespace wend::events {

class TourBound {
 public:
  /// Null if the landmark engine does not support the level. `start` is the abstract position in
  /// which the map is drawn.
  static std::unique_ptr<TourBound> make(const Abstraction& abstraction, PositionView start,
                                         Budget& budget);

  TourBound(const Abstraction& abstraction, MonotoneLevel level, Budget& budget);

  /// `never` if the goal is lost.
  [[nodiscard]] Cost evaluate(PositionView position);

 private:
  /// A switch or plate that every route visits.
  struct Forgettable {
    std::size_t key = 0;  // the first of its kind
    std::vector<bool> nodes_beyond;
    std::vector<std::size_t> keys_beyond;
  };

  [[nodiscard]] std::vector<landmarks::NodeId> nodes_of(
      const std::vector<std::uint32_t>& keys) const;
  [[nodiscard]] bool is_goal_key(std::uint32_t key) const;
  [[nodiscard]] bool is_goal_kind(std::size_t kind) const;
  [[nodiscard]] bool reaches_goal(const landmarks::RelaxedReach& reach) const;
  [[nodiscard]] std::vector<landmarks::Site> required_sites(Budget& budget);
  void require(const std::vector<std::uint32_t>& keys, std::vector<landmarks::Site>& sites);
  [[nodiscard]] bool translate(PositionView position);

  const Abstraction& abstraction_;
  MonotoneLevel level_;
  landmarks::Graph graph_;
  landmarks::Rules rules_;
  std::vector<std::size_t> stands_for_;  // for each key, the one whose bit it sets too
  std::vector<Forgettable> forgettable_;
  std::optional<landmarks::Heuristic> heuristic_;

  // The penalties are tuned once for each set of keys, from those that were used last.
  search::StateStore<PositionView> key_sets_;
  std::optional<search::Rows<landmarks::Weight>> penalties_;
  std::uint32_t last_penalties_ = 0;
  search::StateStore<PositionView> states_;
  std::pmr::vector<Cost> values_;
  landmarks::State state_;
};

}  // namespace wend::events
