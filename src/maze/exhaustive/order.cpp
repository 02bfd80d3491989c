// Uniform-cost search over the edges that pick up no key, or the next one of the order. Where keys
// may be taken in passing, each leg may also be any shortest way to its key, found by a search of
// its own.
#include "maze/exhaustive/order.hpp"

#include <map>
#include <optional>

#include "core/text.hpp"
#include "maze/names.hpp"
#include "maze/verdicts.hpp"

namespace wend::exhaustive {
namespace {

class OrderSearch {
 public:
  OrderSearch(PositionGraph& graph, const std::vector<OrderEntry>& entries, Budget& budget)
      : graph_(graph),
        referee_(graph.referee()),
        entries_(entries),
        budget_(budget),
        tree_(budget, referee_.start().size()) {}

  OrderVerdict run(Passing passing) {
    tree_.offer(referee_.start(), 0, 0);
    search::StateId farthest = 0;
    while (const auto node = tree_.pop()) {
      budget_.check({.phase = "order", .states = tree_.size(), .lower_bound = node->steps});
      const PositionView position = tree_.state(node->id);
      if (progress(position) > entries_.size()) return {Status::solved, route_to(node->id)};
      if (progress(position) > progress(tree_.state(farthest))) farthest = node->id;
      if (referee_.goal_met(position)) continue;
      expand_strictly(*node);
      const bool begins_leg =
          node->id == 0 || progress(position) > progress(tree_.state(tree_.parent(node->id)));
      if (passing == Passing::allowed && begins_leg) add_shortest_legs(*node);
    }
    return {Status::unsolvable, route_to(farthest), {}, obstacle(tree_.state(farthest))};
  }

 private:
  /// The entries that are met, and one more if the goal is met as well.
  [[nodiscard]] std::size_t progress(PositionView position) const {
    const std::size_t met =
        entries_met(entries_, [&](std::size_t key) { return referee_.taken(position, key); });
    return met == entries_.size() && referee_.goal_met(position) ? met + 1 : met;
  }

  [[nodiscard]] bool same_keys(PositionView a, PositionView b) const {
    for (std::size_t key = 0; key < referee_.maze().keys.size(); ++key) {
      if (referee_.taken(a, key) != referee_.taken(b, key)) return false;
    }
    return true;
  }

  search::StateId offer(const Tree::Node& from, PositionView next, Cost steps) {
    const search::StateId id = tree_.reach(next, from.steps + steps, from.id);
    if (id == search::no_state) return id;
    tree_.push({from.steps + steps, from.steps + steps, id});
    legs_.erase(id);
    return id;
  }

  void expand_strictly(const Tree::Node& node) {
    const PositionView position = tree_.state(node.id);
    const std::size_t before = progress(position);
    graph_.expand(position, [&](const Position& next, Cost steps) {
      if (same_keys(position, next) || (before < entries_.size() && progress(next) > before)) {
        offer(node, next, steps);
      }
    });
  }

  void add_shortest_legs(const Tree::Node& from) {
    const std::size_t before = progress(tree_.state(from.id));
    Tree leg(budget_, referee_.start().size());
    leg.offer(tree_.state(from.id), 0, 0);
    std::optional<Cost> shortest;
    for (auto node = leg.pop(); node && node->steps <= shortest.value_or(node->steps);
         node = leg.pop()) {
      budget_.check();
      const PositionView position = leg.state(node->id);
      if (progress(position) > before) {
        shortest = node->steps;
        const search::StateId id = offer(from, position, node->steps);
        if (id != search::no_state) legs_[id] = graph_.route_along(leg.path_to(node->id));
      } else if (!referee_.goal_met(position)) {
        graph_.expand(position, [&](const Position& next, Cost steps) {
          leg.offer(next, node->steps + steps, node->steps + steps, node->id);
        });
      }
    }
  }

  Route route_to(search::StateId last) {
    std::vector<search::StateId> line;
    for (search::StateId id = last; id != 0; id = tree_.parent(id)) line.push_back(id);
    Route route;
    for (; !line.empty(); line.pop_back()) {
      if (const auto leg = legs_.find(line.back()); leg != legs_.end()) {
        route.insert(route.end(), leg->second.begin(), leg->second.end());
      } else {
        graph_.trace(tree_.state(tree_.parent(line.back())), tree_.state(line.back()), route);
      }
    }
    return route;
  }

  [[nodiscard]] std::string obstacle(PositionView position) const {
    const std::size_t leg = progress(position);
    if (leg == entries_.size()) {
      return "the order ends too soon, or where the goal is lost; " +
             what_is_missing(referee_, position);
    }
    const std::size_t key = *std::ranges::find_if(
        entries_[leg].keys, [&](std::size_t copy) { return !referee_.taken(position, copy); });
    return concat("leg ", leg + 1, ", to ", describe(referee_.maze().keys[key]),
                  referee_.goal_met(position)
                      ? ", comes too late: the goal is met, and play ends, before it"
                      : ", is blocked: no way that keeps to the order leads there");
  }

  PositionGraph& graph_;
  const Referee& referee_;
  const std::vector<OrderEntry>& entries_;
  Budget& budget_;
  Tree tree_;
  std::map<search::StateId, Route> legs_;  // of the states whose best way ends in a whole leg
};

}  // namespace

OrderVerdict follow_order(PositionGraph& graph, const std::vector<OrderEntry>& entries,
                          Passing passing, Budget& budget) {
  return OrderSearch(graph, entries, budget).run(passing);
}

}  // namespace wend::exhaustive
