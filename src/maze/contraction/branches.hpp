// For each node of a forest, what lies in each direction.
#pragma once

#include <span>
#include <vector>

#include "maze/contraction/precedence.hpp"

namespace wend::contraction {

struct Branch {
  TargetSet targets;
  TargetSet needs;    ///< the targets outside it that must come before one inside
  TargetSet awaited;  ///< the targets inside it that must come before one outside
  int to;             ///< its first node
  std::uint32_t length;
  bool across_hall;
};

class Branches {
 public:
  /// Some targets, and all that must come before any of them.
  struct Part {
    TargetSet targets = 0;
    TargetSet before = 0;

    void operator|=(const Part& other) {
      targets |= other.targets;
      before |= other.before;
    }
  };

  Branches(const Forest& forest, const Precedence& precedence);

  [[nodiscard]] std::span<const Branch> at(int node) const {
    return {branches_.data() + nodes_[node].first, branches_.data() + nodes_[node].last};
  }
  [[nodiscard]] const Part& target_at(int node) const { return nodes_[node].own; }
  [[nodiscard]] TargetSet targets_of(int walker) const { return walkers_[walker].targets; }
  /// The targets that a walker can finish on: those that none of its others must come after.
  [[nodiscard]] TargetSet ends_of(int walker) const {
    return walkers_[walker].targets & ~walkers_[walker].before;
  }

 private:
  struct Node {
    Part own;
    Part below;  // the node and its descendants
    Part above;  // the rest of its walker's targets
    Part passed;
    int first = 0;
    int last = 0;
  };

  void gather_parts(const Forest& forest, const Precedence& precedence);
  void add(int from, int to, const Part& inside, TargetSet before_outside, std::uint32_t length,
           bool across_hall);

  std::vector<Node> nodes_;
  std::array<Part, Maze::max_walkers> walkers_;
  Buffer<Branch> branches_;
};

}  // namespace wend::contraction
