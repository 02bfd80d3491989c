// What both puzzles share: places, routes, errors, and the limits and outcome of a search.
#pragma once

#include <array>
#include <atomic>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

/// The library's version, such as "1.0.0".
[[nodiscard]] std::string_view version();

/// Bad input. The message names the place and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A bug in wend, such as an engine's route that the referee rejects. The input is not to blame.
class InternalError : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// A cell of a maze or a crossing of a town. `x` grows to the east and `y` to the south.
struct Place {
  int x = 0;
  int y = 0;

  friend bool operator==(const Place&, const Place&) = default;
  /// Reading order: row by row, from the left.
  friend constexpr std::strong_ordering operator<=>(const Place& a, const Place& b) {
    return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
  }
};

/// Clockwise, from the top of the map.
enum class Direction : std::uint8_t { north, east, south, west };

inline constexpr std::array<Direction, 4> directions{Direction::north, Direction::east,
                                                     Direction::south, Direction::west};

[[nodiscard]] constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U);
}

[[nodiscard]] constexpr Place neighbour(Place place, Direction direction) {
  constexpr std::array<Place, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const Place offset = offsets[static_cast<std::size_t>(direction)];
  return {place.x + offset.x, place.y + offset.y};
}

/// One move of one walker. Walkers count from 0 here, and from 1 in text.
struct Step {
  Direction direction = Direction::north;
  std::uint8_t walker = 0;

  friend bool operator==(const Step&, const Step&) = default;
};

/// The steps of all walkers, in the order they are taken.
using Route = std::vector<Step>;

/// "3,4"
[[nodiscard]] std::string to_string(Place place);
/// "north"
[[nodiscard]] std::string to_string(Direction direction);
/// "eessw" for one walker, "1:ee 3:nn 1:s" for several.
[[nodiscard]] std::string to_string(const Route& route, std::size_t walkers = 1);

/// How a long search is getting on. An engine fills in what it knows.
struct Progress {
  std::string_view phase;
  double seconds = 0;  ///< since the search began
  std::uint64_t states = 0;
  std::optional<std::size_t> best;         ///< steps of the best route so far
  std::optional<std::size_t> lower_bound;  ///< proven: no route has fewer steps
  std::optional<double> fraction_done;     ///< an estimate, from 0 to 1
};

/// What a search may use. When something runs out, it returns with `Status::stopped`.
struct Limits {
  std::optional<double> seconds;              ///< default: no limit
  std::optional<std::size_t> memory_bytes;    ///< default: half of what the process may use
  unsigned threads = 0;                       ///< 0: one for each core
  const std::atomic<bool>* cancel = nullptr;  ///< set it from any thread or a signal handler
  /// Called about ten times a second, one call at a time, from any of the search's threads.
  std::function<void(const Progress&)> on_progress;
};

/// How a search ended.
enum class Status : std::uint8_t {
  solved,      ///< the answer is complete and proved
  unsolvable,  ///< proved: no route exists
  stopped,     ///< a limit came first
};

/// Where the work went.
struct Stats {
  struct Phase {
    std::string name;
    double seconds = 0;
    std::uint64_t states = 0;
  };
  std::string engine;
  std::vector<Phase> phases;
};

/// A search for the route with the fewest steps.
struct Solution {
  Status status = Status::stopped;
  std::optional<Route> route;   ///< solved: a shortest route; stopped: the best known, if any
  std::size_t lower_bound = 0;  ///< proven: no route has fewer steps
  std::string reason;           ///< why there is no route, or which limit was reached
  Stats stats;
};

/// What the referee says of a route.
struct Verdict {
  bool valid = false;                      ///< every step is allowed, and the goal is met
  std::size_t steps = 0;                   ///< the steps that were allowed
  std::optional<std::size_t> broken_step;  ///< the index of the step that broke a rule
  std::string reason;                      ///< the broken rule, or what is still missing
  bool stopped = false;                    ///< a limit came before validity was settled
};

}  // namespace wend
