#include "maze/textbook/cell_search.hpp"

#include <algorithm>

#include "maze/textbook/searches.hpp"

namespace wend::textbook {

void Pages::grow() {
  slots_.assign(2 * slots_.size(), absent);
  for (std::uint32_t page = 0; page < used_.size(); ++page) slot_of(used_[page]) = page;
}

std::uint32_t Pages::add(Things things) {
  used_.push_back(things);
  if (numbers() >= absent) throw Stopped("the search has more states than it can number");
  seen_.resize(static_cast<std::size_t>(numbers() / 64 + 1));
  return static_cast<std::uint32_t>(used_.size() - 1);
}

CellSearch::CellSearch(const Squares& squares, Budget& budget)
    : squares_(squares),
      pages_(squares.all.size(), budget),
      queue_(budget.memory()),
      met_before_(budget.memory()) {
  queue_.push_back(pages_.first_state(squares.used_at_start) + squares.starts.front());
  pages_.see_first_time(queue_.front());
}

Route CellSearch::route_to(std::size_t index) const {
  Route route;
  while (index > 0) {
    const std::uint32_t square = pages_.square(queue_[index]);
    const Things used = pages_.used(queue_[index]);
    const auto blocks = std::ranges::upper_bound(met_before_, index) - met_before_.begin();
    for (index = static_cast<std::size_t>(blocks - 1) * block;; ++index) {
      const auto& next = squares_[pages_.square(queue_[index])].next;
      const auto way = static_cast<std::size_t>(std::ranges::find(next, square) - next.begin());
      if (way == next.size()) continue;
      const Things before = pages_.used(queue_[index]);
      if ((before | squares_[square].things) != used || squares_[square].is_locked(before))
        continue;
      route.push_back({directions[way]});
      break;
    }
  }
  std::ranges::reverse(route);
  return route;
}

std::optional<Route> search_cells(const Maze& maze, Tally& tally, Watcher* watcher) {
  const Squares squares(maze, tally.budget());
  CellSearch search(squares, tally.budget());
  bool found = false;
  const auto take = [&](std::uint32_t /*state*/, std::size_t steps, bool at_goal) {
    tally.count<4096>(steps);
    found = at_goal;
    return !at_goal;
  };
  const auto cells_of = [&](std::uint32_t state) {
    return Cells(&squares[search.pages().square(state)].cell, 1);
  };
  if (watcher == nullptr) {
    search.run(take, [](std::uint32_t, std::uint32_t, bool) {});
  } else {
    watcher->meet(cells_of(search.queue().front()));
    search.run(
        [&](std::uint32_t state, std::size_t steps, bool at_goal) {
          watcher->take(cells_of(state), search.pages().used(state), steps, nullptr);
          return take(state, steps, at_goal);
        },
        [&](std::uint32_t /*from*/, std::uint32_t to, bool is_new) {
          if (is_new) watcher->meet(cells_of(to));
        });
  }
  if (!found) return std::nullopt;
  return search.route_to(static_cast<std::size_t>(tally.states() - 1));
}

}  // namespace wend::textbook
