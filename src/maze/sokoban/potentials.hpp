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
#include "platform/vector16.hpp"

namespace wend::sokoban {

class Potentials {
 public:
  /// A value of each potential: two that bound the steps to the goal, then two for the start.
  using Values = Vector16<std::int32_t>;
  /// By way: the fewest steps there can be to the goal, and from the start.
  using Bounds = std::array<std::uint32_t, 2>;

  Potentials(const Board& board, Budget& budget);

  /// If not, the level is unsolvable and there are no bounds.
  [[nodiscard]] bool can_match() const { return can_match_; }

  [[nodiscard]] Values sum(std::span<const Cell> crates) const {
    Values total{};
    for (const Cell crate : crates) total += crate_[crate];
    return total;
  }

  /// The bounds once one of the crates that gave `total` has made the move at a contact.
  [[nodiscard]] Bounds bounds_after(Values total, Way way, Contact contact) const {
    total += change_[way][contact];
    return bounds_of(total);
  }
  [[nodiscard]] Bounds bounds(std::span<const Cell> crates, Cell walker) const {
    Values total = sum(crates);
    total += walker_[walker];
    return bounds_of(total);
  }

 private:
  static constexpr std::size_t per_way = 2;

  static Bounds bounds_of(Values values) {
    return {static_cast<std::uint32_t>(std::max({values[0], values[1], 0})),
            static_cast<std::uint32_t>(std::max({values[2], values[3], 0}))};
  }

  void set(const Board& board, Way way, std::size_t index, std::vector<int> crate,
           const std::vector<int>& walker);

  // The values are shifted and signed so that a position's sum is the bound itself.
  std::vector<Values> crate_;                  // by cell
  std::vector<Values> walker_;                 // by cell
  std::array<std::vector<Values>, 2> change_;  // by way and contact; it includes the walker's value
  bool can_match_ = true;
};

}  // namespace wend::sokoban
