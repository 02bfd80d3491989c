#include "wend/game.hpp"

#include <algorithm>
#include <utility>

#include "api/replayed.hpp"
#include "core/replay.hpp"
#include "core/text.hpp"
#include "maze/goal_words.hpp"
#include "town/solve.hpp"

namespace wend::api {
namespace {

using Tone = Game::Message::Tone;

std::variant<MazeWalk, TownWalk> position_after(const Puzzle& puzzle, const Route& route) {
  const auto after = [&](auto walk) {
    replay(walk, route);
    return walk;
  };
  if (const Maze* maze = std::get_if<Maze>(&puzzle)) return after(MazeWalk(*maze));
  return after(TownWalk(std::get<Town>(puzzle)));
}

std::string task_of(const Maze& maze) { return goal_in_words(maze, " (>)"); }

std::string task_of(const Town& town) {
  return concat("reach the temple at the target cost, and ",
                town.revisit ? "use no street" : "enter no crossing", " twice");
}

/// For a pilgrim who is at the temple with the wrong cost.
std::string debt_words(const Town& town, const Number& cost) {
  std::string words = concat("At the temple you owe ", cost, ", and the target is ", town.target);
  if (const Number& wanted = town.target.value; town.target.kind == Target::Kind::equal) {
    words += cost > wanted ? concat(": ", cost - wanted, " too much")
                           : concat(": ", wanted - cost, " too little");
  }
  return words + (town.revisit ? ". Walk on, or undo" : ". Undo or restart");
}

std::string hint_words(const Solution& rest, std::size_t walkers) {
  const Route& route = *rest.route;
  const Step step = route.front();
  const auto run = std::ranges::find_if(route, [&](Step other) { return other != step; });
  return concat("Hint: ", walkers > 1 ? concat("walker ", step.walker + 1, " goes ") : "go ",
                counted(run - route.begin(), "step"), ' ', step.direction, ". The goal is ",
                rest.status == Status::solved ? "" : "at most ", counted(route.size(), "step"),
                " away");
}

std::string comparison(std::size_t steps, const Solution& best) {
  if (best.status != Status::solved) {
    return concat("The best is not proved, but has at least ", counted(best.lower_bound, "step"));
  }
  const std::size_t fewest = best.route->size();
  if (steps <= fewest) return concat("The best is ", fewest, " too: no route is shorter");
  return concat("The best is ", fewest, ", which is ", steps - fewest, " fewer");
}

}  // namespace

Game::Game(Puzzle puzzle, Limits limits)
    : puzzle_(std::make_shared<Puzzle>(std::move(puzzle))),
      limits_(std::move(limits)),
      position_(position_after(*puzzle_, {})) {
  limits_.seconds = limits_.seconds.value_or(3);
  if (const Town* town = std::get_if<Town>(&*puzzle_)) {
    route_ = town->opening;
    opening_steps_ = route_.size();
    position_ = position_after(*puzzle_, route_);
  }
  judge();
  if (!message_.text.empty()) return;
  message_.text =
      "Your goal: " + std::visit([](const auto& kind) { return task_of(kind); }, *puzzle_);
}

const Solution& Game::best() {
  if (!best_) best_ = std::visit([&](const auto& kind) { return solve(kind, limits_); }, *puzzle_);
  return *best_;
}

void Game::judge() {
  message_ = {};
  won_ = std::visit([](const auto& walk) { return walk.goal_met(); }, position_);
  const Town* town = std::get_if<Town>(&*puzzle_);
  if (town == nullptr) return;
  const auto& pilgrim = std::get<TownWalk>(position_);
  if (!won_ && pilgrim.place() == town->exit && route_.size() > opening_steps_) {
    message_ = {debt_words(*town, pilgrim.cost()), Tone::bad};
  }
  if (!won_ || !is_extreme(town->target)) return;
  if (const auto beaten = why_beaten(*town, route_, best())) {
    message_ = {*beaten, Tone::bad};
    won_ = false;
  }
}

bool Game::move(Step step) {
  if (const auto refusal = std::visit([&](auto& walk) { return walk.take(step); }, position_)) {
    message_ = {"No way: " + *refusal, Tone::bad};
    return false;
  }
  route_.push_back(step);
  judge();
  return true;
}

bool Game::go_back_to(std::size_t steps) {
  if (route_.size() == opening_steps_) {
    message_ = {opening_steps_ > 0 ? "The opening cannot be taken back" : "No step has been taken"};
    return false;
  }
  route_.resize(steps);
  position_ = position_after(*puzzle_, route_);
  judge();
  return true;
}

bool Game::undo() { return go_back_to(route_.size() - 1); }

bool Game::restart() { return go_back_to(opening_steps_); }

Solution Game::solve_rest(const Town& town) {
  Town rest = town;
  rest.opening = route_;
  if (is_extreme(town.target)) {
    // The extreme is that of the whole town, not the best that can still be had from here.
    if (best().status != Status::solved) return {.status = best().status, .reason = best().reason};
    rest.target = {Target::Kind::equal, cost_of(town, *best().route)};
  }
  Solution solution = solve(rest, limits_);
  if (solution.route) {
    solution.route->erase(solution.route->begin(), solution.route->begin() + std::ssize(route_));
  }
  return solution;
}

std::optional<Step> Game::hint() {
  const Town* town = std::get_if<Town>(&*puzzle_);
  const Solution rest = town != nullptr ? solve_rest(*town)
                                        : solve(std::get<MazeWalk>(position_).remainder(), limits_);
  if (rest.status == Status::unsolvable) {
    message_ = {route_.size() > opening_steps_
                    ? "The goal can no longer be reached: undo or restart"
                    : "The goal cannot be reached: " + rest.reason,
                Tone::bad};
  } else if (!rest.route) {
    message_ = {"No hint was found: " + rest.reason, Tone::bad};
  } else if (rest.route->empty()) {
    message_ = {"The goal is met", Tone::good};
  } else {
    message_ = {hint_words(rest, walkers().size()), Tone::good};
    return rest.route->front();
  }
  return std::nullopt;
}

std::vector<Place> Game::walkers() const {
  if (const auto* walk = std::get_if<MazeWalk>(&position_)) return walk->walkers();
  return {std::get<TownWalk>(position_).place()};
}

std::string Game::json() const {
  const Replayed seen =
      std::visit([&](const auto& kind) { return replayed(kind, route_); }, *puzzle_);
  Json object = Json::object();
  object.add("won", won_).add("steps", route_.size()).add("route", seen.route);
  object.add("walkers", walkers());
  seen.add_outcome(object);
  return object.add("message", message_.text).text();
}

std::string Game::verdict() {
  const std::string steps = counted(route_.size(), "step");
  if (!won_) return concat("You left after ", steps, ", short of the goal.");
  return concat("You reached the goal in ", steps, ". ", comparison(route_.size(), best()), '.');
}

}  // namespace wend::api
