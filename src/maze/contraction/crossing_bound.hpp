// An admissible heuristic for a forest that knows about its doors.
//
// Each corridor cuts its tree in two. If targets must be visited in the order a, b, c, and a and c
// lie beyond the corridor but b does not, then the walker must go in, out and in again. So the
// corridor is walked at least as often as any chain of the partial order changes sides, and once
// more if that leaves the walker on the wrong side for its last target. The bound adds this up over
// all corridors. Without doors it is the familiar "twice the tree, less the way to the last leaf".
//
// The steps in the hall are bounded in two ways, and the larger counts. Each crossing leaves one
// port and enters another, so a port is like a corridor half as long as the way to its nearest
// neighbour. And each of the four lines between the hall's rows and columns is like a corridor of
// one step.
//
// All corridors are counted at once, one byte each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/contraction/precedence.hpp"
#include "platform/vector16.hpp"

namespace wend::contraction {

class CrossingBound {
 public:
  CrossingBound(const Forest& forest, const Precedence& precedence, int walkers);

  using Nodes = std::span<const std::uint16_t>;

  /// Sets the work that is left. `next` holds the targets left that no other target left must come
  /// before, and the walkers must finish at the nodes `ends`.
  void aim(TargetSet next, Nodes ends);
  /// The fewest steps for that work, for walkers at the nodes `places`.
  [[nodiscard]] Cost estimate(Nodes places) const;

  /// For each node, the fewest steps that its walker takes in all if it finishes there.
  [[nodiscard]] std::vector<Cost> estimate_by_end(TargetSet next);

 private:
  using Block = Vector16<std::uint8_t>;

  [[nodiscard]] const Block* row(int index) const { return &table_[index * blocks_]; }
  [[nodiscard]] Block* row(int index) { return &table_[index * blocks_]; }
  // The rows of the table.
  [[nodiscard]] static int beyond(int node) { return node; }
  [[nodiscard]] int owned_by(int walker) const { return nodes_ + walker; }
  [[nodiscard]] int from_near_side(int target) const { return nodes_ + walkers_ + 2 * target; }
  [[nodiscard]] int from_far_side(int target) const { return from_near_side(target) + 1; }

  void mark_sides();
  void count_crossings(const Precedence& precedence);
  void count_work(TargetSet next);
  [[nodiscard]] Block beyond_any(Nodes nodes, int block) const;

  const Forest& forest_;
  int nodes_;
  int walkers_;
  int blocks_;
  std::vector<Block> table_;
  std::vector<std::uint32_t> lengths_;
  std::vector<Block> aimed_;  // crossings from the near sides, and then from the far sides
};

}  // namespace wend::contraction
