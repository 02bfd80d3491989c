// The best route that follows an order of keys.
//
// Some solvers list keys as they are picked up, and others as they are aimed for, so that a key
// which lay on the way comes later in the list. So the order is first taken strictly: no leg picks
// up another key. Only if no route does that may a leg pick up others in passing.
#include "maze/order.hpp"

#include "core/budget.hpp"
#include "core/text.hpp"
#include "maze/events/event_graph.hpp"
#include "maze/exhaustive/order.hpp"
#include "maze/key_names.hpp"
#include "maze/landmarks/order.hpp"
#include "maze/landmarks/search.hpp"
#include "maze/rules.hpp"
#include "maze/step_limit.hpp"

namespace wend {
namespace {

std::vector<OrderEntry> entries_of(const Maze& maze, const std::vector<std::string>& order) {
  std::vector<OrderEntry> entries;
  for (const std::string& name : order) {
    OrderEntry entry{name, keys_named(maze, name)};
    entry.count = 1 + std::ranges::count(entries, entry.keys, &OrderEntry::keys);
    if (entry.count > entry.keys.size()) {
      throw Error(concat("the order names key ", name, ' ', entry.count,
                         " times, but the maze has only ", entry.keys.size()));
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

const char* last_leg(Goal goal) {
  if (goal.exit) return "exit";
  if (goal.home) return "home";
  return goal.targets ? "targets" : "doors";
}

std::vector<OrderVerdict::Leg> legs_of(const Maze& maze, const std::vector<OrderEntry>& entries,
                                       const Route& route) {
  std::vector<OrderVerdict::Leg> legs;
  MazeWalk walk(maze);
  std::size_t leg_began = 0;
  const auto close_legs = [&] {
    const std::size_t met = entries_met(entries, [&](std::size_t key) { return walk.taken(key); });
    while (legs.size() < met) {
      legs.push_back({entries[legs.size()].name, walk.steps() - leg_began});
      leg_began = walk.steps();
    }
  };
  close_legs();
  for (const Step step : route) {
    const std::size_t keys_before = walk.order().size();
    if (const auto refusal = walk.take(step)) throw InternalError(*refusal);
    if (walk.order().size() > keys_before) close_legs();
  }
  if (leg_began < route.size()) {
    legs.push_back({last_leg(maze.goal), route.size() - leg_began});
  }
  return legs;
}

OrderVerdict follow_order(const Maze& maze, const std::vector<OrderEntry>& entries, Passing passing,
                          Budget& budget) {
  const MazeRules rules = rules_used(maze);
  if (landmarks::supported_rules.contains(rules)) {
    return landmarks::follow_order(maze, entries, passing, budget);
  }
  const Referee referee(maze);
  if (events::supported_rules.contains(rules)) {
    events::EventGraph graph(referee, budget);
    return exhaustive::follow_order(graph, entries, passing, budget);
  }
  exhaustive::PositionGraph graph(referee);
  return exhaustive::follow_order(graph, entries, passing, budget);
}

}  // namespace

OrderVerdict check_order(const Maze& maze, const std::vector<std::string>& order,
                         const Limits& limits) {
  validate(maze);
  const std::vector<OrderEntry> entries = entries_of(maze, order);
  Budget budget(limits);
  OrderVerdict verdict;
  try {
    std::optional<Maze> copy;
    const Maze& unlimited = maze.max_steps ? copy.emplace(without_step_limit(maze)) : maze;
    verdict = follow_order(unlimited, entries, Passing::refused, budget);
    if (verdict.status != Status::solved) {
      verdict = follow_order(unlimited, entries, Passing::allowed, budget);
    }
  } catch (const Stopped& stop) {
    verdict = {.reason = stop.what()};
  }
  if (maze.max_steps && verdict.route.size() > *maze.max_steps) {
    if (verdict.status == Status::solved) {
      verdict.status = Status::unsolvable;
      verdict.reason = concat("this order takes ", counted(verdict.route.size(), "step"),
                              ", and a route may have at most ", *maze.max_steps);
    }
    verdict.route.resize(*maze.max_steps);
  }
  verdict.legs = legs_of(maze, entries, verdict.route);
  return verdict;
}

}  // namespace wend
