// A level with the order of events left out. What remains is a travelling-salesman problem: walks
// from the starts that together pass every required stop and enough coins, in the fewest steps.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend::tours {

using Cell = std::uint32_t;    ///< an index into `Maze::tiles`
using Vertex = std::uint32_t;  ///< an index into `Network::stops`
using Steps = std::int32_t;

/// Greater than any real length, and safe to add to two more.
inline constexpr Steps endless = 1 << 29;

/// What a vertex asks of a tour.
struct Stop {
  std::uint8_t starts = 0;  ///< of walkers
  bool required = false;
  bool coin = false;
  bool finish = false;  ///< if there are such, some walker ends on one

  friend bool operator==(const Stop&, const Stop&) = default;
};

struct Corridor {
  std::array<Vertex, 2> ends{};
  std::vector<Direction> way;  ///< from the first end to the second

  [[nodiscard]] Steps steps() const { return static_cast<Steps>(way.size()); }
};

/// The vertices are the landmarks, and after them the forks between them.
struct Network {
  std::vector<Stop> stops;
  std::vector<Cell> landmarks;
  std::vector<Corridor> corridors;
  int spare_coins = 0;  ///< how many may be left
  /// Whether real routes come to their finish only with their last step. Bounds may make use of it.
  bool finish_is_new = false;

  [[nodiscard]] int walkers() const;
  [[nodiscard]] bool has_finish() const;
};

/// For a maze whose steps can all be undone. The `closed` cells count as walls. Nothing if it is
/// too large, or a landmark is cut off from the starts.
[[nodiscard]] std::optional<Network> network_of(const Maze& maze,
                                                const std::map<Cell, Stop>& landmarks,
                                                const std::vector<Cell>& closed, Budget& budget);

/// How often each corridor is walked from each of its ends. By Euler's theorem, the walkers can
/// share these passes out.
struct Tour {
  Steps steps = 0;
  std::vector<std::array<int, 2>> passes;
};

/// What a search knows so far; it is kept up to date, since a limit may stop the search.
struct Bounds {
  Steps lower = 0;           ///< no tour is shorter
  Steps upper = endless;     ///< only shorter tours are of interest
  std::optional<Tour> tour;  ///< of `upper` steps, if the search found it
};

}  // namespace wend::tours
