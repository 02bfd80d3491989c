// One thread's depth-first walk of the trails that begin with given steps, in dictionary order.
// It never follows a trail that is cut off from the exit, and once few streets are left it moves
// through the table of endings instead of the town. What it is looking for is up to a *goal*:
//
//   bool worth_trying(Trail&)              before each step in the town; false turns back
//   void arrive(Trail&)                    a route ends here, whatever its cost
//   void meet(Trail&, const Ending&, go)   deals with all these endings, or calls go() to see them
//   static bool limits_steps               if so, trails are short and cheaper to walk than to test
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "town/walk/endings.hpp"
#include "town/walk/trail.hpp"

namespace wend::walk {

/// A share of the work: the routes that begin with these steps, or just the one that they are.
struct Branch {
  std::vector<std::uint8_t> ways;
  bool ends_here = false;
};

class Walker {
 public:
  /// `on_tick` gets the states since its last call, every few thousand, and may throw.
  Walker(const Course& course, Endings& endings, std::function<void(std::uint64_t)> on_tick);

  template <typename Goal>
  void explore(const Branch& branch, Goal& goal) {
    begin(branch);
    if (branch.ends_here) {
      goal.arrive(trail_);
    } else {
      explore_from_here(goal);
    }
    on_tick_(std::exchange(states_, 0));
  }

 private:
  template <typename Goal>
  void explore_from_here(Goal& goal) {
    untried_.assign(1, examine(goal));
    while (untried_.size() > 1 || untried_.back() != 0) {
      if (untried_.back() == 0) {
        untried_.pop_back();
        step_back();
      } else {
        step(take_first(untried_.back()));
        untried_.push_back(examine(goal));
      }
    }
  }

  /// Shows the goal where the trail now stands, and gives the ways on that are left to try.
  template <typename Goal>
  Ways examine(Goal& goal) {
    tick();
    if (!goal.worth_trying(trail_)) return 0;
    Ways ways = open_[trail_.at()];
    if (on_bitboards_) {
      Position trimmed = position_;
      if (!trimmed.trim(course_)) return 0;
      if (const Ending* ending = endings_.find(trimmed)) {
        follow(*ending, goal);
        return 0;
      }
      ways = trimmed.ways(course_);
    } else if (!Goal::limits_steps && !reaches_exit()) {
      return 0;
    }
    if (trail_.at() == course_.exit) goal.arrive(trail_);
    return ways;
  }

  template <typename Goal>
  void follow(const Ending& ending, Goal& goal) {
    tick();
    goal.meet(trail_, ending, [&] {
      const std::span links(ending.links.data(), ending.link_count);
      for (const Ending::Link link : links) __builtin_prefetch(&endings_[link.ending]);
      if (ending.at == course_.exit) goal.arrive(trail_);
      const std::size_t steps = trail_.steps();
      for (const Ending::Link link : links) {
        for (std::uint32_t rest = link.steps; rest != 1; rest >>= 2U) trail_.step(rest & 3U);
        follow(endings_[link.ending], goal);
        trail_.back_to(steps);
      }
    });
  }

  void tick() {
    constexpr std::uint64_t states_per_tick = 4096;
    if (++states_ == states_per_tick) on_tick_(std::exchange(states_, 0));
  }

  void begin(const Branch& branch);
  void step(unsigned way);
  void step_back();
  bool reaches_exit();

  const Course& course_;
  Endings& endings_;
  std::function<void(std::uint64_t)> on_tick_;
  bool on_bitboards_;
  Trail trail_;
  std::vector<Ways> open_;
  Position position_;
  std::vector<Ways> untried_;
  std::vector<std::uint64_t> last_seen_;  // by crossing: the search for the exit that last met it
  std::vector<std::size_t> to_visit_;
  std::uint64_t searches_ = 0;
  std::uint64_t states_ = 0;
};

/// The whole walk in shares, in dictionary order. They do not depend on the number of threads.
[[nodiscard]] std::vector<Branch> split_into_branches(const Grid& grid);

}  // namespace wend::walk
