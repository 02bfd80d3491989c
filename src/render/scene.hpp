// What there is to show. A scene is the referee's account of a route: where each step led, and
// after how many steps each thing changed. Outputs look things up in it and know no rules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "render/checkpoint.hpp"
#include "render/race/race.hpp"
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

  struct Period {
    Value value;
    std::size_t from = 0;
    std::size_t until = never;
  };

  explicit Timeline(Value first) : changes_{{0, std::move(first)}} {}

  void record(std::size_t steps, const Value& value) {
    if (changes_.back().second != value) changes_.emplace_back(steps, value);
  }
  [[nodiscard]] const Value& at(std::size_t steps) const {
    return std::prev(std::ranges::upper_bound(changes_, steps, {}, &Change::first))->second;
  }
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }
  [[nodiscard]] std::vector<Period> periods() const {
    std::vector<Period> periods;
    for (const auto& [from, value] : changes_) {
      if (!periods.empty()) periods.back().until = from;
      periods.push_back({value, from});
    }
    return periods;
  }

 private:
  std::vector<Change> changes_;
};

/// When a move is made. A step lasts from one whole time to the next, and a slide cuts that into
/// ticks.
struct When {
  std::size_t step = 0;  ///< from 0
  std::uint32_t tick = 0;
  std::uint32_t ticks = 1;

  /// How much of the move is done at a time, from 0 to 1.
  [[nodiscard]] double share_at(double time) const {
    return std::clamp((time - static_cast<double>(step)) * ticks - tick, 0.0, 1.0);
  }
};

/// A walker goes one cell.
struct Move {
  Step step;  ///< its direction is that of this move, which a belt may have turned
  Place from;
  Place to;  ///< not the next cell, if that was a portal or a warp
  When when;

  [[nodiscard]] Place entered() const { return neighbour(from, step.direction); }
};

/// A crate goes one cell, or back to its start.
struct CrateMove {
  std::size_t crate = 0;
  std::optional<Place> from;  ///< absent if it comes back out of a pit
  Place to;
  When when;
  bool falls = false;
  bool by_reset = false;
};

struct Ending {
  bool good = false;
  std::string words;
  std::optional<Street> fault;         ///< the step that went wrong
  std::optional<std::string> refusal;  ///< the rule that it broke, if it broke one
  /// For a maze: the places that the words name. With them, even none, the map gets coordinates.
  std::optional<std::vector<Place>> marks;
};

/// One route, as far as the rules allow it.
struct History {
  std::vector<Timeline<Place>> walkers;
  std::vector<Move> moves;  ///< one for each step, but for slides
  Ending ending;

  [[nodiscard]] std::size_t steps() const { return moves.empty() ? 0 : moves.back().when.step + 1; }
  /// The moves of the first steps.
  [[nodiscard]] std::span<const Move> moves_until(std::size_t steps) const;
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

enum class Hole : std::uint8_t { fragile, pit, filled };

struct MazeScene {
  /// Replays the route. The maze must outlive the scene.
  MazeScene(const Maze& puzzle, const Route& route);
  MazeScene(Maze&&, const Route&) = delete;

  [[nodiscard]] std::vector<ActLength> acts() const;
  /// Ends with bad news in these words, and marks each place of the map that they name as "3,4".
  void end_with_marks(std::string words);
  /// A single picture shows the start, unless the words are about where the route has led.
  [[nodiscard]] std::size_t still_steps() const {
    return history.ending.marks ? history.steps() : 0;
  }

  const Maze* maze;
  std::string title;
  std::optional<Search> search;  ///< act 1
  bool shows_walk = true;        ///< act 2
  std::optional<Race> race;      ///< only the page shows it
  History history;
  std::vector<std::size_t> order;     ///< the keys, as they are picked up
  std::vector<std::size_t> taken_at;  ///< for each key
  std::vector<Timeline<int>> held;    ///< for each kind of key
  std::vector<Timeline<bool>> door_open;
  std::vector<Timeline<bool>> gates_on;                ///< for each group
  std::vector<Timeline<std::optional<Place>>> crates;  ///< absent while in a pit
  std::vector<CrateMove> crate_moves;
  std::map<Place, Timeline<Hole>> holes;  ///< pits and fragile floor
  Checkpoint checkpoint;                  ///< for all that draws the scene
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
  std::vector<TownRoute> routes;    ///< only the page shows more than the first
  std::optional<Number> solutions;  ///< how many there are, if they were counted
  std::optional<Race> race;
  Checkpoint checkpoint;  ///< for all that draws the scene
};

}  // namespace wend::render
