#include "town/halves/cut.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace wend::halves {
namespace {

struct HalfSize {
  std::size_t crossings = 0;
  std::size_t streets = 0;  // without the gates
};

/// Seen from one half, the other is a single crossing that may be passed in any order of its gates.
std::optional<double> estimate_pieces(const Grid& grid, HalfSize half, std::size_t gates) {
  const std::size_t resources = gates + (grid.revisit ? half.streets : half.crossings);
  if (gates > most_gates || resources > most_resources) return std::nullopt;
  constexpr std::array<double, most_gates + 1> orders{1, 1, 1, 1, 1, 1.2, 1.6, 2.5, 4, 8};
  const double loops =
      static_cast<double>(half.streets + gates) - static_cast<double>(half.crossings);
  return std::pow(grid.growth_per_loop(), loops) * orders[gates];
}

/// Moves the crossings over to half 1 in this order, and keeps the best cut on the way.
void try_cuts(const Grid& grid, std::span<const std::size_t> order, std::optional<Cut>& best) {
  std::vector<std::uint8_t> half(grid.crossings());
  HalfSize moved;
  HalfSize left{order.size(), grid.streets};
  for (const std::size_t crossing : order) {
    half[crossing] = 1;
    ++moved.crossings;
    --left.crossings;
    for (Ways ways = grid.open[crossing]; ways != 0;) {
      half[grid.next(crossing, take_first(ways))] == 1 ? ++moved.streets : --left.streets;
    }
    const std::size_t gates = grid.streets - moved.streets - left.streets;
    const std::optional<double> here = estimate_pieces(grid, moved, gates);
    const std::optional<double> there = estimate_pieces(grid, left, gates);
    if (here && there && (!best || *here + *there < best->effort)) best = {half, *here + *there};
  }
}

}  // namespace

std::optional<Cut> choose_cut(const Grid& grid) {
  std::vector<std::size_t> order;
  for (std::size_t crossing = 0; crossing < grid.crossings(); ++crossing) {
    if (grid.distance[crossing] != Grid::no_way) order.push_back(crossing);
  }
  std::optional<Cut> best;
  if (order.size() > 2 * most_resources) return best;
  for (const Place across : {Place{1, 0}, Place{0, 1}, Place{1, 1}, Place{1, -1}}) {
    for (const int along : {1, -1}) {
      std::ranges::sort(order, {}, [&](std::size_t crossing) {
        const auto x = static_cast<int>(crossing % grid.width);
        const auto y = static_cast<int>(crossing / grid.width);
        return std::pair(across.x * x + across.y * y, along * static_cast<int>(crossing));
      });
      try_cuts(grid, order, best);
    }
  }
  return best;
}

}  // namespace wend::halves
