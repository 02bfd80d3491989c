#include "maze/contraction/search.hpp"

#include <utility>

#include "maze/contraction/forest_route.hpp"
#include "maze/contraction/graph_search.hpp"
#include "maze/contraction/tree_search.hpp"
#include "maze/first_answer.hpp"

namespace wend::contraction {
namespace {

class Search {
 public:
  Search(const Maze& maze, Budget& budget, const Kernels& kernels)
      : maze_(maze), budget_(budget), kernels_(kernels) {
    solution_.stats.phases.reserve(3);
  }

  std::optional<Solution> run(const Task& task) && {
    try {
      const Floor floor(maze_, task, kernels_, budget_);
      if (!solve_forest(floor, task) && !solve_graph(floor, task)) return std::nullopt;
    } catch (const Stopped& stop) {
      solution_.reason = stop.what();
    }
    if (first_) fall_back_on(std::move(*first_), solution_);
    return std::move(solution_);
  }

 private:
  bool solve_forest(const Floor& floor, const Task& task) {
    const Forest forest(maze_, floor, task, budget_);
    if (!forest.is_forest()) return false;
    solution_.stats.engine = "tree search";
    const Precedence precedence(forest, task);
    budget_.end_phase(solution_.stats, "survey", forest.nodes().size());
    if (!precedence.is_possible()) {
      solution_.status = Status::unsolvable;
      return true;
    }
    Plan plan = search_forest(forest, precedence, task, budget_);
    budget_.end_phase(solution_.stats, "search", plan.states);
    finish(plan, route_through(forest, plan));
    return true;
  }

  bool solve_graph(const Floor& floor, const Task& whole) {
    const Task task = SiteGraph::surviving(whole, floor);
    if (task.sites.size() > SiteGraph::max_sites) return false;
    solution_.stats.engine = "graph search";
    if (survey_may_outlast(maze_, budget_)) first_ = first_answer(maze_, budget_);
    if (first_ && first_->status == Status::solved) return true;
    SiteGraph graph(floor, task, kernels_, budget_);
    const auto dominators = find_dominators(graph, task);
    budget_.end_phase(solution_.stats, "survey", task.sites.size());
    if (!dominators) {
      solution_.status = Status::unsolvable;
      return true;
    }
    Plan plan = search_graph(graph, *dominators, task, kernels_, budget_);
    budget_.end_phase(solution_.stats, "search", plan.states);
    finish(plan, graph.route(plan.visits, dominators->needed));
    return true;
  }

  void finish(Plan& plan, Route route) {
    // A route that is not the shortest may meet the goal in passing, before its last visit.
    if (!plan.limit.empty()) route.resize(check(maze_, route).steps);
    solution_.lower_bound = static_cast<std::size_t>(plan.lower_bound);
    if (route.size() == solution_.lower_bound) {
      solution_.status = Status::solved;
    } else {
      solution_.reason = std::move(plan.limit);
    }
    solution_.route = std::move(route);
    budget_.end_phase(solution_.stats, "route", 0);
  }

  const Maze& maze_;
  Budget& budget_;
  const Kernels& kernels_;
  Solution solution_;
  std::optional<Solution> first_;
};

}  // namespace

std::optional<Solution> solve(const Maze& maze, Budget& budget, const Kernels& kernels) {
  const std::optional<Task> task = task_of(maze);
  if (!task || task->targets == 0) return std::nullopt;
  return Search(maze, budget, kernels).run(*task);
}

}  // namespace wend::contraction
