#include "render/scene.hpp"

#include <cmath>

#include "core/text.hpp"

namespace wend::render {
namespace {

Place place_of_walker(const MazeWalk& walk, std::size_t walker) { return walk.walkers()[walker]; }
Place place_of_walker(const TownWalk& walk, std::size_t /*walker*/) { return walk.place(); }

Ending broken_by(Step step, const History& history, const std::string& refusal) {
  Ending ending{.words = concat("Step ", history.steps() + 1, " breaks a rule: ", refusal),
                .refusal = refusal};
  if (step.walker < history.walkers.size()) {
    ending.fault = {history.walkers[step.walker].at(history.steps()), step.direction};
  }
  return ending;
}

/// Walks the route with either referee, and lets `observe` look at it after each step.
template <typename Walk, typename Observer>
History record_history(Walk& walk, std::size_t walkers, const Route& route, Observer observe) {
  History history;
  for (std::size_t walker = 0; walker < walkers; ++walker) {
    history.walkers.emplace_back(place_of_walker(walk, walker));
  }
  observe();
  for (const Step step : route) {
    if (const auto refusal = walk.take(step)) {
      history.ending = broken_by(step, history, *refusal);
      return history;
    }
    Timeline<Place>& places = history.walkers[step.walker];
    history.moves.push_back({step, places.at(history.steps()), place_of_walker(walk, step.walker)});
    places.record(history.steps(), history.moves.back().to);
    observe();
  }
  history.ending.good = walk.goal_met();
  history.ending.words = history.ending.good
                             ? concat("The goal is met in ", counted(history.steps(), "step"))
                             : concat("The route ends short of the goal: ", walk.missing());
  return history;
}

void note_open_doors(MazeScene& scene, const MazeWalk& walk) {
  const Maze& maze = *scene.maze;
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    // A key that is spent may yet go to another door, so its doors are shown shut until then.
    const bool open =
        maze.kinds[maze.doors[door].kind].spent ? walk.stepped_on(door) : walk.passable(door);
    if (open) scene.opened_at[door] = std::min(scene.opened_at[door], walk.steps());
  }
}

void note_changes(MazeScene& scene, const MazeWalk& walk) {
  bool changed = walk.steps() == 0;
  while (scene.order.size() < walk.order().size()) {
    scene.order.push_back(walk.order()[scene.order.size()]);
    scene.taken_at[scene.order.back()] = walk.steps();
    changed = true;
  }
  for (std::size_t kind = 0; kind < scene.held.size(); ++kind) {
    if (scene.held[kind].changes().back().second == walk.held(kind)) continue;
    scene.held[kind].record(walk.steps(), walk.held(kind));
    changed = true;
  }
  if (changed) note_open_doors(scene, walk);
}

}  // namespace

double ActLength::seconds() const {
  const double pace = act == Act::walk ? 0.6 : 0.5;
  return std::clamp(pace * std::pow(static_cast<double>(steps), 0.6), 1.0,
                    act == Act::walk ? 30.0 : 16.0);
}

double ActLength::time_at(double share) const {
  return static_cast<double>(steps) * std::pow(std::min(share, 1.0), easing());
}

double ActLength::share_at(double time) const {
  return steps == 0 ? 1 : std::pow(time / static_cast<double>(steps), 1 / easing());
}

MazeScene::MazeScene(const Maze& puzzle, const Route& route)
    : maze(&puzzle), taken_at(puzzle.keys.size(), never), opened_at(puzzle.doors.size(), never) {
  MazeWalk walk(puzzle);
  for (std::size_t kind = 0; kind < puzzle.kinds.size(); ++kind) held.emplace_back(walk.held(kind));
  history = record_history(walk, puzzle.starts.size(), route, [&] { note_changes(*this, walk); });
}

std::vector<ActLength> MazeScene::acts() const {
  std::vector<ActLength> acts;
  if (search) acts.push_back({Act::search, search->length});
  if (shows_walk) acts.push_back({Act::walk, history.steps()});
  return acts;
}

TownScene::TownScene(const Town& puzzle, const std::vector<Route>& given) : town(&puzzle) {
  for (const Route& route : given) {
    TownWalk walk(puzzle);
    TownRoute& seen = routes.emplace_back();
    seen.history = record_history(walk, 1, route, [&] { seen.costs.push_back(walk.cost()); });
    Ending& ending = seen.history.ending;
    if (ending.good) ending.words += concat(", at a cost of ", walk.cost());
  }
}

std::vector<ActLength> TownScene::acts() const {
  return {{Act::walk, routes.front().history.steps()}};
}

}  // namespace wend::render
