#include "maze/analysis/board/questions.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "maze/analysis/board/obstacles.hpp"
#include "maze/analysis/dependencies.hpp"
#include "maze/analysis/fatal_step.hpp"
#include "maze/analysis/softlock.hpp"
#include "maze/events/relaxed_coverage.hpp"
#include "maze/events/search.hpp"
#include "maze/events/softlock.hpp"
#include "maze/events/solvability.hpp"
#include "maze/exhaustive/explore.hpp"
#include "maze/exhaustive/search.hpp"

namespace wend::analysis::board {
namespace {

bool events_support(const Maze& maze) {
  return (events::supported_rules | MazeRules{MazeRule::step_limit}).contains(rules_used(maze));
}

/// Replays as much of a route as the rules allow. Returns whether that meets the goal.
bool play(const Referee& referee, const Route& route, Position& position) {
  position = referee.start();
  for (const Step step : route) {
    if (referee.goal_met(position) || referee.step(position, step)) break;
  }
  return referee.goal_met(position);
}

}  // namespace

SoftLock find_softlock(const Maze& maze, Budget& budget) {
  const Referee referee(maze);
  if (referee.goal_met(referee.start())) {
    return {SoftLock::Outcome::none, std::nullopt, "the goal is met before the first step"};
  }
  std::optional<Route> route;
  auto outcome = SoftLock::Outcome::found;
  try {
    if (events_support(maze)) {
      events::shortest_softlock(referee, budget, route);
    } else {
      route = exhaustive::shortest_softlock(referee, budget);
    }
  } catch (const Stopped& stop) {
    if (!route) return {.reason = stop.what()};
    outcome = SoftLock::Outcome::stopped;
  }
  if (!route) {
    return {SoftLock::Outcome::none, std::nullopt,
            "the goal can be met from every position that a player can reach"};
  }
  if (route->empty()) return lost_from_the_start();
  Position stuck;
  play(referee, *route, stuck);
  return {outcome, route,
          describe_fatal_step(maze, *route, why_lost(referee, stuck, Moment::later).words)};
}

std::optional<bool> still_solvable(const Maze& changed, const std::optional<Route>& route,
                                   Budget& budget) {
  // These questions are side issues, so they are not allowed to run on and on.
  constexpr std::uint64_t most_states = 5'000;
  std::optional<Referee> referee;
  try {
    referee.emplace(changed);
  } catch (const Error&) {
    return false;  // the steps that were played needed what is gone
  }
  if (Position end; route && play(*referee, *route, end)) return true;
  const std::size_t most_steps = changed.max_steps.value_or(SIZE_MAX);
  if (events_support(changed)) {
    Route found;
    const auto answer =
        events::Solvability(*referee, budget).decide(referee->start(), most_states, &found);
    if (answer == events::Solvability::Answer::unknown) return std::nullopt;
    if (answer == events::Solvability::Answer::lost) return false;
    if (found.size() <= most_steps) return true;
  }
  const Solution shortest =
      events_support(changed) ? events::solve(changed, budget) : exhaustive::solve(changed, budget);
  if (shortest.status == Status::stopped) throw Stopped(shortest.reason);
  return shortest.route && shortest.route->size() <= most_steps;
}

// Whatever the other rules touch stands in for a door of its own, so that no way round crosses it.
std::vector<DoorUse> uses_of_doors(const Maze& maze, Budget& budget) {
  if (!events_support(maze)) return std::vector(maze.doors.size(), DoorUse::guards);
  std::set<Place> touched(maze.crates.begin(), maze.crates.end());
  const Fixtures fixtures(maze);
  for (const auto [cell, type, index] : fixtures.all()) {
    const bool plain =
        type == Fixture::Type::door || type == Fixture::Type::exit ||
        (type == Fixture::Type::key && maze.kinds[maze.keys[index].kind].slot.empty());
    if (!plain && maze.tiles[cell] != Tile::wall) touched.insert(place_of(maze, cell));
  }
  Maze plain{maze.width, maze.height, maze.origin, maze.tiles, maze.starts,
             maze.exits, maze.kinds,  maze.keys,   maze.doors};
  for (const Place place : touched) plain.doors.push_back({{place}});
  std::vector<DoorUse> uses = analysis::uses_of_doors(plain, budget);
  uses.resize(maze.doors.size());
  const auto is_near = [&](Place place) {
    return touched.contains(place) || std::ranges::any_of(directions, [&](Direction direction) {
             return touched.contains(neighbour(place, direction));
           });
  };
  // Even a niche is somewhere to push from, or to end a slide.
  const bool niches_matter = !maze.crates.empty() || !maze.ice.empty() || !maze.belts.empty();
  for (std::size_t door = 0; door < uses.size(); ++door) {
    if (std::ranges::any_of(maze.doors[door].cells, is_near) ||
        (niches_matter && uses[door] == DoorUse::leads_nowhere)) {
      uses[door] = DoorUse::guards;
    }
  }
  return uses;
}

std::vector<MazeReport::Precedence> key_precedence(const Maze& maze, Budget& budget) {
  if (!events_support(maze)) return {};
  const Referee referee(maze);
  const PositionView start = referee.start();
  const Coverage all = events::relaxed_coverage(referee, start);
  std::vector<KeySet> after(maze.keys.size());
  for (std::size_t first = 0; first < after.size(); ++first) {
    if (referee.taken(start, first) || !all.covers_key(referee, start, first)) continue;
    budget.check();
    const std::vector<Referee::Cell> banned = pickup_cells(maze, maze.keys[first]);
    const Coverage without = events::relaxed_coverage(referee, start, banned);
    for (std::size_t later = 0; later < after.size(); ++later) {
      const std::vector<Referee::Cell> cells = pickup_cells(maze, maze.keys[later]);
      after[first][later] = std::ranges::find_first_of(cells, banned) == cells.end() &&
                            all.covers_key(referee, start, later) &&
                            !without.covers_key(referee, start, later);
    }
  }
  return direct_pairs(after);
}

}  // namespace wend::analysis::board
