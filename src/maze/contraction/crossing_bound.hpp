// An admissible heuristic for a forest that knows about its doors.
//
// Each corridor cuts its tree in two. If targets must be visited in the order a, b, c, and a and c
// lie beyond the corridor but b does not, then the walker must go in, out and in again. So the
// corridor is walked at least as often as any chain of the partial order changes sides, and once
// more if that leaves the walker on the wrong side for its last target. The bound adds this up over
// all corridors. Without doors it is the familiar "twice the tree, less the way to the last leaf".
//
// A port of the hall counts as a corridor half as long as the way to its nearest neighbour, since
// each crossing of the hall leaves one port and enters another.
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

  /// The fewest steps for walkers at the nodes `places` that must finish at the nodes `ends`.
  /// `next` holds the targets left that no other target left must come before.
  [[nodiscard]] Cost estimate(TargetSet next, std::span<const std::uint16_t> places,
                              std::span<const std::uint16_t> ends) const;

  /// For each node, the fewest steps that its walker takes in all if it finishes there.
  [[nodiscard]] std::vector<Cost> estimate_by_end(TargetSet next) const;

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
  [[nodiscard]] Block crossings(int block, TargetSet next, Block walker_beyond) const;

  const Forest& forest_;
  int nodes_;
  int walkers_;
  int blocks_;
  std::vector<Block> table_;
  std::vector<std::uint32_t> lengths_;
};

}  // namespace wend::contraction
