// What there is to show. A scene is the referee's account of a route: where each step led, and
// after how many steps each thing changed. Outputs look things up in it and know no rules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "render/search.hpp"
#include "wend/maze.hpp"
#include "wend/town.hpp"

namespace wend::render {

/// The time of something that does not happen.
inline constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

/// A value that changes as the steps are taken.
template <typename Value>
class Timeline {
 public:
  using Change = std::pair<std::size_t, Value>;

  explicit Timeline(Value first) : changes_{{0, std::move(first)}} {}

  void record(std::size_t steps, const Value& value) {
    if (changes_.back().second != value) changes_.emplace_back(steps, value);
  }
  [[nodiscard]] const Value& at(std::size_t steps) const {
    return std::prev(std::ranges::upper_bound(changes_, steps, {}, &Change::first))->second;
  }
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }

 private:
  std::vector<Change> changes_;
};

/// A step that the referee allowed.
struct Move {
  Step step;
  Place from;
  Place to;  ///< not the next cell, if that was a portal

  [[nodiscard]] Place entered() const { return neighbour(from, step.direction); }
};

struct Ending {
  bool good = false;
  std::string words;
  std::optional<Street> fault;         ///< the step that went wrong
  std::optional<std::string> refusal;  ///< the rule that it broke, if it broke one
};

/// One route, as far as the rules allow it.
struct History {
  std::vector<Timeline<Place>> walkers;
  std::vector<Move> moves;
  Ending ending;

  [[nodiscard]] std::size_t steps() const { return moves.size(); }
};

enum class Act : std::uint8_t { search, walk };

/// `time` counts steps, and lies between whole numbers while one is being taken.
struct Moment {
  Act act = Act::walk;
  double time = 0;

  [[nodiscard]] std::size_t steps() const { return static_cast<std::size_t>(time); }
};

struct ActLength {
  Act act = Act::walk;
  std::size_t steps = 0;

  /// A time that suits the act: long ones are played faster.
  [[nodiscard]] double seconds() const;
  /// After a share of that time, `steps` times the share to this power have been taken. Bots start
  /// slowly, since it is while they are few that one can follow them.
  [[nodiscard]] double easing() const { return act == Act::search && steps > 40 ? 1.7 : 1; }
  [[nodiscard]] double time_at(double share) const;
  [[nodiscard]] double share_at(double time) const;
};

struct MazeScene {
  /// Replays the route. The maze must outlive the scene.
  MazeScene(const Maze& puzzle, const Route& route);
  MazeScene(Maze&&, const Route&) = delete;

  [[nodiscard]] std::vector<ActLength> acts() const;

  const Maze* maze;
  std::string title;
  std::optional<Search> search;  ///< act 1
  bool shows_walk = true;        ///< act 2
  History history;
  std::vector<std::size_t> order;      ///< the keys, as they are picked up
  std::vector<std::size_t> taken_at;   ///< for each key
  std::vector<std::size_t> opened_at;  ///< for each door: from when it stands open for good
  std::vector<Timeline<int>> held;     ///< for each kind of key
};

struct TownRoute {
  History history;
  std::vector<Number> costs;  ///< before the first step, and after each
};

struct TownScene {
  /// Replays each of the routes, of which there is at least one. The town must outlive the scene.
  TownScene(const Town& puzzle, const std::vector<Route>& given);
  TownScene(Town&&, const std::vector<Route>&) = delete;

  [[nodiscard]] std::vector<ActLength> acts() const;

  const Town* town;
  std::string title;
  std::vector<TownRoute> routes;  ///< only the page shows more than the first
};

}  // namespace wend::render
