// A search over pushes from the start and pulls from the goal, until the two meet and no shorter
// route can be left. A move costs the walk to it and one step more.
//
// Each way takes the position with the least 2g + h - h', where g is its steps so far, h the bound
// on the steps ahead and h' the bound on those behind (BAE*: Sadhukhan, 2012). If a shortest route
// has not been found, it has an open position of each way, and because the bounds are consistent
// their priorities add up to at most twice its steps.
//
// With spare crates the goal is many positions, so there are no pulls, and this is A*.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "maze/sokoban/board.hpp"
#include "maze/sokoban/deadlocks.hpp"
#include "maze/sokoban/flood.hpp"
#include "maze/sokoban/potentials.hpp"
#include "maze/sokoban/symmetry.hpp"
#include "wend/core.hpp"

namespace wend::sokoban {

/// What the searches of one level share.
struct Level {
  Level(const Board& its_board, Budget& budget)
      : board(its_board),
        flood(board),
        symmetries(symmetries_of(board)),
        potentials(board, budget),
        deadlocks(board, symmetries, budget) {}

  const Board& board;
  Flood flood;
  std::vector<Symmetry> symmetries;
  Potentials potentials;
  Deadlocks deadlocks;  ///< may grow between calls of `Search::advance`
};

class Search {
 public:
  static constexpr std::size_t most_crate_cells = 1024;
  static constexpr std::uint32_t no_route = std::numeric_limits<std::uint32_t>::max();

  enum class Aim : std::uint8_t {
    shortest_route,
    any_route,  ///< greedy: it proves nothing, and ends at its first route or when it runs dry
  };

  /// The goal must not be met at the start.
  [[nodiscard]] static std::unique_ptr<Search> make(Level& level, Aim aim, Budget& budget);
  virtual ~Search() = default;

  /// Expands about this many positions. True once it has reached its aim, or shown there is no
  /// route. After it has thrown `Stopped`, it cannot go on.
  virtual bool advance(std::size_t positions) = 0;
  [[nodiscard]] virtual std::optional<Route> best_route() = 0;

  [[nodiscard]] std::uint32_t lower_bound() const { return lower_bound_; }
  [[nodiscard]] std::uint32_t best_steps() const { return best_steps_; }
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

 protected:
  std::uint32_t lower_bound_ = 0;
  std::uint32_t best_steps_ = no_route;
  std::uint64_t expanded_ = 0;
};

}  // namespace wend::sokoban
