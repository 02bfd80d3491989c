#include "cli/replayed.hpp"

#include <algorithm>

#include "cli/sketch.hpp"
#include "cli/terminal.hpp"
#include "core/compass.hpp"
#include "core/printable.hpp"
#include "core/replay.hpp"
#include "core/text.hpp"

namespace wend::cli {
namespace {

/// "0 →2 →4 ↓8": the cost before the first step, and after each that the rules allow.
std::string running_cost(const Town& town, const Route& route) {
  TownWalk walk(town);
  std::string text = to_string(walk.cost());
  for (const Step step : route) {
    if (walk.take(step)) break;
    text += concat(' ', arrow(step.direction), walk.cost());
  }
  return text;
}

/// The route stays on one line, so that it can be copied.
std::string route_and_sketch(const Replayed& seen, const std::string& picture) {
  return concat(seen.route.empty() ? "" : concat("route  ", seen.route, '\n'),
                picture.empty() ? "" : "\n", picture);
}

void walk_on(TownWalk& walk, const Route& route, std::size_t until) {
  while (walk.steps() < until) {
    if (const auto refusal = walk.take(route[walk.steps()])) throw EngineFault(*refusal);
  }
}

}  // namespace

void Replayed::add_outcome(Json& object) const {
  if (cost) {
    object.add("cost", to_string(*cost));
  } else {
    object.add("order", order);
  }
}

Replayed replayed(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  Replayed seen{.verdict = replay(walk, route), .route = to_string(route, maze.starts.size())};
  seen.order.reserve(walk.order().size());
  for (const std::size_t key : walk.order()) seen.order.push_back(maze.keys[key].name);
  return seen;
}

Replayed replayed(const Town& town, const Route& route) {
  TownWalk walk(town);
  return {.verdict = replay(walk, route), .route = to_string(route), .cost = walk.cost()};
}

std::string details(const Maze& maze, const Route& route, const Replayed& seen) {
  const std::string keys = printable(join(seen.order, ","));
  return concat(keys.empty() ? "" : concat("keys   ", keys, '\n'),
                route_and_sketch(seen, sketch(maze, route)));
}

std::string details(const Town& town, const Route& route, const Replayed& seen) {
  return wrapped("cost   ", running_cost(town, route), columns() - 1) +
         route_and_sketch(seen, sketch(town, route));
}

void StreamReferee::confirm(const Route& route, const Number& cost) {
  constexpr std::size_t margin = 8;  // so that the kept position serves the next routes too
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(route, previous_).in1 - route.begin());
  if (same < shared_.steps()) shared_ = start_;
  walk_on(shared_, route, same - std::min(same, margin));
  walk_ = shared_;
  walk_on(walk_, route, route.size());
  if (!walk_.goal_met()) throw EngineFault(walk_.missing());
  if (walk_.cost() != cost) throw EngineFault(concat("it costs ", walk_.cost(), ", not ", cost));
  previous_ = route;
}

}  // namespace wend::cli
