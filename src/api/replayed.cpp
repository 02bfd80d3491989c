#include "api/replayed.hpp"

#include <algorithm>

#include "api/layout.hpp"
#include "core/arithmetic.hpp"
#include "core/compass.hpp"
#include "core/printable.hpp"
#include "core/replay.hpp"
#include "core/text.hpp"
#include "town/solve.hpp"

namespace wend::api {
namespace {

/// "0 →2 →4 ↓8": the cost before the first step, and after each that the rules allow.
/// It ends at the first of about 60 digits: to write out thousands of long ones would take minutes.
std::string running_cost(const Town& town, const Route& route) {
  constexpr std::size_t most_bits = 200;
  TownWalk walk(town);
  std::string text = to_string(walk.cost());
  for (const Step step : route) {
    if (walk.take(step)) break;
    if (bit_length(walk.cost()) + bit_length(walk.cost().denominator()) > most_bits) {
      return text + " ... (too long to list)";
    }
    text += concat(' ', arrow(step.direction), walk.cost());
  }
  return text;
}

std::size_t pushes_in(std::string_view lurd) {
  return static_cast<std::size_t>(
      std::ranges::count_if(lurd, [](char step) { return step < 'a'; }));
}

void walk_on(TownWalk& walk, const Route& route, std::size_t until) {
  while (walk.steps() < until) {
    if (const auto refusal = walk.take(route[walk.steps()])) refuse_found_route(*refusal);
  }
}

}  // namespace

void Replayed::add_outcome(Json& object) const {
  if (cost) {
    object.add("cost", to_string(*cost));
  } else {
    object.add("order", order);
  }
  if (lurd) object.add("lurd", *lurd).add("pushes", pushes_in(*lurd));
}

Replayed replayed(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  Replayed seen{.verdict = walk.follow(route), .route = to_string(route, maze.starts.size())};
  if (!maze.crates.empty() && maze.starts.size() == 1) {
    seen.lurd = to_lurd(maze, route).substr(0, seen.verdict.steps);
  }
  seen.order.reserve(walk.order().size());
  for (const std::size_t key : walk.order()) seen.order.push_back(maze.keys[key].name);
  return seen;
}

Replayed replayed(const Town& town, const Route& route) {
  TownWalk walk(town);
  return {.verdict = replay(walk, route), .route = to_string(route), .cost = walk.cost()};
}

std::string details(const Puzzle& puzzle, const Route& route, const Replayed& seen,
                    const Host& host) {
  std::string text;
  if (const Town* town = std::get_if<Town>(&puzzle)) {
    text = wrapped("cost   ", running_cost(*town, route), host.display.columns - 1);
  } else if (!seen.order.empty()) {
    text = concat("keys   ", printable(join(seen.order, ",")), '\n');
  }
  // The route stays on one line, so that it can be copied.
  if (!seen.route.empty()) text += concat("route  ", seen.route, '\n');
  if (const std::size_t pushes = pushes_in(seen.lurd.value_or("")); pushes > 0) {
    text += concat("lurd   ", *seen.lurd, "\npushes ", pushes, '\n');
  }
  const std::string picture = host.sketch(puzzle, route, host.display);
  return picture.empty() ? text : concat(text, '\n', picture);
}

std::optional<std::string> why_beaten(const Town& town, const Route& route, const Solution& best) {
  const TownWalk walk = confirm(town, route);
  const Verdict verdict = compare_with_best(town, walk, best);
  if (verdict.valid || verdict.stopped) return std::nullopt;
  return concat("The cost is ", walk.cost(), ", but another route costs ",
                town.target.kind == Target::Kind::min ? "less" : "more");
}

void StreamReferee::confirm(const Route& route, const Number& cost) {
  constexpr std::size_t margin = 8;  // so that the kept position serves the next routes too
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(route, previous_).in1 - route.begin());
  if (same < shared_.steps()) shared_ = start_;
  walk_on(shared_, route, same - std::min(same, margin));
  walk_ = shared_;
  walk_on(walk_, route, route.size());
  if (!walk_.goal_met()) refuse_found_route(walk_.missing());
  if (walk_.cost() != cost) refuse_found_route(concat("it costs ", walk_.cost(), ", not ", cost));
  previous_ = route;
}

}  // namespace wend::api
