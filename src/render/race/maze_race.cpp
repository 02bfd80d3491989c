#include <algorithm>
#include <array>
#include <bit>
#include <unordered_set>

#include "core/text.hpp"
#include "maze/solve.hpp"
#include "maze/textbook/textbook.hpp"
#include "render/race/race.hpp"
#include "render/race/recorder.hpp"
#include "render/scene.hpp"

namespace wend::render {
namespace {

using textbook::Things;

/// A state of several walkers, or on landmarks, takes about so many times the time and memory.
constexpr std::uint64_t dearer_states = 16;

class MazeCamera final : public textbook::Watcher {
 public:
  MazeCamera(const Maze& maze, std::uint64_t most_states)
      : maze_(maze),
        recorder_(maze.tiles.size(), most_states),
        all_keys_(maze.keys.size() < textbook::max_things ? (Things{1} << maze.keys.size()) - 1
                                                          : ~Things{0}) {}

  void meet(textbook::Cells walkers) override {
    recorder_.require_room(met_);
    ++met_;
    for (const std::uint32_t cell : walkers) ++recorder_[cell].waiting;
  }

  void take(textbook::Cells walkers, Things used, std::size_t bound,
            const std::function<Stops()>& stops) override {
    for (const std::uint32_t cell : walkers) ++recorder_[cell].count;
    keys_ = used & all_keys_;
    sets_.insert(keys_);
    // It stays on the frontier for this frame, since what follows from it is not there yet.
    if (RaceFrame* frame = recorder_.count(bound)) {
      fill_in(*frame, recorder_.states() - 1);
      if (stops) frame->trails = stops();
    }
    for (const std::uint32_t cell : walkers) --recorder_[cell].waiting;
  }

  std::vector<RaceFrame> finish(const Solution& solution) && {
    RaceFrame& frame = recorder_.last_frame();
    fill_in(frame, recorder_.states());
    frame.trails.clear();
    if (solution.route) add_route(*solution.route, frame);
    return std::move(recorder_.frames);
  }

 private:
  void fill_in(RaceFrame& frame, std::uint64_t done) const {
    frame.counts = {met_ - std::min(met_, done), sets_.size()};
    frame.keys.clear();
    for (Things left = keys_; left != 0; left &= left - 1) {
      frame.keys.push_back(static_cast<std::size_t>(std::countr_zero(left)));
    }
  }

  /// A new line begins when another walker moves, and behind a portal.
  void add_route(const Route& route, RaceFrame& frame) const {
    confirm(maze_, route);
    const auto cell = [&](Place place) { return static_cast<std::uint32_t>(maze_.index(place)); };
    const MazeScene scene(maze_, route);
    for (const Move& move : scene.history.moves) {
      if (frame.trails.empty() || frame.trails.back().back() != cell(move.from)) {
        frame.trails.push_back({cell(move.from)});
      }
      frame.trails.back().push_back(cell(move.entered()));
    }
  }

  const Maze& maze_;
  Recorder recorder_;
  Things all_keys_;
  Things keys_ = 0;  // of the latest state
  std::unordered_set<Things> sets_;
  std::uint64_t met_ = 0;
};

}  // namespace

std::optional<std::string> why_no_race(const Maze& maze) {
  if (maze.tiles.size() > Race::max_cells) {
    return concat("the maze has ", maze.tiles.size(), " cells; the limit for a race is ",
                  Race::max_cells);
  }
  if (const auto beyond = textbook::beyond_landmarks(maze)) {
    return "the searches over landmarks do not support " + *beyond;
  }
  return std::nullopt;
}

Race run_race(const Maze& maze, const RaceLimits& limits) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> words{
      {{"Breadth-first", "Every cell, with every set of keys, a step at a time."},
       {"Dijkstra", "Jumps from key to key, the shortest route so far first."},
       {"A*", "Also adds a bound on the steps still to come."}}};
  Race race{.unit = "state",
            .counts = {"on the frontier", "sets of keys"},
            .legend =
                "Dots and rings are the frontier: states that wait their turn. The warmer a cell, "
                "the more "
                "sets of keys were tried there. A line joins the stops of the latest state."};
  for (std::size_t index = 0; index < words.size(); ++index) {
    const auto method = static_cast<textbook::Method>(index);
    const bool is_cheap = method == textbook::Method::bfs && maze.starts.size() == 1;
    MazeCamera camera(maze, limits.most_states / (is_cheap ? 1 : dearer_states));
    Solution solution = textbook::find_route(maze, method, limits.limits, &camera);
    std::vector<RaceFrame> frames = std::move(camera).finish(solution);
    race.racers.push_back({textbook::method_names[index], words[index].first, words[index].second,
                           std::move(frames), std::move(solution)});
  }
  return race;
}

}  // namespace wend::render
