// Distances to the goal in the abstraction, found when asked for: hierarchical A* (Holte, Perez,
// Zimmer and MacDonald, 1996). Each question is an A* of its own, and leaves behind what it
// learned. A state that it reached in g steps is at least the answer less g from the goal, and
// those on the path that it found are exactly so far.
#pragma once

#include <cstdint>
#include <memory>
#include <memory_resource>
#include <vector>

#include "maze/events/abstraction.hpp"
#include "maze/events/tour_bound.hpp"
#include "search/state_store.hpp"

namespace wend::events {

class AbstractDistance {
 public:
  AbstractDistance(const Referee& real, const Deliveries& deliveries, Budget& budget);

  /// The number of a real position's image.
  [[nodiscard]] search::StateId image_of(PositionView real) { return add(abstraction_.of(real)); }
  /// The best lower bound so far; `never` if the goal is lost.
  [[nodiscard]] Cost known(search::StateId image) const { return records_[image].distance; }
  /// Searches until the bound is exact, or at least `enough`, or so many states were expanded.
  Cost improve(search::StateId image, Cost enough, std::uint64_t effort = UINT64_MAX);

  [[nodiscard]] std::uint64_t expansions() const { return expansions_; }

 private:
  struct Record {
    Cost distance = 0;
    bool exact = false;
    bool bounded = false;  // the tour bound has been asked
    bool expanded = false;
    std::uint32_t first_edge = 0;
    std::uint32_t last_edge = 0;
  };
  struct Edge {
    search::StateId to;
    Cost steps;
  };

  search::StateId add(PositionView position);
  void apply_bound(search::StateId id);
  void list_edges(search::StateId id);

  Budget& budget_;
  Abstraction abstraction_;
  std::unique_ptr<TourBound> bound_;
  search::StateStore<PositionView> states_;
  std::pmr::vector<Record> records_;
  std::pmr::vector<Edge> edges_;
  std::uint64_t expansions_ = 0;
};

}  // namespace wend::events
