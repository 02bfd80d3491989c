// A* over (walkers' nodes, things used). A state gets a quick bound when it is first seen, and a
// tight one only if it comes up for expansion. Now and then a beam search, each wider than the
// last, looks for a good route: it prunes the search, and is the answer if a limit comes first.
#include "maze/landmarks/search.hpp"

#include <algorithm>
#include <optional>

#include "maze/analysis/unsolvable.hpp"
#include "maze/landmarks/bound.hpp"
#include "maze/landmarks/mover.hpp"
#include "maze/landmarks/outlook.hpp"
#include "maze/landmarks/reach.hpp"
#include "maze/landmarks/reduce.hpp"
#include "maze/landmarks/tables.hpp"

namespace wend {
namespace level {
namespace {

constexpr int rounds_per_state = 10;

class Search {
 public:
  Search(Graph& graph, const Rules& rules, Budget& budget, Solution& solution)
      : graph_(graph),
        rules_(rules),
        budget_(budget),
        solution_(solution),
        mover_(rules, budget),
        bound_(rules, budget),
        outlook_(rules, budget) {}

  /// Returns once the best route is proved to be the shortest, or that there is none.
  void run() {
    const Cost least = bound_.at_start();
    if (least == never) return;
    solution_.lower_bound = least;
    Tree tree = plant();
    std::size_t beam_width = 1;
    std::uint64_t next_beam = 0;
    while (const auto ticket = tree.frontier.pop()) {
      if (ticket->estimate >= best_) return;
      solution_.lower_bound = std::max<std::size_t>(solution_.lower_bound, ticket->estimate);
      if (states_ >= next_beam) {
        const std::uint64_t before = states_;
        if (!look_for_route(beam_width)) return;
        beam_width *= 4;
        next_beam = states_ + 16 * (states_ - before + 16);  // beams get a fifth of the work
      }
      const Cost estimate = assess(tree, *ticket);
      if (estimate >= best_) continue;
      if (estimate > ticket->estimate) {
        tree.frontier.push({estimate, ticket->steps, ticket->id});
      } else {
        expand(tree, *ticket);
      }
    }
  }

  [[nodiscard]] std::optional<Route> best_route() {
    if (best_ == never) return std::nullopt;
    return mover_.route_along(best_line_, graph_);
  }

  [[nodiscard]] std::uint64_t states() const { return states_; }

 private:
  struct Tree {
    Frontier frontier;
    Rows<Weight> penalties;  // of the states that were assessed; a record's note is its row
  };

  Tree plant() {
    Tree tree{{rules_.start().size(), budget_}, {bound_.start_penalties().size(), budget_}};
    tree.frontier.offer(rules_.start(), 0, static_cast<Cost>(solution_.lower_bound), none);
    tree.frontier.record(0).note = tree.penalties.add(bound_.start_penalties());
    return tree;
  }

  /// The tight estimate. The first time, it begins with the penalties of the state's parent.
  Cost assess(Tree& tree, const Frontier::Ticket& ticket) {
    if (++states_ % 16 == 0) report();
    Frontier::Record& record = tree.frontier.record(ticket.id);
    const bool known = record.note != none;
    if (!known) {
      record.note = tree.penalties.add(tree.penalties[tree.frontier.record(record.parent).note]);
    }
    const Cost bound = bound_.tighten(tree.frontier.state(ticket.id), tree.penalties[record.note],
                                      known ? 0 : rounds_per_state, best_ - ticket.steps);
    return bound == never ? never : add_steps(ticket.steps, bound);
  }

  /// For the state that was assessed last.
  void expand(Tree& tree, const Frontier::Ticket& ticket) {
    const StateView state = tree.frontier.state(ticket.id);
    for (const Move& move : mover_.moves(state)) {
      next_.assign(state.begin(), state.end());
      rules_.enter(next_, move.walker, move.to);
      const Cost steps = add_steps(ticket.steps, move.steps);
      if (steps >= best_) continue;
      if (rules_.goal_met(next_)) {
        best_line_ = tree.frontier.line_to(ticket.id);
        best_line_.push_back(next_);
        best_ = steps;
        continue;
      }
      if (tree.frontier.steps_to(next_) <= steps) continue;
      const Cost bound = bound_.after_move(next_);
      if (bound == never) continue;
      const Cost estimate = std::max(ticket.estimate, add_steps(steps, bound));
      if (estimate < best_) tree.frontier.offer(next_, steps, estimate, ticket.id);
    }
  }

  /// Returns false if it turns out that there is none.
  bool look_for_route(std::size_t width) {
    beam(width, [](StateView) { return true; });
    if (best_ != never) return true;
    // Every line ran into a dead end. The outlook knows better which moves keep the goal in reach.
    const std::size_t effort = 256 * width;
    const Outlook::Fate fate = outlook_.fate(outlook_.settle(rules_.start()), effort);
    if (fate == Outlook::Fate::lost) return false;
    if (fate == Outlook::Fate::unknown) return true;
    beam(1, [&](StateView state) {
      return outlook_.fate(outlook_.settle(state), effort) >= Outlook::Fate::winnable;
    });
    return true;
  }

  template <typename Filter>
  void beam(std::size_t width, Filter promising) {
    Tree tree = plant();
    std::pmr::vector<Frontier::Ticket> layer(budget_.memory());
    do {
      layer.clear();
      while (layer.size() < width) {
        const auto ticket = tree.frontier.pop();
        if (!ticket) break;
        if (promising(tree.frontier.state(ticket->id))) layer.push_back(*ticket);
      }
      tree.frontier.close_all();
      for (const Frontier::Ticket& ticket : layer) {
        // With no estimate to inherit, the next states are ranked by their own.
        if (ticket.steps < best_ && assess(tree, ticket) < best_) {
          expand(tree, {0, ticket.steps, ticket.id});
        }
      }
    } while (!layer.empty());
  }

  void report() {
    Progress progress{.phase = "search", .states = states_, .lower_bound = solution_.lower_bound};
    if (best_ != never) progress.best = best_;
    budget_.check(progress);
  }

  Graph& graph_;
  const Rules& rules_;
  Budget& budget_;
  Solution& solution_;
  Mover mover_;
  Bound bound_;
  Outlook outlook_;
  Cost best_ = never;
  std::vector<State> best_line_;
  std::uint64_t states_ = 0;
  State next_;
};

/// Returns whether the search ran to its end.
bool find_route(const Maze& maze, Budget& budget, Solution& solution) {
  Graph graph(maze, budget);
  Rules rules(maze, graph);
  budget.end_phase(solution.stats, "survey", graph.size());
  if (rules.goal_met(rules.start())) {
    solution.route = Route{};
    return true;
  }
  Reach reach(rules);
  reach.flood(rules.start());
  if (!reach.reached_goal()) return true;

  reduce(graph, rules, budget);
  Search search(graph, rules, budget, solution);
  budget.end_phase(solution.stats, "bounds", 0);
  try {
    search.run();
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  budget.end_phase(solution.stats, "search", search.states());
  solution.route = search.best_route();
  budget.end_phase(solution.stats, "route", 0);
  return solution.reason.empty() ||
         (solution.route && solution.route->size() == solution.lower_bound);
}

}  // namespace
}  // namespace level

Solution search_level(const Maze& maze, Budget& budget) {
  Solution solution{.stats = {.engine = "level"}};
  try {
    if (!level::find_route(maze, budget, solution)) return solution;
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
    return solution;
  }
  solution.status = solution.route ? Status::solved : Status::unsolvable;
  solution.lower_bound = solution.route ? solution.route->size() : 0;
  solution.reason = solution.route ? "" : why_unsolvable(maze);
  return solution;
}

}  // namespace wend
