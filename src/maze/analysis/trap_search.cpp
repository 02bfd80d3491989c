#include "maze/analysis/trap_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory_resource>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "maze/analysis/trap_bound.hpp"
#include "search/anytime.hpp"

namespace wend::analysis {
namespace {

class TrapProblem {
 public:
  using Cost = TrapBound::Steps;

  struct State {
    NodeSet visited = 0;
    std::array<std::uint8_t, Maze::max_walkers> places{};  ///< in order, for walkers are all alike
    std::uint32_t trap = none;

    friend bool operator==(const State&, const State&) = default;
    [[nodiscard]] std::uint64_t hash() const {
      return scramble(visited ^ scramble(scramble(std::bit_cast<std::uint64_t>(places)) + trap));
    }
  };

  TrapProblem(const SmallLevel& level, std::span<const NodeSet> traps, const Rules& rules,
              Budget& budget)
      : level_(level),
        traps_(traps),
        graph_(rules.graph()),
        walkers_(rules.walkers()),
        budget_(budget),
        bounds_(traps.size(), budget.memory()),
        first_estimates_(budget.memory()),
        events_(level.costly),
        start_{.visited = level.starts} {
    for (const SmallLevel::Lock& lock : level.locks) events_ |= lock.keys;
    for (std::size_t walker = 0; walker < walkers_; ++walker) {
      start_.places[walker] = static_cast<std::uint8_t>(rules.start()[walker]);
    }
    for (const NodeSet region : traps) {
      budget.check();
      first_estimates_.push_back(
          TrapBound(level, graph_, region, budget).estimate(start_.visited, places(start_)));
    }
  }

  [[nodiscard]] const State& start() const { return start_; }
  [[nodiscard]] bool is_goal(const State& state) const {
    return state.trap != none && (traps_[state.trap] & level_.costly & ~state.visited) == 0;
  }

  Cost heuristic(const State& state, search::Moves /*moves*/) {
    if (state.trap == none) return 0;
    std::optional<TrapBound>& bound = bounds_[state.trap];
    if (!bound) {
      bound.emplace(level_, graph_, traps_[state.trap], budget_);
      bound->tune(start_.visited, places(start_));
    }
    return bound->estimate(state.visited, places(state));
  }

  template <typename Offer>
  void expand(const State& state, const Offer& offer) {
    if (state.trap == none) {
      for (std::uint32_t trap = 0; trap < traps_.size(); ++trap) {
        offer(State{state.visited, state.places, trap}, 0, first_estimates_[trap]);
      }
      return;
    }
    for (std::size_t walker = 0; walker < walkers_; ++walker) {
      for (NodeSet ends = measure(state, state.places[walker]); ends != 0; ends &= ends - 1) {
        State next = state;
        next.visited |= just(first_of(ends));
        next.places[walker] = static_cast<std::uint8_t>(first_of(ends));
        std::ranges::sort(std::span(next.places).first(walkers_));
        offer(next, steps_[first_of(ends)],
              is_goal(next) ? 0 : heuristic(next, search::Moves::fewest));
      }
    }
  }

  /// As far as the fatal step, since a way into one trap may lead through another.
  Route route_along(std::span<const State> path, Graph& graph) {
    Route route;
    auto walkers = start_.places;
    const auto is_trap = [&](const State& state) {
      const auto same_doors = [&](NodeSet trap) {
        return ((trap ^ state.visited) & level_.costly) == 0;
      };
      return std::ranges::any_of(traps_, same_doors);
    };
    for (std::size_t at = 1; !is_trap(path[at]); ++at) {
      const auto stays = [&](std::uint8_t place) {
        return std::ranges::count(places(path[at + 1]), place) ==
               std::ranges::count(places(path[at]), place);
      };
      std::uint8_t walker = 0;
      while (stays(walkers[walker])) ++walker;
      measure(path[at], walkers[walker]);
      std::vector<NodeId> way{first_of(path[at + 1].visited & ~path[at].visited)};  // backwards
      while (way.back() != walkers[walker]) way.push_back(came_from_[way.back()]);
      for (; way.size() > 1; way.pop_back()) {
        graph.trace(way.back(), way[way.size() - 2], walker, route);
      }
      walkers[walker] = static_cast<std::uint8_t>(way.back());
    }
    return route;
  }

 private:
  [[nodiscard]] TrapBound::Places places(const State& state) const {
    return std::span(state.places).first(walkers_);
  }

  /// Finds the ways from a walker's node to the next events, and returns those.
  NodeSet measure(const State& state, NodeId from) {
    const NodeSet open = traps_[state.trap] & ~level_.locked(state.visited);
    const NodeSet fresh = events_ & ~state.visited;
    NodeSet met = just(from);
    steps_[from] = 0;
    for (NodeSet waiting = met; waiting != 0;) {
      const NodeId node = first_of(waiting);
      waiting &= waiting - 1;
      for (const Edge& edge : graph_.out(node)) {
        const NodeSet next = just(edge.node) & open;
        const Cost steps = steps_[node] + edge.steps;
        if (next == 0 || ((met & next) != 0 && steps >= steps_[edge.node])) continue;
        steps_[edge.node] = steps;
        came_from_[edge.node] = node;
        met |= next;
        waiting |= next & ~fresh;
      }
    }
    return met & fresh;
  }

  const SmallLevel& level_;
  std::span<const NodeSet> traps_;
  const Graph& graph_;
  std::size_t walkers_;
  Budget& budget_;
  std::pmr::vector<std::optional<TrapBound>> bounds_;  // tuned when a trap's turn first comes
  std::pmr::vector<Cost> first_estimates_;
  NodeSet events_;  // where a first visit changes which doors open
  State start_;
  std::array<Cost, SmallLevel::max_nodes> steps_{};
  std::array<NodeId, SmallLevel::max_nodes> came_from_{};
};

}  // namespace

void search_traps(const SmallLevel& level, std::span<const NodeSet> traps, const Rules& rules,
                  Graph& graph, Budget& budget, SoftLock& result) {
  TrapProblem problem(level, traps, rules, budget);
  const TrapProblem::Cost known =
      result.route ? std::ssize(*result.route) : search::infinite<TrapProblem::Cost>;
  const auto outcome = search::AnytimeAStar(problem, known, budget).run();
  if (!outcome.path.empty()) result.route = problem.route_along(outcome.path, graph);
  if (!outcome.limit.empty()) throw Stopped(outcome.limit);
}

}  // namespace wend::analysis
