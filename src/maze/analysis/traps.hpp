// The traps of a small level whose moves can all be undone.
//
// There, whether a position is lost depends only on which doors keys were spent on, since whatever
// lies in the open can be fetched at any time. A trap is a set of such doors that is lost, and is
// one door more than a set that is not. With a bit for each node, even a million sets are soon
// tried.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/analysis/engine.hpp"

namespace wend::analysis {

using NodeSet = std::uint64_t;

[[nodiscard]] constexpr NodeSet just(NodeId node) { return NodeSet{1} << node; }
[[nodiscard]] constexpr NodeId first_of(NodeSet set) {
  return static_cast<NodeId>(std::countr_zero(set));
}

/// The rules of a level, over sets of the nodes that have been visited.
struct SmallLevel {
  static constexpr std::size_t max_nodes = 64;

  struct Lock {
    NodeSet keys = 0;
    NodeSet doors = 0;
    std::int64_t needs = 1;
    std::int64_t in_hand = 0;
    bool spent = false;

    [[nodiscard]] std::int64_t held(NodeSet visited) const {
      return in_hand + std::popcount(keys & visited) -
             (spent ? needs * std::popcount(doors & visited) : 0);
    }
  };

  /// Nothing unless the graph is two-way and small, and each key and door has a node to itself.
  [[nodiscard]] static std::optional<SmallLevel> of(const Rules& rules);

  /// The doors that the keys in hand cannot open.
  [[nodiscard]] NodeSet locked(NodeSet visited) const {
    NodeSet doors = 0;
    for (const Lock& lock : locks) doors |= lock.held(visited) < lock.needs ? lock.doors : 0;
    return doors & ~visited;
  }

  std::vector<NodeSet> neighbours;  ///< by node
  std::vector<Lock> locks;          ///< the kinds that have doors
  NodeSet starts = 0;
  NodeSet costly = 0;  ///< the doors that spend keys
  NodeSet wanted = 0;  ///< by the goal
  NodeSet exits = 0;   ///< none if the goal asks for none
};

/// Each trap as all the nodes that its doors lay open. Nothing if there are more than `most_sets`
/// to try. The start must not be lost.
[[nodiscard]] std::optional<std::pmr::vector<NodeSet>> find_traps(const SmallLevel& level,
                                                                  std::size_t most_sets,
                                                                  Budget& budget);

}  // namespace wend::analysis
