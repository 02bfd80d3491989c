// A key may be picked up in passing if it lies on a shortest way to the leg's own: through the
// doors that are open, or, if there is none yet, through all doors. A walker that takes a key in
// passing has to go on to the one it was aiming for.
#include "maze/landmarks/order.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "maze/landmarks/rules.hpp"
#include "maze/landmarks/successors.hpp"
#include "maze/names.hpp"
#include "maze/tiles.hpp"
#include "wend/maze.hpp"

namespace wend::landmarks {
namespace {

/// What a leg can aim for.
struct Target {
  std::string name;
  std::vector<NodeId> nodes;
  std::uint32_t bit = none;  // none: an exit
};

/// Its states have one more word than those of the rules: `none`, or the walker that is bound to
/// go on and its target.
class OrderSearch {
 public:
  OrderSearch(const Maze& maze, const std::vector<OrderEntry>& entries, Passing passing,
              Budget& budget)
      : maze_(maze),
        entries_(entries),
        passing_(passing),
        budget_(budget),
        graph_(maze, budget),
        rules_(maze, graph_, Rules::Merging::off),
        successors_(rules_, budget),
        tree_(budget, rules_.start().size() + 1) {
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      const Key& it = maze.keys[key];
      targets_.push_back({describe(it), graph_.at(cells_of(maze, it)), rules_.key_bit(key)});
    }
    for (std::size_t door = 0; maze.goal.doors && door < maze.doors.size(); ++door) {
      const Door& it = maze.doors[door];
      targets_.push_back(
          {describe(it), graph_.at(cells_of(maze, it.cells)), rules_.door_bit(door)});
    }
    if (maze.goal.exit) targets_.push_back({"the exit", graph_.at(cells_of(maze, maze.exits))});
  }

  /// Fills in all but the legs.
  void run(OrderVerdict& verdict) {
    State start = rules_.start();
    start.push_back(none);
    tree_.offer(start, 0, 0);
    StateId farthest = 0;
    bool won = false;
    for (auto node = tree_.pop(); node && !won; node = tree_.pop()) {
      budget_.check({.phase = "order", .states = tree_.size(), .lower_bound = node->steps});
      const StateView state = tree_.state(node->id);
      won = rules_.goal_met(state) && met(state) == entries_.size();
      if (won || met(state) > met(tree_.state(farthest))) farthest = node->id;
      if (!rules_.goal_met(state)) expand(*node);
    }
    verdict.route = successors_.route_along(tree_.path_to(farthest), graph_);
    if (!won) verdict.reason = obstacle(tree_.state(farthest), verdict.route);
    verdict.status = won ? Status::solved : Status::unsolvable;
  }

 private:
  [[nodiscard]] std::size_t met(StateView state) const {
    return entries_met(entries_, [&](std::size_t key) { return rules_.taken(state, key); });
  }

  /// Indices into `targets_`: the copies of the next key, or after the last what the goal lacks.
  [[nodiscard]] std::vector<std::size_t> next_targets(StateView state) const {
    const auto done = [&](std::size_t target) {
      return targets_[target].bit != none && Rules::has(state, targets_[target].bit);
    };
    std::vector<std::size_t> targets;
    if (const std::size_t next = met(state); next < entries_.size()) {
      targets = entries_[next].keys;
    } else {
      for (std::size_t target = maze_.keys.size(); target < targets_.size(); ++target)
        targets.push_back(target);
    }
    std::erase_if(targets, done);
    if (targets.size() > 1 && targets_[targets.back()].bit == none)
      targets.pop_back();  // doors come first
    return targets;
  }

  void expand(const SearchTree::Node& parent) {
    const StateView state = tree_.state(parent.id);
    const bool bound = state.back() != none;
    const std::vector<std::size_t> targets =
        bound ? std::vector<std::size_t>{state.back() / Maze::max_walkers} : next_targets(state);
    const auto offer = [&](const Move& move, Word binding) {
      State next(state.begin(), state.end());
      rules_.enter(next, move.walker, move.to);
      next.back() = binding;
      const Cost steps = add_steps(parent.steps, move.steps);
      tree_.offer(next, steps, steps, parent.id);
    };
    std::vector<Move> in_passing;
    for (const Move& move : successors_.moves(state)) {
      if (bound && move.walker != state.back() % Maze::max_walkers) continue;
      const bool arrives = std::ranges::any_of(targets, [&](std::size_t target) {
        return std::ranges::find(targets_[target].nodes, move.to) != targets_[target].nodes.end();
      });
      const bool picks_up = !std::ranges::all_of(
          graph_[move.to].keys(), [&](std::size_t key) { return rules_.taken(state, key); });
      if (picks_up && passing_ == Passing::refused && met(state) == entries_.size()) continue;
      if (arrives || (!bound && !picks_up)) {
        offer(move, none);
      } else {
        in_passing.push_back(move);
      }
    }
    if (in_passing.empty() || passing_ == Passing::refused) return;
    std::vector<bool> open(graph_.size());
    for (NodeId node = 0; node < graph_.size(); ++node) {
      open[node] = rules_.entry(state, node) != Entry::locked;
    }
    for (const std::size_t target : targets) {
      const auto now = graph_.steps_to(targets_[target].nodes, open);
      const auto ever = graph_.steps_to(targets_[target].nodes);
      for (const Move& move : in_passing) {
        const NodeId from = state[move.walker];
        const auto& steps = now[from] != never ? now : ever;
        if (steps[move.to] == never || move.steps + steps[move.to] != steps[from]) continue;
        offer(move, static_cast<Word>(target * Maze::max_walkers + move.walker));
      }
    }
  }

  std::string obstacle(StateView state, const Route& route) {
    const std::size_t leg = met(state);
    const auto taken = [&](std::size_t key) { return rules_.taken(state, key); };
    bool keys_left = false;
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) keys_left |= !taken(key);
    if (leg == entries_.size() && maze_.goal.keys && keys_left) {
      return "the order ends too soon; " + check(maze_, route).reason;
    }
    std::string last;
    for (const std::size_t target : next_targets(state)) {
      const auto block = first_block(state, targets_[target]);
      last = concat("leg ", leg + 1, ", to ", targets_[target].name, ", ",
                    block.value_or("is blocked: too few keys are left for all that remains"));
      if (block && !block->ends_with(no_way)) break;
    }
    return last;
  }

  /// Follows the shortest way there with all doors open, as far as the rules allow.
  std::optional<std::string> first_block(StateView from, const Target& target) {
    const auto steps = graph_.steps_to(target.nodes);
    const auto walkers = from.first(rules_.walkers());
    const auto walker = static_cast<std::size_t>(
        std::ranges::min_element(walkers, {}, [&](Word node) { return steps[node]; }) -
        walkers.begin());
    if (rules_.goal_met(from)) return "comes too late: the goal is met, and play ends, before it";
    if (steps[from[walker]] == never) return concat("is blocked: ", no_way);
    for (State state(from.begin(), from.end()); steps[state[walker]] > 0;) {
      const NodeId here = state[walker];
      if (rules_.goal_met(state)) {
        return concat("is cut short: the goal is met at ", place_of(maze_, graph_[here].cell));
      }
      const NodeId next = std::ranges::find_if(graph_.out(here), [&](const Edge& edge) {
                            return edge.steps + steps[edge.node] == steps[here];
                          })->node;
      if (rules_.entry(state, next) == Entry::locked) {
        return "is blocked by " + describe(maze_.doors[graph_[next].door]);
      }
      rules_.enter(state, walker, next);
    }
    return std::nullopt;
  }

  static constexpr std::string_view no_way = "no way leads there";

  const Maze& maze_;
  const std::vector<OrderEntry>& entries_;
  Passing passing_;
  Budget& budget_;
  Graph graph_;
  Rules rules_;
  Successors successors_;
  SearchTree tree_;
  std::vector<Target> targets_;
};

}  // namespace

OrderVerdict follow_order(const Maze& maze, const std::vector<OrderEntry>& entries, Passing passing,
                          Budget& budget) {
  OrderVerdict verdict;
  OrderSearch(maze, entries, passing, budget).run(verdict);
  return verdict;
}

}  // namespace wend::landmarks
