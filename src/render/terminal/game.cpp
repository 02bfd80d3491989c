#include "render/terminal/game.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wend::render {
namespace {

std::string goal_of(const Maze& maze) {
  std::vector<std::string> tasks;
  if (maze.goal.keys) tasks.emplace_back("pick up every key");
  if (maze.goal.doors) tasks.emplace_back("step on every door");
  if (maze.goal.exit) tasks.emplace_back("reach an exit (>)");
  return "Your goal: " + listed(tasks);
}

std::string goal_of(const Town& /*town*/) {
  return "Your goal: reach the temple at the target cost, and use no street twice";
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

std::string against(std::size_t steps, const Solution& best) {
  if (best.status != Status::solved) {
    return concat("The best is not proved, but has at least ", counted(best.lower_bound, "step"));
  }
  const std::size_t fewest = best.route->size();
  if (steps <= fewest) return concat("The best is ", fewest, " too: no route is shorter");
  return concat("The best is ", fewest, ", which is ", steps - fewest, " fewer");
}

}  // namespace

template <typename Puzzle>
Game<Puzzle>::Game(const Puzzle& puzzle, std::string title, const Limits& limits)
    : puzzle_(puzzle), title_(std::move(title)), coach_(puzzle, limits) {
  if constexpr (is_town) route_ = puzzle.opening;
  fixed_steps_ = route_.size();
  say(goal_of(puzzle), {});
  retell();
  footer_.keys = concat("arrows or wasd move  ", story().walkers.size() > 1 ? "tab walker  " : "",
                        "u undo  r restart  h hint  z zoom  q quit");
}

template <typename Puzzle>
const Story& Game<Puzzle>::story() const {
  if constexpr (is_town) {
    return scene_->tours.front().story;
  } else {
    return scene_->story;
  }
}

template <typename Puzzle>
void Game<Puzzle>::retell() {
  if constexpr (is_town) {
    scene_.emplace(puzzle_, std::vector<Route>{route_});
  } else {
    scene_.emplace(puzzle_, route_);
  }
  scene_->title = title_;
  won_ = story().ending.good;
  if constexpr (is_town) {
    const auto beaten = won_ ? coach_.why_beaten(scene_->tours.front().costs.back()) : std::nullopt;
    if (beaten) say(*beaten, Ink::bad);
    won_ = won_ && !beaten;
  }
}

template <typename Puzzle>
void Game<Puzzle>::say(std::string message, std::optional<Ink> ink) {
  footer_.message = std::move(message);
  footer_.look = {ink, {}, ink.has_value()};
}

template <typename Puzzle>
void Game<Puzzle>::move(Direction direction) {
  route_.push_back({direction, static_cast<std::uint8_t>(*viewpoint_.player)});
  retell();
  if (const auto refusal = story().ending.refusal) {
    route_.pop_back();
    retell();
    say("No way: " + *refusal, Ink::bad);
  }
}

template <typename Puzzle>
void Game<Puzzle>::take_back_to(std::size_t steps) {
  if (steps < fixed_steps_ || steps >= route_.size()) {
    say(fixed_steps_ > 0 ? "The opening cannot be taken back" : "No step has been taken", {});
    return;
  }
  viewpoint_.player = route_[steps].walker;
  route_.resize(steps);
  retell();
}

template <typename Puzzle>
void Game<Puzzle>::give_hint() {
  const Solution rest = coach_.rest_after(route_);
  if (rest.status == Status::unsolvable) {
    say(route_.size() > fixed_steps_ ? "The goal can no longer be reached: undo or restart"
                                     : "The goal cannot be reached: " + rest.reason,
        Ink::bad);
  } else if (!rest.route || rest.route->empty()) {
    say("No hint was found: " + rest.reason, Ink::bad);
  } else {
    const Step step = rest.route->front();
    viewpoint_.player = step.walker;
    viewpoint_.hint = {story().walkers[step.walker].at(route_.size()), step.direction};
    say(hint_words(rest, story().walkers.size()), Ink::good);
  }
}

template <typename Puzzle>
void Game<Puzzle>::press(Press key) {
  const std::size_t walkers = story().walkers.size();
  const char character = key.character;
  viewpoint_.hint.reset();
  say("", {});
  if (const auto direction = key.arrow ? key.arrow : key.wasd()) {
    move(*direction);
  } else if (character == 'u' || character == '\b' || character == '\x7f') {
    take_back_to(route_.size() - 1);
  } else if (character == 'r') {
    take_back_to(fixed_steps_);
  } else if (character == '\t') {
    viewpoint_.player = (*viewpoint_.player + 1) % walkers;
  } else if (character >= '1' && character < static_cast<char>('1' + walkers)) {
    viewpoint_.player = character - '1';
  } else if (character == 'h' || character == '?') {
    give_hint();
  } else if (character == 'z') {
    viewpoint_.other_zoom = !viewpoint_.other_zoom;
  }
}

template <typename Puzzle>
void Game<Puzzle>::draw(Screen& screen) {
  Screen above = footer_.draw(screen);
  render::draw(above, *scene_, {Act::walk, static_cast<double>(route_.size())}, viewpoint_);
  screen.paste({}, above);
}

template <typename Puzzle>
std::string Game<Puzzle>::verdict() {
  const std::string steps = counted(route_.size(), "step");
  if (!won_) return concat("You left after ", steps, ", short of the goal.");
  return concat("You reached the goal in ", steps, ". ", against(route_.size(), coach_.best()),
                '.');
}

template class Game<Maze>;
template class Game<Town>;

}  // namespace wend::render
