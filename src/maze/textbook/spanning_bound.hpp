// The heuristic of A*. The rest of a route joins the walkers to all the targets left, so it is no
// shorter than a least spanning tree of them, with every door open. A target is a thing that the
// goal wants, or the exit.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/budget.hpp"
#include "maze/textbook/landmark_graph.hpp"

namespace wend::textbook {

class SpanningBound {
 public:
  SpanningBound(const Squares& squares, LandmarkGraph& graph, Budget& budget);

  /// `no_way` or more if a target is out of reach.
  std::int64_t operator()(std::span<const LandmarkGraph::Landmark> walkers, Things used);

 private:
  static constexpr std::size_t exit = max_things;  // as a target
  using Row = std::array<std::int64_t, exit + 1>;  // by target

  /// The targets that the tree has yet to reach, and the shortest edge to each.
  struct Outside {
    std::array<std::uint8_t, exit + 1> targets;
    Row nearest;
    std::size_t count = 0;
  };

  template <typename Visit>
  void for_each_target(Things things, bool with_exit, Visit visit) const;
  std::int64_t grow_tree(Outside& outside) const;

  const Squares& squares_;
  std::pmr::vector<Row> from_landmark_;
  std::vector<Row> between_;  // the shorter of both directions
  std::pmr::unordered_map<Things, std::int64_t> trees_;
};

}  // namespace wend::textbook
