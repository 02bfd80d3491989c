// A* over (walkers' nodes, things used), with lazy evaluation: a state gets a quick heuristic value
// when it is generated, and a tight one only if it comes up for expansion. Now and then a beam
// search, each wider than the last, looks for a good route: it prunes the search, and is the answer
// if a limit comes first.
//
// Unlike in `search::AnytimeAStar`, a state inherits from its parent: its estimate (pathmax), and
// the penalties from which its own are tuned.
#include "maze/landmarks/search.hpp"

#include <algorithm>
#include <optional>

#include "maze/landmarks/greedy.hpp"
#include "maze/landmarks/heuristic.hpp"
#include "maze/landmarks/reduce.hpp"
#include "maze/landmarks/solvability.hpp"
#include "maze/landmarks/successors.hpp"
#include "search/rows.hpp"

namespace wend::landmarks {
namespace {

class Search {
 public:
  Search(Graph& graph, const Rules& rules, Budget& budget, Solution& solution)
      : graph_(graph),
        rules_(rules),
        budget_(budget),
        solution_(solution),
        successors_(rules, budget),
        heuristic_(rules, budget),
        solvability_(rules, budget),
        best_(solution.route ? static_cast<Cost>(solution.route->size()) : never) {}

  /// Returns once the best route is proved to be the shortest, or that there is none.
  void run() {
    if (heuristic_.at_start() == never) return;
    solution_.lower_bound = heuristic_.at_start();
    Tree tree(*this);
    std::size_t beam_width = 1;
    std::uint64_t next_beam = 0;
    while (const auto node = tree.pop()) {
      if (node->estimate >= best_) return;
      solution_.lower_bound = std::max<std::size_t>(solution_.lower_bound, node->estimate);
      if (states_ >= next_beam) {
        const std::uint64_t before = states_;
        if (!look_for_route(beam_width)) return;
        beam_width *= 4;
        next_beam = states_ + 16 * (states_ - before + 16);  // beams get a fifth of the work
      }
      const Cost estimate = evaluate(tree, *node);
      if (estimate >= best_) continue;
      if (estimate > node->estimate) {
        tree.push({estimate, node->steps, node->id});
      } else {
        expand(tree, *node);
      }
    }
  }

  void trace_best_route() {
    if (!best_path_.empty()) solution_.route = successors_.route_along(best_path_, graph_);
  }

  [[nodiscard]] std::uint64_t states() const { return states_; }

 private:
  /// A search that has the start open, and the penalties of the states that it has evaluated.
  struct Tree : SearchTree {
    explicit Tree(const Search& owner)
        : SearchTree(owner.budget_, owner.rules_.start().size()),
          penalties(owner.budget_, owner.heuristic_.start_penalties().size()),
          row_of(1, penalties.add(owner.heuristic_.start_penalties()), owner.budget_.memory()) {
      offer(owner.rules_.start(), 0, static_cast<Cost>(owner.solution_.lower_bound));
    }
    search::Rows<Weight> penalties;
    std::pmr::vector<std::uint32_t> row_of;  // by state
  };

  /// The tight estimate. The first time, it begins with the penalties of the state's parent.
  Cost evaluate(Tree& tree, const Tree::Node& node) {
    if (++states_ % 16 == 0) report();
    tree.row_of.resize(tree.size(), none);
    std::uint32_t& row = tree.row_of[node.id];
    const bool tuned = row != none;
    if (!tuned) row = tree.penalties.add(tree.penalties[tree.row_of[tree.parent(node.id)]]);
    const Cost left = heuristic_.evaluate(tree.state(node.id), tree.penalties[row],
                                          tuned ? Tuning::off : Tuning::brief, best_ - node.steps);
    return left == never ? never : add_steps(node.steps, left);
  }

  /// For the state that was evaluated last.
  void expand(Tree& tree, const Tree::Node& node) {
    const StateView state = tree.state(node.id);
    for (const Move& move : successors_.moves(state)) {
      next_.assign(state.begin(), state.end());
      rules_.enter(next_, move.walker, move.to);
      const Cost steps = add_steps(node.steps, move.steps);
      if (steps >= best_) continue;
      if (rules_.goal_met(next_)) {
        best_path_ = tree.path_to(node.id);
        best_path_.push_back(next_);
        best_ = steps;
        continue;
      }
      if (tree.reached_within(next_, steps)) continue;
      if (++generated_ % 128 == 0) budget_.check();
      const Cost left = heuristic_.after_move(next_);
      if (left == never) continue;
      const Cost estimate = std::max(node.estimate, add_steps(steps, left));
      if (estimate < best_) tree.offer(next_, steps, estimate, node.id);
    }
  }

  /// Returns false if it turns out that there is none.
  bool look_for_route(std::size_t width) {
    beam(width, [](StateView) { return true; });
    if (best_ != never) return true;
    // The beam ran into dead ends. The next keeps to states that are known to be solvable.
    const auto decide = [&](StateView state) {
      return solvability_.decide(
          solvability_.closure(state),
          width * std::max<std::size_t>(256, 2 * rules_.maze().doors.size()));
    };
    const Solvability::Answer answer = decide(rules_.start());
    if (answer >= Solvability::Answer::winnable) {
      beam(1, [&](StateView state) { return decide(state) >= Solvability::Answer::winnable; });
    }
    return answer != Solvability::Answer::lost;
  }

  template <typename Filter>
  void beam(std::size_t width, Filter promising) {
    Tree tree(*this);
    const auto wanted = [&](const Tree::Node& node) { return promising(tree.state(node.id)); };
    while (!tree.empty()) {
      for (const Tree::Node& node : tree.take_layer(width, wanted)) {
        // With no estimate to inherit, the next states are ranked by their own.
        if (node.steps < best_ && evaluate(tree, node) < best_) {
          expand(tree, {0, node.steps, node.id});
        }
      }
    }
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
  Successors successors_;
  Heuristic heuristic_;
  Solvability solvability_;
  Cost best_;
  std::vector<State> best_path_;
  std::uint64_t states_ = 0;
  std::uint64_t generated_ = 0;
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
  RelaxedReach reach(rules);
  reach.explore(rules.start());
  if (!reach.reached_goal()) return true;

  reduce(graph, rules, budget);
  // With hundreds of keys and doors, the heuristic may take too long for even one beam.
  constexpr std::size_t many_words = 5;
  if (rules.start().size() - rules.walkers() >= many_words) {
    solution.route = greedy_route(graph, rules, budget);
  }
  Search a_star(graph, rules, budget, solution);
  budget.end_phase(solution.stats, "bounds", 0);
  try {
    a_star.run();
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  budget.end_phase(solution.stats, "search", a_star.states());
  a_star.trace_best_route();
  budget.end_phase(solution.stats, "route", 0);
  return solution.reason.empty() ||
         (solution.route && solution.route->size() == solution.lower_bound);
}

}  // namespace

Solution solve(const Maze& maze, Budget& budget) {
  Solution solution{.stats = {.engine = "level"}};
  try {
    if (!find_route(maze, budget, solution)) return solution;
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
    return solution;
  }
  solution.status = solution.route ? Status::solved : Status::unsolvable;
  solution.lower_bound = solution.route ? solution.route->size() : 0;
  solution.reason.clear();
  return solution;
}

}  // namespace wend::landmarks
