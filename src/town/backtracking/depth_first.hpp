// One thread's depth-first walk of the trails that begin with given steps, in dictionary order.
// It never follows a trail that is cut off from the exit, and once few streets are left it moves
// through the transposition table instead of the town. What it is looking for is up to a *visitor*:
//
//   bool worth_trying(Trail&)              before each step in the town; false turns back
//   void arrive(Trail&)                    a route ends here, whatever its cost
//   void meet(Trail&, const Node&, go)     deals with its completions, or calls go() to see them
//   static bool limits_steps               if so, trails are short and cheaper to walk than to test
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "platform/compiler.hpp"
#include "town/backtracking/trail.hpp"
#include "town/backtracking/transpositions.hpp"

namespace wend::backtracking {

/// A share of the work: the routes that begin with these steps, or just the one that they are.
struct Prefix {
  std::vector<std::uint8_t> ways;
  bool ends_here = false;
};

class DepthFirstSearch {
 public:
  /// `on_tick` gets the states since its last call, every few thousand, and may throw.
  DepthFirstSearch(const TollGrid& grid, TranspositionTable& table, const Budget& budget,
                   std::function<void(std::uint64_t)> on_tick);

  template <typename Visitor>
  void explore(const Prefix& prefix, Visitor& visitor) {
    begin(prefix);
    if (prefix.ends_here) {
      visitor.arrive(trail_);
    } else {
      explore_from_here(visitor);
    }
    on_tick_(std::exchange(states_, 0));
  }

 private:
  template <typename Visitor>
  void explore_from_here(Visitor& visitor) {
    untried_.assign(1, examine(visitor));
    while (untried_.size() > 1 || untried_.back() != 0) {
      if (untried_.back() == 0) {
        untried_.pop_back();
        step_back();
      } else {
        step(take_first(untried_.back()));
        untried_.push_back(examine(visitor));
      }
    }
  }

  /// Shows the visitor where the trail now stands, and gives the ways on that are left to try.
  template <typename Visitor>
  Ways examine(Visitor& visitor) {
    tick();
    if (!visitor.worth_trying(trail_)) return 0;
    Ways ways = open_[trail_.at()];
    if (on_bitboards_) {
      Position trimmed = position_;
      if (!trimmed.trim(grid_)) return 0;
      if (const Node* node = table_.find(trimmed)) {
        follow(*node, visitor);
        return 0;
      }
      ways = trimmed.ways(grid_);
    } else if (!Visitor::limits_steps && !reaches_exit()) {
      return 0;
    }
    if (trail_.at() != grid_.exit) return ways;
    visitor.arrive(trail_);
    return grid_.revisit ? ways : 0;
  }

  template <typename Visitor>
  void follow(const Node& node, Visitor& visitor) {
    tick();
    visitor.meet(trail_, node, [&] {
      const std::span links(node.links.data(), node.link_count);
      for (const Node::Link link : links) prefetch(&table_[link.node]);
      if (node.at == grid_.exit) visitor.arrive(trail_);
      const std::size_t steps = trail_.steps();
      for (const Node::Link link : links) {
        for (std::uint32_t rest = link.steps; rest != 1; rest >>= 2U) trail_.step(rest & 3U);
        follow(table_[link.node], visitor);
        trail_.back_to(steps);
      }
    });
  }

  void tick() {
    constexpr std::uint64_t states_per_tick = 4096;
    if (++states_ == states_per_tick) on_tick_(std::exchange(states_, 0));
  }

  void begin(const Prefix& prefix);
  void step(unsigned way);
  void step_back();
  bool reaches_exit();

  const TollGrid& grid_;
  TranspositionTable& table_;
  std::function<void(std::uint64_t)> on_tick_;
  bool on_bitboards_;
  Trail trail_;
  std::vector<Ways> open_;
  Position position_;
  std::vector<std::pair<Position, Ways>> undo_;  // by step: the position before, and what it spent
  std::vector<Ways> untried_;
  std::vector<std::uint64_t> last_seen_;  // by crossing: the search for the exit that last met it
  std::vector<std::size_t> to_visit_;
  std::uint64_t searches_ = 0;
  std::uint64_t states_ = 0;
};

/// The whole walk in shares, in dictionary order. They do not depend on the number of threads.
[[nodiscard]] std::vector<Prefix> split_into_prefixes(const Grid& grid);

}  // namespace wend::backtracking
