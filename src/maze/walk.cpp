// The referee for callers: a position, with the history that people want to hear of.
#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "core/text.hpp"
#include "maze/bare_floor.hpp"
#include "maze/referee.hpp"
#include "maze/rules.hpp"
#include "maze/tiles.hpp"
#include "maze/verdicts.hpp"
#include "wend/maze.hpp"

namespace wend {
namespace {

/// Under these, any position can be drawn as a new maze. Under others `remainder` gives the old
/// one, with the steps that were played.
constexpr MazeRules redrawable_rules =
    monotone_rules | MazeRules{MazeRule::chests, MazeRule::warps, MazeRule::crates,
                               MazeRule::goal_targets, MazeRule::step_limit};

Referee::Cell cell_at(const Maze& maze, Place place) {
  return static_cast<Referee::Cell>(maze.index(place));
}

std::shared_ptr<const Referee> referee_of(const Maze& maze) {
  validate(maze);
  return std::make_shared<const Referee>(maze);
}

}  // namespace

MazeWalk::MazeWalk(const Maze& maze)
    : maze_(&maze),
      referee_(referee_of(maze)),
      position_(referee_->as_drawn()),
      walkers_(maze.starts),
      crates_(maze.crates.begin(), maze.crates.end()),
      stepped_on_(maze.doors.size()) {
  if (!redrawable_rules.contains(rules_used(maze))) route_.emplace();
  order_.reserve(maze.keys.size());
  for (const Place start : maze.starts) note_keys_at(start);
  for (const Step step : maze.played) advance(step);
  moves_.clear();
}

std::optional<std::string> MazeWalk::take(Step step) {
  if (goal_met()) return concat("play is over: the goal was met after ", counted(steps_, "step"));
  if (step.walker >= walkers_.size()) {
    return concat("there is no walker ", step.walker + 1, ": the maze has ", walkers_.size());
  }
  if (steps_ == maze_->max_steps)
    return concat("a route may have at most ", counted(steps_, "step"));
  std::optional<std::string> refusal = advance(step);
  if (!refusal) ++steps_;
  return refusal;
}

std::optional<std::string> MazeWalk::advance(Step step) {
  const auto old_moves = std::ssize(moves_);
  if (const auto refusal = referee_->step(position_, step, &moves_)) {
    moves_.resize(old_moves);
    return why_refused(*referee_, position_, step, *refusal);
  }
  moves_.erase(moves_.begin(), moves_.begin() + old_moves);
  for (Move& move : moves_) note_move(move);
  for (const Move& move : moves_) {
    if (!move.crate || !crates_[move.index]) continue;
    const bool fell = !referee_->has_crate(position_, cell_at(*maze_, *crates_[move.index]));
    if (fell) crates_[move.index].reset();
  }
  if (route_) route_->push_back(step);
  return std::nullopt;
}

void MazeWalk::note_move(Move& move) {
  const Referee::Cell cell = cell_at(*maze_, move.lands);
  if (move.crate) {
    move.index = std::ranges::find(crates_, std::optional(move.from)) - crates_.begin();
    crates_[move.index] = move.lands;
    return;
  }
  walkers_[move.index] = move.lands;
  for (const Fixture& fixture : referee_->fixtures().at(cell)) {
    if (fixture.type == Fixture::Type::key) note_keys_at(move.lands);
    if (fixture.type == Fixture::Type::door) stepped_on_[fixture.index] = true;
    if (fixture.type == Fixture::Type::reset)
      crates_.assign(maze_->crates.begin(), maze_->crates.end());
  }
}

void MazeWalk::note_keys_at(Place place) {
  for (const Fixture& key : referee_->fixtures().at(cell_at(*maze_, place))) {
    if (key.type == Fixture::Type::key && std::ranges::count(order_, key.index) == 0) {
      order_.push_back(key.index);
    }
  }
}

Verdict MazeWalk::follow(const Route& route) {
  // It copies the map, which a route that is short for its map would not repay.
  std::optional<BareFloor> floor;
  const bool is_long = route.size() * 256 > maze_->tiles.size();
  if (is_long && !route_ && !maze_->max_steps && crates_.empty()) floor.emplace(*referee_);

  Verdict verdict;
  const std::size_t steps_before = steps_;
  for (std::span<const Step> left = route; !left.empty();) {
    const std::size_t walker = left.front().walker;
    if (const std::size_t crossed = floor && !goal_met() ? floor->cross(position_, left) : 0) {
      Move last{.index = walker, .lands = place_of(*maze_, referee_->walker(position_, walker))};
      note_move(last);
      steps_ += crossed;
    } else if (auto refusal = take(left.front())) {
      verdict.broken_step = steps_ - steps_before;
      verdict.reason = std::move(*refusal);
      break;
    }
    left = std::span(route).subspan(steps_ - steps_before);
  }
  verdict.steps = steps_ - steps_before;
  moves_.clear();
  if (verdict.broken_step) return verdict;
  verdict.valid = goal_met();
  verdict.reason = missing();
  return verdict;
}

bool MazeWalk::goal_met() const { return referee_->goal_met(position_); }
std::string MazeWalk::missing() const { return what_is_missing(*referee_, position_); }
bool MazeWalk::taken(std::size_t key) const { return referee_->taken(position_, key); }
bool MazeWalk::passable(std::size_t door) const { return referee_->passable(position_, door); }
bool MazeWalk::is_on(std::size_t group) const { return referee_->is_on(position_, group); }

int MazeWalk::held(std::size_t kind) const {
  constexpr std::uint32_t most = std::numeric_limits<int>::max();
  return static_cast<int>(std::min(referee_->held(position_, kind), most));
}

bool MazeWalk::is_pit(Place place) const {
  return maze_->contains(place) &&
         referee_->hole_at(position_, cell_at(*maze_, place)) == Referee::Hole::pit;
}

bool MazeWalk::is_fragile(Place place) const {
  return maze_->contains(place) &&
         referee_->hole_at(position_, cell_at(*maze_, place)) == Referee::Hole::fragile;
}

Maze MazeWalk::remainder() const {
  Maze left = *maze_;
  if (left.max_steps) *left.max_steps -= steps_;
  if (route_) {
    left.played = *route_;
    return left;
  }
  left.starts = walkers_;
  for (std::size_t crate = 0; crate < crates_.size(); ++crate) left.crates[crate] = *crates_[crate];
  for (std::size_t kind = 0; kind < left.kinds.size(); ++kind)
    left.kinds[kind].in_hand = held(kind);
  left.keys.clear();
  for (std::size_t key = 0; key < maze_->keys.size(); ++key) {
    if (!taken(key)) left.keys.push_back(maze_->keys[key]);
  }
  left.doors.clear();
  for (std::size_t door = 0; door < stepped_on_.size(); ++door) {
    if (!stepped_on_[door]) left.doors.push_back(maze_->doors[door]);
  }
  return left;
}

Verdict check(const Maze& maze, const Route& route) { return MazeWalk(maze).follow(route); }

std::vector<std::size_t> key_order(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  walk.follow(route);
  return walk.order();
}

}  // namespace wend
