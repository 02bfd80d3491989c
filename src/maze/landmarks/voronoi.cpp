#include "maze/landmarks/voronoi.hpp"

#include <algorithm>
#include <map>
#include <memory_resource>
#include <utility>

namespace wend::landmarks {

std::vector<Border> voronoi_borders(const Board& board, std::span<const Seed> seeds,
                                    Budget& budget) {
  constexpr std::size_t cells_between_checks = 1U << 16U;
  // For each cell that is reached: its group plus 1, times 4, plus its steps modulo 4.
  std::pmr::vector<std::uint32_t> labels(board.size(), 0, budget.memory());
  std::pmr::vector<Cell> front(budget.memory());
  std::pmr::vector<Cell> next_front(budget.memory());
  std::pmr::map<std::pair<std::uint32_t, std::uint32_t>, Cost> shortest(budget.memory());
  for (const Seed seed : seeds) {
    labels[seed.cell] = 4 * (seed.group + 1);
    front.push_back(seed.cell);
  }
  std::size_t done = 0;
  for (Cost steps = 0; !front.empty(); ++steps, front.swap(next_front)) {
    next_front.clear();
    for (const Cell cell : front) {
      if (done++ % cells_between_checks == 0) budget.check({.phase = "survey"});
      const std::uint32_t own = labels[cell] / 4;
      for (const Direction direction : directions) {
        if (!board.can_step(cell, direction)) continue;
        const Cell next = board.step(cell, direction);
        const std::uint32_t label = labels[next];
        if (label == 0) {
          labels[next] = 4 * own + (steps + 1) % 4;
          next_front.push_back(next);
        } else if (label / 4 != own) {
          const Cost beyond = steps + (label - steps + 1) % 4 - 1;  // at most one more or less
          Cost& known = shortest.try_emplace({own - 1, label / 4 - 1}, never).first->second;
          known = std::min(known, steps + 1 + beyond);
        }
      }
    }
  }
  std::vector<Border> borders;
  borders.reserve(shortest.size());
  for (const auto& [ends, steps] : shortest) borders.push_back({ends.first, ends.second, steps});
  return borders;
}

}  // namespace wend::landmarks
