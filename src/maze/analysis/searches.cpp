#include "maze/analysis/searches.hpp"

#include <utility>

#include "maze/analysis/entry.hpp"
#include "maze/analysis/softlock.hpp"
#include "maze/first_answer.hpp"
#include "maze/step_limit.hpp"

namespace wend::analysis {

void Searches::begin() {
  // With a step limit, a better bound could still make the level unsolvable.
  if (!max_steps_) {
    look_for_route(0.1);
    look_for_softlock(0.1);
    if (report_.solution.route) return;
  }
  look_for_route(0.5);
  look_for_softlock(0.75);
}

bool Searches::are_open() const {
  return !max_steps_ && report_.solvable == true &&
         (report_.solution.status == Status::stopped ||
          report_.softlock.outcome == SoftLock::Outcome::stopped);
}

void Searches::finish() {
  if (!are_open()) return;
  if (report_.solution.status == Status::stopped) {
    look_for_softlock(0.5);
    look_for_route(1);
  }
  look_for_softlock(1);
}

std::optional<Limits> Searches::longer_turn(double share, std::optional<double>& had) {
  Limits limits = budget_.remaining();
  if (limits.seconds) *limits.seconds *= share;
  if (had && limits.seconds.value_or(0) <= *had) return std::nullopt;
  had = limits.seconds.value_or(0);
  return limits;
}

void Searches::look_for_route(double share) {
  Solution& solution = report_.solution;
  if (solution.status != Status::stopped) return;
  const std::optional<Limits> limits = longer_turn(share, route_seconds_);
  if (!limits) return;
  fall_back_on(std::exchange(solution, solve(maze_, *limits)), solution);
  too_long_ = max_steps_ && impose_step_limit(solution, *max_steps_);
  if (solution.route) report_.solvable = true;
}

void Searches::look_for_softlock(double share) {
  SoftLock& softlock = report_.softlock;
  if (report_.solution.status == Status::unsolvable) softlock = lost_from_the_start();
  if (softlock.outcome != SoftLock::Outcome::stopped) return;
  const std::optional<Limits> limits = longer_turn(share, softlock_seconds_);
  if (!limits) return;
  Budget budget(*limits);
  SoftLock latest = softlock_within(maze_, max_steps_, budget);
  if (!softlock.route || (latest.route && latest.route->size() <= softlock.route->size())) {
    softlock = std::move(latest);
  }
  if (softlock.route && softlock.route->empty()) {
    report_.solution = {.status = Status::unsolvable, .reason = cause_of_no_route(maze_).words};
  } else if (!max_steps_ && (softlock.outcome != SoftLock::Outcome::stopped || softlock.route)) {
    report_.solvable = true;  // the search has seen that the start is no soft-lock
  }
}

}  // namespace wend::analysis
