// Lower bounds on the steps to the goal and from the start, from potentials.
//
// A potential gives each cell a value for a crate and one for the walker; a position's is their
// sum. If no step can lower it by more than one, then its difference between two positions is a
// consistent bound on the steps between them, and a move changes only two terms.
//
// With the walker's values all 0, the best values for crates are the dual of the cheapest matching
// of crates to targets, so they count pushes. With the walker's values falling away from the
// targets, a push towards them counts twice: the walker has to come back for the next crate.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "maze/sokoban/board.hpp"

namespace wend::sokoban {

class Potentials {
 public:
  static constexpr std::size_t count = 4;
  /// A value of each potential.
  using Values = std::array<std::int32_t, count>;
  /// By way: the fewest steps there can be to the goal, and from the start.
  using Bounds = std::array<std::uint32_t, 2>;

  Potentials(const Board& board, Budget& budget);

  /// If not, the level is unsolvable and there are no bounds.
  [[nodiscard]] bool can_match() const { return can_match_; }

  [[nodiscard]] Values sum(std::span<const Cell> crates) const {
    Values total{};
    for (const Cell crate : crates) {
      for (std::size_t i = 0; i < count; ++i) total[i] += crate_[crate][i];
    }
    return total;
  }

  /// The bounds once one of the crates that gave `sum` has moved.
  [[nodiscard]] Bounds bounds(const Values& sum, Cell from, Cell to, Cell walker) const {
    std::int32_t to_goal = 0;
    std::int32_t from_start = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::int32_t value = sum[i] - crate_[from][i] + crate_[to][i] + walker_[walker][i];
      to_goal = std::max(to_goal, value - at_goal_[i]);
      from_start = std::max(from_start, at_start_[i] - value);
    }
    return {static_cast<std::uint32_t>(to_goal), static_cast<std::uint32_t>(from_start)};
  }
  [[nodiscard]] Bounds bounds(std::span<const Cell> crates, Cell walker) const {
    return bounds(sum(crates), 0, 0, walker);
  }

 private:
  void set(std::size_t i, const Board& board, std::vector<int> crate,
           const std::vector<int>& walker);

  std::vector<Values> crate_;   // by cell
  std::vector<Values> walker_;  // by cell
  Values at_goal_{};            // the most that it can be there
  Values at_start_{};
  bool can_match_ = true;
};

}  // namespace wend::sokoban
