#include "maze/events/search.hpp"

#include <algorithm>

#include "maze/events/solvability.hpp"

namespace wend::events {
namespace {

class EventSearch {
 public:
  EventSearch(const Referee& referee, Budget& budget, Solution& solution, std::uint64_t& states)
      : referee_(referee),
        budget_(budget),
        solution_(solution),
        states_(states),
        solvability_(referee, budget),
        tree_(budget, referee.start().size()) {}

  /// Returns once the route is proved to be the shortest, or that there is none.
  void run() {
    if (!look_for_route()) return;
    distance_ = solvability_.abstract_distance();
    solve_abstraction();
    tree_.offer(referee_.start(), 0, static_cast<Cost>(solution_.lower_bound));
    while (const auto node = tree_.pop()) {
      if (node->estimate >= best_) return;
      solution_.lower_bound = node->estimate;
      const PositionView position = tree_.state(node->id);
      if (referee_.goal_met(position)) {
        solution_.route = solvability_.graph().route_along(tree_.path_to(node->id));
        return;
      }
      if (++turns_ % 64 == 0) report();
      if (!solution_.route && work() > effort_ && !look_for_route()) return;
      const Cost estimate = node->steps + tight_heuristic(position, node->estimate - node->steps);
      if (estimate <= node->estimate) {
        expand(*node);
      } else if (estimate < best_) {
        tree_.push({estimate, node->steps, node->id});
      }
    }
  }

 private:
  [[nodiscard]] std::uint64_t work() const {
    return states_ + (distance_ != nullptr ? distance_->expansions() : 0);
  }

  /// Any route, to have an answer if a limit comes first. False if there is none.
  bool look_for_route() {
    effort_ *= 8;
    Route route;
    const auto answer = solvability_.decide(referee_.start(), effort_ / 8, &route);
    if (answer == Solvability::Answer::winnable) {
      best_ = static_cast<Cost>(route.size());
      solution_.route = std::move(route);
    }
    return answer != Solvability::Answer::lost;
  }

  /// In long strides, since each begins again, but so that a limit finds a bound.
  void solve_abstraction() {
    for (Cost enough = 0; distance_ != nullptr && enough < best_;) {
      const Cost bound = distance_->improve(distance_->image_of(referee_.start()), enough);
      solution_.lower_bound = std::min(bound, best_);
      if (bound < enough) return;
      report();
      enough = bound + 1 + bound / 12;
    }
  }

  /// Works only until it is clear whether the position can keep to `hoped`, and a little beyond,
  /// so as not to be asked again at once.
  Cost tight_heuristic(PositionView position, Cost hoped) {
    if (distance_ == nullptr) return 0;
    return distance_->improve(distance_->image_of(position), hoped + 4 + hoped / 64);
  }

  void expand(const exhaustive::Tree::Node& node) {
    ++states_;
    solvability_.graph().expand(tree_.state(node.id), [&](const Position& next, Cost cost) {
      const Cost steps = node.steps + cost;
      if (steps >= best_ || tree_.reached_within(next, steps)) return;
      Cost left = solvability_.deliveries().pushes_to_targets(next);
      if (distance_ != nullptr && left != never) {
        left = std::max(left, distance_->known(distance_->image_of(next)));
      }
      const Cost estimate = std::max(node.estimate, steps + left);
      if (estimate < best_) tree_.offer(next, steps, estimate, node.id);
    });
  }

  void report() {
    Progress progress{.phase = "search", .states = work(), .lower_bound = solution_.lower_bound};
    if (solution_.route) progress.best = best_;
    budget_.check(progress);
  }

  const Referee& referee_;
  Budget& budget_;
  Solution& solution_;
  std::uint64_t& states_;
  Solvability solvability_;
  AbstractDistance* distance_ = nullptr;
  exhaustive::Tree tree_;
  Cost best_ = never;
  std::uint64_t effort_ = 2048;
  std::uint64_t turns_ = 0;
};

}  // namespace

Solution solve(const Maze& maze, Budget& budget) {
  const Referee referee(maze);
  Solution solution{.stats = {.engine = "events"}};
  std::uint64_t states = 0;
  try {
    EventSearch(referee, budget, solution, states).run();
    solution.status = solution.route ? Status::solved : Status::unsolvable;
    solution.lower_bound = solution.route ? solution.route->size() : 0;
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  budget.end_phase(solution.stats, "search", states);
  return solution;
}

}  // namespace wend::events
