#include "maze/contraction/search.hpp"

#include <utility>

#include "maze/contraction/forest_route.hpp"
#include "maze/contraction/graph_search.hpp"
#include "maze/contraction/tree_search.hpp"

namespace wend::fast {
namespace {

class Search {
 public:
  Search(const Maze& maze, Budget& budget, const Kernels& kernels)
      : maze_(maze), budget_(budget), kernels_(kernels) {
    solution_.stats.phases.reserve(3);
  }

  std::optional<Solution> run(const Errands& errands) && {
    try {
      const Floor floor(maze_, errands, kernels_, budget_);
      if (floor.has_one_way_cells()) return std::nullopt;
      if (!solve_forest(floor, errands) && !solve_graph(floor, errands)) return std::nullopt;
    } catch (const Stopped& stop) {
      solution_.reason = stop.what();
    }
    return std::move(solution_);
  }

 private:
  bool solve_forest(const Floor& floor, const Errands& errands) {
    const Forest forest(maze_, floor, errands, budget_);
    if (!forest.is_forest()) return false;
    solution_.stats.engine = "tree search";
    const Precedence precedence(forest, errands);
    budget_.end_phase(solution_.stats, "survey", forest.nodes().size());
    if (!precedence.is_possible()) {
      solution_.status = Status::unsolvable;
      return true;
    }
    Tour tour = search_forest(forest, precedence, errands, budget_);
    budget_.end_phase(solution_.stats, "search", tour.states);
    finish(tour, route_through(forest, tour));
    return true;
  }

  bool solve_graph(const Floor& floor, const Errands& all_errands) {
    const Errands errands = SiteGraph::surviving(all_errands, floor);
    if (errands.sites.size() > SiteGraph::max_sites) return false;
    solution_.stats.engine = "graph search";
    SiteGraph graph(floor, errands, kernels_, budget_);
    const auto prerequisites = find_prerequisites(graph, errands);
    budget_.end_phase(solution_.stats, "survey", errands.sites.size());
    if (!prerequisites) {
      solution_.status = Status::unsolvable;
      return true;
    }
    Tour tour = search_graph(graph, *prerequisites, errands, kernels_, budget_);
    budget_.end_phase(solution_.stats, "search", tour.states);
    finish(tour, graph.route(tour.visits, prerequisites->needed));
    return true;
  }

  void finish(Tour& tour, Route route) {
    // A route that is not the shortest may meet the goal in passing, before its last visit.
    if (!tour.limit.empty()) route.resize(check(maze_, route).steps);
    solution_.lower_bound = static_cast<std::size_t>(tour.lower_bound);
    if (route.size() == solution_.lower_bound) {
      solution_.status = Status::solved;
    } else {
      solution_.reason = std::move(tour.limit);
    }
    solution_.route = std::move(route);
    budget_.end_phase(solution_.stats, "route", 0);
  }

  const Maze& maze_;
  Budget& budget_;
  const Kernels& kernels_;
  Solution solution_;
};

}  // namespace

std::optional<Solution> search(const Maze& maze, Budget& budget, const Kernels& kernels) {
  const std::optional<Errands> errands = list_errands(maze);
  if (!errands || errands->targets == 0) return std::nullopt;
  return Search(maze, budget, kernels).run(*errands);
}

}  // namespace wend::fast
