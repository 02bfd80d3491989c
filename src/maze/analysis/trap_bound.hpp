// A lower bound on the steps into one trap.
//
// The walkers must visit the trap's doors, and all the keys before them but for those that are left
// over in the end. That is seldom more than one or two, or the trap would not be lost. So their
// paths are no shorter than a least spanning tree of those doors and keys, less its longest edge
// for each key to spare. Penalties make forks dear, as in Held and Karp's bound, and are tuned
// once.
#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/analysis/traps.hpp"

namespace wend::analysis {

class TrapBound {
 public:
  using Steps = std::int64_t;
  using Places = std::span<const std::uint8_t>;

  /// `region` is as from `find_traps`.
  TrapBound(const SmallLevel& level, const Graph& graph, NodeSet region, Budget& budget);

  void tune(NodeSet visited, Places places);
  /// Some door of the trap must be left.
  [[nodiscard]] Steps estimate(NodeSet visited, Places places) const;

 private:
  using Length = std::int32_t;  // in fixed point
  using Degrees = std::array<int, SmallLevel::max_nodes>;
  struct Link {
    Length length;
    std::uint8_t from;
    std::uint8_t to;
  };

  void measure(const Graph& graph, NodeSet region);
  [[nodiscard]] Length length(std::size_t from, std::size_t to) const {
    return lengths_[from * size_ + to] + penalties_[from] + penalties_[to];
  }
  /// Turns the edges from the walkers into those of the tree, in the order picked.
  void grow(std::span<Link> links, bool lone) const;
  /// Adds to `excess`, if given, how many more edges each node has than on a path.
  [[nodiscard]] Steps tree(NodeSet terminals, int spare, Places places, Degrees* excess) const;

  // Nodes are numbered anew within the region.
  std::array<std::uint8_t, SmallLevel::max_nodes> index_{};
  std::size_t size_ = 0;
  NodeSet doors_;
  NodeSet keys_ = 0;
  int spare_ = 0;
  std::pmr::vector<Length> lengths_;
  std::pmr::vector<Length> penalties_;
};

}  // namespace wend::analysis
