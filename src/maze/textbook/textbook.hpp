// The searches that a course teaches, with no shortcut. They are `solve --method`, the racers of
// the page and the baselines of the benchmarks. Each takes states from a queue until one meets the
// goal, and counts those that it took, so their counts can be compared.
//
//     bfs        a state is the walkers' cells and the things used; a move is one step
//     dijkstra   the walkers stand only on landmarks; a move leads to the next thing to use
//     astar      the same, in the order of the steps so far plus a bound on those to come
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend::textbook {

enum class Method : std::uint8_t { bfs, dijkstra, astar };

inline constexpr std::array<std::string_view, 3> method_names{"bfs", "dijkstra", "astar"};

/// A bit for each key, in the maze's order, and then for each door that takes keys or that the goal
/// counts.
using Things = std::uint64_t;
inline constexpr std::size_t max_things = 64;

/// Indices into `Maze::tiles`, one for each walker.
using Cells = std::span<const std::uint32_t>;

/// Sees a search at work. It may throw `Stopped`.
class Watcher {
 public:
  /// For each walker, the landmarks at which it has stopped.
  using Stops = std::vector<std::vector<std::uint32_t>>;

  virtual ~Watcher() = default;
  /// A new state joins the frontier.
  virtual void meet(Cells walkers) = 0;
  /// A state leaves it. No route has fewer steps than `bound`. Only the bits of keys count in
  /// `used`. `stops` is set in a search over landmarks.
  virtual void take(Cells walkers, Things used, std::size_t bound,
                    const std::function<Stops()>& stops) = 0;
};

/// What the maze has that the searches over landmarks do not support. `bfs` supports everything.
[[nodiscard]] std::optional<std::string> beyond_landmarks(const Maze& maze);

/// Throws `Error` if the method does not support the maze, which has no `max_steps`. An unsolvable
/// maze is given no reason.
[[nodiscard]] Solution solve(const Maze& maze, Method method, Budget& budget,
                             Watcher* watcher = nullptr);

/// `solve` for any maze, as `wend::find_route` is. The referee has not seen the route yet.
[[nodiscard]] Solution find_route(const Maze& maze, Method method, const Limits& limits,
                                  Watcher* watcher = nullptr);

}  // namespace wend::textbook
