// The referee's positions as a graph. The searches in this folder see nothing else, so they know no
// rule and are right for all.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "maze/referee.hpp"
#include "search/best_first.hpp"

namespace wend::exhaustive {

using Cost = std::uint32_t;
using Tree = search::BestFirst<PositionView>;

/// An edge for each step that the referee allows. A subclass may join steps on which nothing
/// happens into longer edges.
class PositionGraph {
 public:
  using Visit = std::function<void(const Position& next, Cost steps)>;

  /// The referee must outlive it.
  explicit PositionGraph(const Referee& referee) : referee_(referee) {}
  PositionGraph(const PositionGraph&) = delete;
  PositionGraph& operator=(const PositionGraph&) = delete;
  virtual ~PositionGraph() = default;

  [[nodiscard]] const Referee& referee() const { return referee_; }

  /// Calls `visit` for each edge. It may not call `expand` in turn.
  virtual void expand(PositionView from, const Visit& visit);
  /// Appends the steps of the shortest edge between two positions.
  virtual void trace(PositionView from, PositionView to, Route& route);

  /// The steps along positions that are joined by edges.
  [[nodiscard]] Route route_along(std::span<const Position> path);

 private:
  const Referee& referee_;
  Position next_;
};

}  // namespace wend::exhaustive
