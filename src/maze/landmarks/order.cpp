// The best route that follows an order of keys.
//
// Some solvers list keys as they are picked up, and others as they are aimed for, so that a key
// which lay on the way comes later in the list. So the order is first taken strictly: no leg picks
// up another key. Only if no route does that may a leg pick up others that lie on a shortest way to
// its own: through the doors that are open, or, if there is none yet, through all doors. A walker
// that takes a key in passing has to go on to the one it was aiming for.
#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "maze/landmarks/key_names.hpp"
#include "maze/landmarks/mover.hpp"
#include "maze/landmarks/tables.hpp"
#include "maze/names.hpp"
#include "maze/tiles.hpp"
#include "wend/maze.hpp"

namespace wend {
namespace level {
namespace {

/// An entry of the order: it is met once `count` of the keys of that name are taken.
struct Wish {
  std::string name;
  std::vector<std::size_t> keys;
  std::size_t count = 0;
};

std::vector<Wish> wishes_of(const Maze& maze, const std::vector<std::string>& order) {
  std::vector<Wish> wishes;
  for (const std::string& name : order) {
    Wish wish{name, keys_named(maze, name)};
    wish.count = 1 + std::ranges::count(wishes, wish.keys, &Wish::keys);
    if (wish.count > wish.keys.size()) {
      throw Error(concat("the order names key ", name, ' ', wish.count,
                         " times, but the maze has only ", wish.keys.size()));
    }
    wishes.push_back(std::move(wish));
  }
  return wishes;
}

/// How many wishes are met, from the first on.
template <typename Taken>
std::size_t wishes_met(const std::vector<Wish>& wishes, Taken taken) {
  const auto open = std::ranges::find_if(wishes, [&](const Wish& wish) {
    return std::cmp_less(std::ranges::count_if(wish.keys, taken), wish.count);
  });
  return open - wishes.begin();
}

/// What a leg can aim for.
struct Aim {
  std::string name;
  std::vector<NodeId> nodes;
  std::uint32_t bit = none;  // none: an exit
};

enum class Passing : std::uint8_t { refused, allowed };

/// Its states have one more word than those of the rules: `none`, or the walker that is bound to
/// go on and its aim.
class OrderSearch {
 public:
  OrderSearch(const Maze& maze, const std::vector<Wish>& wishes, Passing passing, Budget& budget)
      : maze_(maze),
        wishes_(wishes),
        passing_(passing),
        budget_(budget),
        graph_(maze, budget),
        rules_(maze, graph_, Rules::Merging::off),
        mover_(rules_, budget),
        frontier_(rules_.start().size() + 1, budget) {
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      const Key& it = maze.keys[key];
      aims_.push_back({describe(it), graph_.at(cells_of(maze, it)), rules_.key_bit(key)});
    }
    for (std::size_t door = 0; maze.goal.doors && door < maze.doors.size(); ++door) {
      const Door& it = maze.doors[door];
      aims_.push_back({describe(it), graph_.at(cells_of(maze, it.cells)), rules_.door_bit(door)});
    }
    if (maze.goal.exit) aims_.push_back({"the exit", graph_.at(cells_of(maze, maze.exits))});
  }

  /// Fills in all but the legs.
  void run(OrderVerdict& verdict) {
    State start = rules_.start();
    start.push_back(none);
    frontier_.offer(start, 0, 0, none);
    StateId farthest = 0;
    bool won = false;
    for (auto ticket = frontier_.pop(); ticket && !won; ticket = frontier_.pop()) {
      budget_.check({.phase = "order", .states = frontier_.size(), .lower_bound = ticket->steps});
      const StateView state = frontier_.state(ticket->id);
      won = rules_.goal_met(state) && met(state) == wishes_.size();
      if (won || met(state) > met(frontier_.state(farthest))) farthest = ticket->id;
      if (!rules_.goal_met(state)) expand(*ticket);
    }
    verdict.route = mover_.route_along(frontier_.line_to(farthest), graph_);
    if (!won) verdict.reason = obstacle(frontier_.state(farthest), verdict.route);
    verdict.status = won ? Status::solved : Status::unsolvable;
  }

 private:
  [[nodiscard]] std::size_t met(StateView state) const {
    return wishes_met(wishes_, [&](std::size_t key) { return rules_.taken(state, key); });
  }

  /// Indices into `aims_`: the copies of the next key, or after the last what the goal lacks.
  [[nodiscard]] std::vector<std::size_t> next_aims(StateView state) const {
    const auto done = [&](std::size_t aim) {
      return aims_[aim].bit != none && Rules::has(state, aims_[aim].bit);
    };
    std::vector<std::size_t> aims;
    if (const std::size_t next = met(state); next < wishes_.size()) {
      aims = wishes_[next].keys;
    } else {
      for (std::size_t aim = maze_.keys.size(); aim < aims_.size(); ++aim) aims.push_back(aim);
    }
    std::erase_if(aims, done);
    if (aims.size() > 1 && aims_[aims.back()].bit == none) aims.pop_back();  // doors come first
    return aims;
  }

  void expand(const Frontier::Ticket& ticket) {
    const StateView state = frontier_.state(ticket.id);
    const bool bound = state.back() != none;
    const std::vector<std::size_t> aims =
        bound ? std::vector<std::size_t>{state.back() / Maze::max_walkers} : next_aims(state);
    const auto offer = [&](const Move& move, Word binding) {
      State next(state.begin(), state.end());
      rules_.enter(next, move.walker, move.to);
      next.back() = binding;
      const Cost steps = add_steps(ticket.steps, move.steps);
      frontier_.offer(next, steps, steps, ticket.id);
    };
    std::vector<Move> in_passing;
    for (const Move& move : mover_.moves(state)) {
      if (bound && move.walker != state.back() % Maze::max_walkers) continue;
      const bool arrives = std::ranges::any_of(aims, [&](std::size_t aim) {
        return std::ranges::find(aims_[aim].nodes, move.to) != aims_[aim].nodes.end();
      });
      const bool picks_up = !std::ranges::all_of(
          graph_[move.to].keys(), [&](std::size_t key) { return rules_.taken(state, key); });
      if (picks_up && passing_ == Passing::refused && met(state) == wishes_.size()) continue;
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
    for (const std::size_t aim : aims) {
      const auto now = graph_.steps_to(aims_[aim].nodes, open);
      const auto ever = graph_.steps_to(aims_[aim].nodes);
      for (const Move& move : in_passing) {
        const NodeId from = state[move.walker];
        const auto& steps = now[from] != never ? now : ever;
        if (steps[move.to] == never || move.steps + steps[move.to] != steps[from]) continue;
        offer(move, static_cast<Word>(aim * Maze::max_walkers + move.walker));
      }
    }
  }

  std::string obstacle(StateView state, const Route& route) {
    const std::size_t leg = met(state);
    const auto taken = [&](std::size_t key) { return rules_.taken(state, key); };
    bool keys_left = false;
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) keys_left |= !taken(key);
    if (leg == wishes_.size() && maze_.goal.keys && keys_left) {
      return "the order ends too soon; " + check(maze_, route).reason;
    }
    std::string last;
    for (const std::size_t aim : next_aims(state)) {
      const auto block = first_block(state, aims_[aim]);
      last = concat("leg ", leg + 1, ", to ", aims_[aim].name, ", ",
                    block.value_or("is blocked: too few keys are left for all that remains"));
      if (block && !block->ends_with(no_way)) break;
    }
    return last;
  }

  /// Follows the shortest way there with all doors open, as far as the rules allow.
  std::optional<std::string> first_block(StateView from, const Aim& aim) {
    const auto steps = graph_.steps_to(aim.nodes);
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
  const std::vector<Wish>& wishes_;
  Passing passing_;
  Budget& budget_;
  Graph graph_;
  Rules rules_;
  Mover mover_;
  Frontier frontier_;
  std::vector<Aim> aims_;
};

std::vector<OrderVerdict::Leg> legs_of(const Maze& maze, const std::vector<Wish>& wishes,
                                       const Route& route) {
  std::vector<OrderVerdict::Leg> legs;
  MazeWalk walk(maze);
  std::size_t leg_began = 0;
  const auto close_legs = [&] {
    const std::size_t met = wishes_met(wishes, [&](std::size_t key) { return walk.taken(key); });
    while (legs.size() < met) {
      legs.push_back({wishes[legs.size()].name, walk.steps() - leg_began});
      leg_began = walk.steps();
    }
  };
  close_legs();
  for (const Step step : route) {
    const std::size_t keys_before = walk.order().size();
    if (const auto refusal = walk.take(step)) throw std::logic_error(*refusal);
    if (walk.order().size() > keys_before) close_legs();
  }
  if (leg_began < route.size()) {
    legs.push_back({maze.goal.exit ? "exit" : "doors", route.size() - leg_began});
  }
  return legs;
}

}  // namespace
}  // namespace level

OrderVerdict check_order(const Maze& maze, const std::vector<std::string>& order,
                         const Limits& limits) {
  validate(maze);
  const std::vector<level::Wish> wishes = level::wishes_of(maze, order);
  Budget budget(limits);
  OrderVerdict verdict;
  try {
    for (const auto passing : {level::Passing::refused, level::Passing::allowed}) {
      verdict = {};
      level::OrderSearch(maze, wishes, passing, budget).run(verdict);
      if (verdict.status == Status::solved) break;
    }
  } catch (const Stopped& stop) {
    verdict.reason = stop.what();
  }
  verdict.legs = level::legs_of(maze, wishes, verdict.route);
  return verdict;
}

}  // namespace wend
