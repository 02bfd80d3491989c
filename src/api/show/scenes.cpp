#include "api/show/scenes.hpp"

#include <algorithm>

#include "api/replayed.hpp"
#include "core/budget.hpp"
#include "maze/solve.hpp"
#include "town/solve.hpp"
#include "wend/explain.hpp"

namespace wend::api {
namespace {

using render::MazeScene;
using render::TownScene;

template <typename Scene>
Shown<Scene> as_checked(Scene scene, bool valid) {
  return {std::move(scene), valid ? Exit::ok : Exit::no, valid ? "valid" : "invalid"};
}

/// Adds what the engine knows to the referee's last word, which confirms its route.
void add_proof(render::Ending& ending, const Solution& solution) {
  if (solution.route && !ending.good) refuse_found_route(ending.words);
  if (solution.status == Status::solved) {
    ending.words += "; no route is shorter";
  } else if (solution.status == Status::unsolvable) {
    ending = {.words = "There is no route: " + solution.reason};
  } else if (solution.route) {
    ending.words += concat("; not proved the best, since ", solution.reason);
  } else {
    ending = {.words = concat("No route was found, since ", solution.reason)};
  }
}

template <typename Kind>
Solution solution_for(const Kind& puzzle, const Capacity& capacity, const Job& job) {
  return capacity.solution ? *capacity.solution : find_route(puzzle, job.limits);
}

Shown<MazeScene> with_best_route(const Maze& maze, const Solution& solution) {
  MazeScene scene(maze, solution.route.value_or(Route{}));
  add_proof(scene.history.ending, solution);
  if (solution.status == Status::unsolvable) scene.end_with_marks(scene.history.ending.words);
  return {std::move(scene), exit_of(solution.status), name_of(solution.status)};
}

Shown<MazeScene> with_softlock(const Maze& maze, const Limits& limits) {
  const SoftLock lock = find_softlock(maze, limits);
  MazeScene scene(maze, lock.route.value_or(Route{}));
  render::Ending& ending = scene.history.ending;
  if (ending.refusal) refuse_found_route(ending.words);
  if (!lock.route) {
    const bool none = lock.outcome == SoftLock::Outcome::none;
    ending = {none, concat(none ? "There is no soft-lock: " : "Soft-locks are not proved absent: ",
                           lock.reason)};
    return {std::move(scene), none ? Exit::ok : Exit::stopped, none ? "ok" : "stopped"};
  }
  const bool shortest = lock.outcome == SoftLock::Outcome::found;
  scene.end_with_marks(
      concat("Soft-lock", shortest ? "" : " (a shorter one may exist)", ": ", lock.reason));
  if (const std::size_t steps = lock.route->size(); steps > 0) {
    const Step fatal = lock.route->back();
    ending.fault = {scene.history.walkers[fatal.walker].at(steps - 1), fatal.direction};
  }
  return {std::move(scene), Exit::no, "flawed"};
}

Shown<MazeScene> with_walk(const Maze& maze, const std::optional<Route>& route,
                           const Capacity& capacity, const Job& job) {
  if (job.call.arguments.has("--softlock")) return with_softlock(maze, job.limits);
  if (!route) return with_best_route(maze, solution_for(maze, capacity, job));
  MazeScene scene(maze, *route);
  const bool valid = scene.history.ending.good;
  return as_checked(std::move(scene), valid);
}

/// Returns why there is no act 1, if there is none.
std::optional<std::string> add_search(MazeScene& scene, const Job& job, Budget& budget) {
  if (auto why = render::why_no_search(*scene.maze)) return why;
  Distances table = distances(*scene.maze, {}, budget.remaining());
  if (table.status != Status::solved) return table.reason;
  note_assumptions(table, job.report);
  try {
    scene.search = render::release_bots(*scene.maze, std::move(table), {&budget});
  } catch (const Stopped& stop) {
    return stop.what();
  }
  return std::nullopt;
}

/// Adds other solutions after the first, for as long as they come quickly and stay small.
/// Returns how many there are in all, if that is known.
std::optional<Number> add_other_routes(const Town& town, std::vector<Route>& routes, const Job& job,
                                       Limits limits) {
  constexpr std::size_t most_routes = 50;
  constexpr std::size_t most_steps = 20'000;
  limits.seconds = limits.seconds.value_or(3);
  Budget budget(limits);
  std::size_t steps = 0;
  const Listing listing = list_routes(
      town,
      [&](const Route& route, const Number& /*cost*/) {
        const auto longer = std::ranges::find_if(
            routes, [&](const Route& other) { return other.size() > route.size(); });
        if (route != routes.front()) routes.insert(longer, route);
        steps += route.size();
        return routes.size() < most_routes && steps < most_steps;
      },
      limits);

  if (listing.status == Status::stopped || steps >= most_steps) {
    job.report.note(
        concat("the page has ", counted(routes.size(), "solution"), ", and there may be more: ",
               steps < most_steps ? listing.reason
                                  : concat("the limit is ", most_steps, " steps in all")));
  }
  if (listing.status == Status::stopped) return std::nullopt;
  if (routes.size() < most_routes && steps < most_steps) return Number(std::ssize(routes));
  return count(town, budget.remaining()).total;
}

Shown<TownScene> with_own_route(const Town& town, const Route& route, const Limits& limits) {
  TownScene scene(town, {route});
  render::Ending& ending = scene.routes.front().history.ending;
  if (ending.good && is_extreme(town.target)) {
    const Solution best = solve(town, limits);
    if (const auto beaten = why_beaten(town, route, best)) {
      ending = {.words = *beaten};
    } else if (best.status != Status::solved) {
      ending = {.words =
                    concat("The route keeps the rules, but its cost is not proved the best, since ",
                           best.reason)};
      return {std::move(scene), Exit::stopped, "stopped"};
    }
  }
  const bool valid = ending.good;
  return as_checked(std::move(scene), valid);
}

}  // namespace

Shown<MazeScene> unsolved_scene(const Maze& maze) {
  MazeScene scene(maze, {});
  scene.history.ending = {};
  return {std::move(scene), Exit::ok, "ok"};
}

Shown<TownScene> unsolved_scene(const Town& town) {
  TownScene scene(town, {town.opening});
  scene.routes.front().history.ending = {};
  return {std::move(scene), Exit::ok, "ok"};
}

Shown<MazeScene> scene_of(const Maze& maze, const std::optional<Route>& route,
                          const Capacity& capacity, const Job& job) {
  Budget budget(job.limits);
  const auto act = job.call.arguments.whole("--act", 1, 2);
  if (act == 1) {
    MazeScene scene(maze, {});
    scene.shows_walk = false;
    scene.history.ending = {true, "Every way is measured"};
    if (const auto why = add_search(scene, job, budget)) {
      if (render::why_no_search(maze)) throw Error(*why);
      scene.shows_walk = true;
      scene.history.ending = {.words = concat("The ways were not measured, since ", *why)};
      return {std::move(scene), Exit::stopped, "stopped"};
    }
    return {std::move(scene), Exit::ok, "ok"};
  }
  Shown<MazeScene> shown = with_walk(maze, route, capacity, job);
  // Where the board changes, the ways between landmarks explain little of the route.
  const bool fixed_board = maze.crates.empty() && maze.pits.empty() && maze.fragile.empty() &&
                           maze.gates.empty() && maze.ice.empty() && maze.belts.empty() &&
                           maze.warps.empty();
  if (!act && capacity.two_acts && fixed_board && !route && !job.call.arguments.has("--softlock")) {
    if (const auto why = add_search(shown.scene, job, budget)) {
      job.report.note("act 1 is left out: " + *why);
    }
  }
  return shown;
}

Shown<TownScene> scene_of(const Town& town, const std::optional<Route>& route,
                          const Capacity& capacity, const Job& job) {
  for (const std::string_view option : {"--act", "--softlock"}) {
    if (job.call.arguments.has(option)) std::ignore = job.maze(option);
  }
  if (route) return with_own_route(town, *route, job.limits);
  Budget budget(job.limits);
  const Solution solution = solution_for(town, capacity, job);
  std::vector<Route> routes{solution.route.value_or(Route{})};
  const bool wants_others = capacity.several_routes && solution.status == Status::solved;
  auto solutions =
      wants_others ? add_other_routes(town, routes, job, budget.remaining()) : std::nullopt;
  TownScene scene(town, routes);
  scene.solutions = std::move(solutions);
  add_proof(scene.routes.front().history.ending, solution);
  return {std::move(scene), exit_of(solution.status), name_of(solution.status)};
}

}  // namespace wend::api
