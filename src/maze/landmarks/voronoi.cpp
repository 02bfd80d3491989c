#include "maze/landmarks/voronoi.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>

#include "platform/compiler.hpp"

namespace wend::landmarks {
namespace {

/// Where a cell's label is kept. The gaps keep the rows of a map whose width is a power of two from
/// competing for the same few places in the cache.
constexpr std::size_t label_slot(Cell cell) { return std::size_t{cell} + cell / 1024 * 8; }

}  // namespace

Voronoi::Voronoi(const Board& board, std::span<const Seed> seeds, Budget& budget)
    : board_(board),
      labels_(label_slot(static_cast<Cell>(board.size())), 0, budget.memory()),
      borders_(budget.memory()) {
  constexpr std::size_t cells_between_checks = 1U << 16U;
  constexpr std::size_t lookahead = 16;
  std::pmr::vector<Cell> front(budget.memory());
  std::pmr::vector<Cell> next_front(budget.memory());
  std::pmr::map<std::pair<std::uint32_t, std::uint32_t>, Border> shortest(budget.memory());
  for (const Seed seed : seeds) {
    labels_[label_slot(seed.cell)] = 4 * (seed.group + 1);
    front.push_back(seed.cell);
  }
  std::uint32_t* const labels = labels_.data();
  const auto last = static_cast<Cell>(board.size() - 1);
  const Cell row = board.offset(Direction::south);
  std::size_t done = 0;
  for (Cost steps = 0; !front.empty(); ++steps, front.swap(next_front)) {
    next_front.clear();
    for (std::size_t at = 0; at < front.size(); ++at) {
      if (done++ % cells_between_checks == 0) budget.check({.phase = "survey"});
      const Cell soon = front[std::min(at + lookahead, front.size() - 1)];
      board.prefetch_cell(soon);
      prefetch(labels + label_slot(std::max(soon, row) - row));
      prefetch(labels + label_slot(std::min(soon + row, last)));
      const Cell cell = front[at];
      const std::uint32_t own = labels[label_slot(cell)] / 4;
      for (const Direction direction : directions) {
        if (!board.can_step(cell, direction)) continue;
        // Only seeds lie beside a portal or warp.
        const Cell next = steps == 0 ? board.step(cell, direction) : cell + board.offset(direction);
        std::uint32_t& label = labels[label_slot(next)];
        if (label == 0) {
          label = 4 * own + (steps + 1) % 4;
          next_front.push_back(next);
        } else if (label / 4 != own) {
          const Cost beyond = steps + (label - steps + 1) % 4 - 1;  // at most one more or less
          const Border way{own - 1, label / 4 - 1, steps + 1 + beyond, steps, cell, direction};
          Border& known = shortest.try_emplace({way.from, way.to}, way).first->second;
          if (way.steps < known.steps) known = way;
        }
      }
    }
  }
  for (const auto& [ends, border] : shortest) borders_.push_back(border);
}

void Voronoi::trace(std::uint32_t from, std::uint32_t to, std::uint8_t walker, Route& route) const {
  const auto ends = [](const Border& border) { return std::pair(border.from, border.to); };
  const Border& border = *std::ranges::lower_bound(borders_, std::pair(from, to), {}, ends);
  Route back;
  descend(border.last_cell, border.steps_before, walker, back);
  for (; !back.empty(); back.pop_back()) route.push_back({opposite(back.back().direction), walker});
  route.push_back({border.crossing, walker});
  descend(board_.step(border.last_cell, border.crossing), border.steps - border.steps_before - 1,
          walker, route);
}

/// Appends the steps from a cell to its seed, which is so many away.
void Voronoi::descend(Cell cell, Cost steps, std::uint8_t walker, Route& route) const {
  while (steps-- > 0) {
    const std::uint32_t nearer = labels_[label_slot(cell)] / 4 * 4 + steps % 4;
    const Direction down = *std::ranges::find_if(directions, [&](Direction direction) {
      return board_.can_step(cell, direction) &&
             labels_[label_slot(cell + board_.offset(direction))] == nearer;
    });
    route.push_back({down, walker});
    cell += board_.offset(down);
  }
}

}  // namespace wend::landmarks
