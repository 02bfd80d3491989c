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
#include "maze/landmarks/tour_bound.hpp"
#include "maze/landmarks/tour_search.hpp"
#include "search/rows.hpp"

namespace wend::landmarks {
namespace {

class Search {
 public:
  Search(const Rules& rules, Budget& budget, Findings& findings)
      : rules_(rules),
        budget_(budget),
        findings_(findings),
        successors_(rules, budget),
        heuristic_(rules, budget),
        solvability_(rules, budget) {}

  /// Returns true once the best route is proved to be the shortest, or that there is none. Returns
  /// false once it has a route and has evaluated so many states.
  bool run(std::uint64_t patience = UINT64_MAX) {
    if (heuristic_.at_start() == never) return true;
    findings_.lower_bound = std::max(findings_.lower_bound, heuristic_.at_start());
    Tree tree(*this);
    std::size_t beam_width = 1;
    std::uint64_t next_beam = 0;
    while (const auto node = tree.pop()) {
      if (node->estimate >= best_) return true;
      findings_.lower_bound = std::max(findings_.lower_bound, node->estimate);
      if (states_ >= patience && best_ != never) return false;
      if (states_ >= next_beam) {
        const std::uint64_t before = states_;
        if (!look_for_route(beam_width)) return true;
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
    return true;
  }

  [[nodiscard]] Cost at_start() const { return heuristic_.at_start(); }

 private:
  /// A search that has the start open, and the penalties of the states that it has evaluated.
  struct Tree : SearchTree {
    explicit Tree(const Search& owner)
        : SearchTree(owner.budget_, owner.rules_.start().size()),
          penalties(owner.budget_, owner.heuristic_.start_penalties().size()),
          row_of(1, penalties.add(owner.heuristic_.start_penalties()), owner.budget_.memory()) {
      offer(owner.rules_.start(), 0, owner.findings_.lower_bound);
    }
    search::Rows<Weight> penalties;
    std::pmr::vector<std::uint32_t> row_of;  // by state
  };

  /// The tight estimate. The first time, it begins with the penalties of the state's parent.
  Cost evaluate(Tree& tree, const Tree::Node& node) {
    if (++states_ % 16 == 0) findings_.report(budget_);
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
        findings_.best_path = tree.path_to(node.id);
        findings_.best_path.push_back(next_);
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

  const Rules& rules_;
  Budget& budget_;
  Findings& findings_;
  Successors successors_;
  Heuristic heuristic_;
  Solvability solvability_;
  Cost& best_ = findings_.best;
  std::uint64_t& states_ = findings_.states;
  std::uint64_t generated_ = 0;
  State next_;
};

/// Chooses among the searches, and keeps the solution up to date with them.
class Portfolio {
 public:
  Portfolio(Graph& graph, const Rules& rules, Budget& budget, Solution& solution)
      : graph_(graph), rules_(rules), budget_(budget), solution_(solution) {}

  /// Returns once the best route is proved to be the shortest, or that there is none.
  void run() {
    constexpr std::size_t many_things = 16;  // with fewer, there are few states to search
    constexpr std::size_t many_words = 5;
    if (graph_.two_way() && rules_.maze().keys.size() + rules_.maze().doors.size() >= many_things) {
      tours_.emplace(rules_, budget_);
    }
    const bool tours_first = tours_ && tours_->is_all_there_is();
    // With hundreds of keys and doors, the heuristic may take too long for even one beam.
    if (tours_first || rules_.start().size() - rules_.walkers() >= many_words) {
      solution_.route = greedy_route(graph_, rules_, budget_);
      if (solution_.route) findings_.best = static_cast<Cost>(solution_.route->size());
    }
    if (tours_first && solve_tours(TourBound::quick_work)) return;
    Search a_star(rules_, budget_, findings_);
    budget_.end_phase(solution_.stats, "bounds", 0);
    if (tours_) {
      // Before any tables, A* gets about as long as they would take.
      const std::size_t sites = tours_->stop_count() + tours_->coin_count();
      const auto settled_within = [&](std::int64_t work) {
        const auto patience = static_cast<std::uint64_t>(work) / (200 + sites * sites / 2);
        return a_star.run(patience) || solve_tours(work);
      };
      if (settled_within(TourBound::quick_work)) return;
      if (tours_->work() > TourBound::quick_work && settled_within(tours_->work())) return;
      if (search_tours(a_star.at_start())) return;
    }
    a_star.run();
  }

  void finish() {
    budget_.end_phase(solution_.stats, "search", findings_.states);
    solution_.lower_bound = std::max<std::size_t>(solution_.lower_bound, findings_.lower_bound);
    if (findings_.best < (solution_.route ? solution_.route->size() : never)) {
      solution_.route = tracer_.route_along(findings_.best_path, graph_);
    }
    budget_.end_phase(solution_.stats, "route", 0);
  }

 private:
  /// Returns whether that settles it. If the tables do not fit, the other search still may.
  template <typename Attempt>
  bool if_it_fits(Attempt attempt) {
    try {
      return attempt();
    } catch (const Stopped&) {
      budget_.check();
      return false;
    }
  }

  // With dozens of sites, tours are the quicker for each state. That is worth a slightly weaker
  // bound, unless it comes of locks that force an order. Otherwise they must be the stronger.
  bool search_tours(Cost held_karp) {
    constexpr std::size_t dozens = 24;
    if (tours_->work() > TourBound::quick_work) return false;
    const auto has_doors = [](const Rules::Kind& kind) { return !kind.doors.empty(); };
    const bool quicker =
        tours_->stop_count() >= dozens && std::ranges::count_if(rules_.kinds(), has_doors) <= 1;
    const Cost to_beat = quicker ? held_karp - held_karp / 16 : held_karp + held_karp / 50;
    return if_it_fits(
        [&] { return search_by_tours(rules_, *tours_, to_beat, findings_, budget_); });
  }

  bool solve_tours(std::int64_t most_work) {
    solution_.lower_bound = findings_.lower_bound;
    if_it_fits([&] {
      tours_->solve(findings_.best, most_work, solution_);
      return true;
    });
    findings_.lower_bound = static_cast<Cost>(solution_.lower_bound);
    if (solution_.route)
      findings_.best = std::min(findings_.best, static_cast<Cost>(solution_.route->size()));
    return findings_.lower_bound >= findings_.best;
  }

  Graph& graph_;
  const Rules& rules_;
  Budget& budget_;
  Solution& solution_;
  Successors tracer_{rules_, budget_};
  std::optional<TourBound> tours_;
  Findings findings_;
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
  Portfolio portfolio(graph, rules, budget, solution);
  try {
    portfolio.run();
  } catch (const Stopped& stop) {
    solution.reason = stop.what();
  }
  portfolio.finish();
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
