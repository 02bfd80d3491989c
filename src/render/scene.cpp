#include "render/scene.hpp"

#include <charconv>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "render/characters.hpp"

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

void add_moves(History& history, const TownWalk& walk, Step step) {
  history.moves.push_back({step, walk.walked().back().from, walk.place(), {walk.steps() - 1}});
}

/// A walker that pushes makes one move, together with the crate's first.
When first_tick(const MazeWalk& walk) {
  const std::vector<MazeWalk::Move>& moves = walk.moves();
  return {walk.steps() - 1, 0, static_cast<std::uint32_t>(moves.size() - (moves[0].crate ? 1 : 0))};
}

void add_moves(History& history, const MazeWalk& walk, Step step) {
  When when = first_tick(walk);
  for (const MazeWalk::Move& move : walk.moves()) {
    if (move.crate) continue;
    step.direction = *std::ranges::find(
        directions, move.to, [&](Direction direction) { return neighbour(move.from, direction); });
    history.moves.push_back({step, move.from, move.lands, when});
    ++when.tick;
  }
}

/// Walks the route with either referee, and lets `observe` look at it after each step.
template <typename Walk, typename Observer>
History record_history(Walk& walk, std::size_t walkers, const Route& route, Observer observe) {
  History history;
  for (std::size_t walker = 0; walker < walkers; ++walker) {
    history.walkers.emplace_back(place_of_walker(walk, walker));
  }
  for (const Step step : route) {
    if (const auto refusal = walk.take(step)) {
      history.ending = broken_by(step, history, *refusal);
      return history;
    }
    add_moves(history, walk, step);
    history.walkers[step.walker].record(history.steps(), history.moves.back().to);
    observe();
  }
  history.ending.good = walk.goal_met();
  history.ending.words = history.ending.good
                             ? concat("The goal is met in ", counted(history.steps(), "step"))
                             : concat("The route ends short of the goal: ", walk.missing());
  return history;
}

/// Fills in a scene's timelines as its walk goes on.
class MazeRecorder {
 public:
  MazeRecorder(MazeScene& scene, const MazeWalk& walk)
      : scene_(scene),
        maze_(*scene.maze),
        walk_(walk),
        resets_(maze_.resets.begin(), maze_.resets.end()) {
    for (std::size_t kind = 0; kind < maze_.kinds.size(); ++kind)
      scene.held.emplace_back(walk.held(kind));
    for (std::size_t door = 0; door < maze_.doors.size(); ++door)
      scene.door_open.emplace_back(is_open(door));
    for (std::size_t group = 0; group < maze_.gates.size(); ++group)
      scene.gates_on.emplace_back(walk.is_on(group));
    for (const auto& place : walk.crates()) scene.crates.emplace_back(place);
    for (const auto* places : {&maze_.pits, &maze_.fragile}) {
      for (const Place place : *places) scene.holes.emplace(place, hole_at(place));
    }
    record_keys();
  }

  void record_step() {
    record_keys();
    for (std::size_t group = 0; group < maze_.gates.size(); ++group) {
      scene_.gates_on[group].record(walk_.steps(), walk_.is_on(group));
    }
    When when = first_tick(walk_);
    for (const MazeWalk::Move& move : walk_.moves()) {
      record_hole(move.from);
      record_hole(move.lands);
      if (move.crate) {
        const bool is_last = when.tick + 1 == when.ticks;
        const std::optional<Place> rests = walk_.crates()[move.index];
        scene_.crate_moves.push_back({move.index, move.from, move.lands, when, is_last && !rests});
        scene_.crates[move.index].record(walk_.steps(), rests);
        ++when.tick;
      } else if (resets_.contains(move.lands)) {
        record_reset();
      }
    }
  }

 private:
  /// A key that is spent may yet go to another door, so its doors are shown shut until then.
  [[nodiscard]] bool is_open(std::size_t door) const {
    return maze_.kinds[maze_.doors[door].kind].spent ? walk_.stepped_on(door)
                                                     : walk_.passable(door);
  }

  [[nodiscard]] Hole hole_at(Place place) const {
    return walk_.is_pit(place) ? Hole::pit : walk_.is_fragile(place) ? Hole::fragile : Hole::filled;
  }

  void record_hole(Place place) {
    const auto hole = scene_.holes.find(place);
    if (hole != scene_.holes.end()) hole->second.record(walk_.steps(), hole_at(place));
  }

  void record_reset() {
    for (auto& [place, hole] : scene_.holes) hole.record(walk_.steps(), hole_at(place));
    for (std::size_t crate = 0; crate < scene_.crates.size(); ++crate) {
      const std::optional<Place> was = scene_.crates[crate].at(never);
      if (was == maze_.crates[crate]) continue;
      scene_.crate_moves.push_back(
          {crate, was, maze_.crates[crate], {walk_.steps() - 1}, false, true});
      scene_.crates[crate].record(walk_.steps(), maze_.crates[crate]);
    }
  }

  void record_keys() {
    bool changed = false;
    while (scene_.order.size() < walk_.order().size()) {
      scene_.order.push_back(walk_.order()[scene_.order.size()]);
      scene_.taken_at[scene_.order.back()] = walk_.steps();
      changed = true;
    }
    for (std::size_t kind = 0; kind < scene_.held.size(); ++kind) {
      changed = changed || scene_.held[kind].changes().back().second != walk_.held(kind);
      scene_.held[kind].record(walk_.steps(), walk_.held(kind));
    }
    for (std::size_t door = 0; changed && door < maze_.doors.size(); ++door) {
      scene_.door_open[door].record(walk_.steps(), is_open(door));
    }
  }

  MazeScene& scene_;
  const Maze& maze_;
  const MazeWalk& walk_;
  std::set<Place> resets_;
};

/// The place with which the text begins, if it does so with a whole word such as "3,-4".
std::optional<Place> leading_place(std::string_view text) {
  if (text.empty()) return std::nullopt;
  Place place;
  const char* const begin = &text.front();
  const char* const end = begin + text.size();
  const char* const comma = std::from_chars(begin, end, place.x).ptr;
  if (comma != end) std::from_chars(comma + 1, end, place.y);
  const std::string word = to_string(place);
  if (!text.starts_with(word) || text.find_first_of("0123456789", word.size()) == word.size()) {
    return std::nullopt;
  }
  return place;
}

}  // namespace

std::span<const Move> History::moves_until(std::size_t steps) const {
  const auto step_of = [](const Move& move) { return move.when.step; };
  return {moves.begin(), std::ranges::lower_bound(moves, steps, {}, step_of)};
}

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
    : maze(&puzzle), taken_at(puzzle.keys.size(), never) {
  MazeWalk walk(puzzle);
  MazeRecorder recorder(*this, walk);
  history = record_history(walk, puzzle.starts.size(), route, [&] { recorder.record_step(); });
}

void MazeScene::end_with_marks(std::string words) {
  std::vector<Place> marks;
  for (std::size_t at = 0; (at = words.find(' ', at)) != std::string::npos;) {
    const auto place = leading_place(std::string_view(words).substr(++at));
    if (place && maze->contains(*place) && std::ranges::count(marks, *place) == 0) {
      marks.push_back(*place);
    }
  }
  history.ending = {.words = std::move(words), .marks = std::move(marks)};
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
    seen.costs.push_back(walk.cost());
    seen.history = record_history(walk, 1, route, [&] { seen.costs.push_back(walk.cost()); });
    Ending& ending = seen.history.ending;
    if (ending.good) ending.words += concat(", at a cost of ", walk.cost());
    constexpr std::size_t most_characters = 300;  // a cost can have 200,000 digits
    ending.words = shortened(ending.words, most_characters);
  }
}

std::vector<ActLength> TownScene::acts() const {
  return {{Act::walk, routes.front().history.steps()}};
}

}  // namespace wend::render
