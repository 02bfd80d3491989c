#include "maze/sokoban/route.hpp"

namespace wend::sokoban {

Route route_of(const Board& board, const std::vector<Push>& pushes, Flood& flood) {
  Route route;
  std::vector<Cell> crates = board.crates;
  Cell walker = board.start;
  const auto step_to = [&](const auto& is_wanted) {
    const auto& next = board.next[walker];
    const auto side =
        static_cast<std::size_t>(std::ranges::find_if(next, is_wanted) - next.begin());
    route.push_back({directions.at(side)});
    walker = next[side];
  };
  for (const Push push : pushes) {
    const auto& around = board.next[push.from];
    const auto ahead = static_cast<unsigned>(std::ranges::find(around, push.to) - around.begin());
    const Cell stand = around[across(ahead)];
    if (walker != stand) flood.run(crates, stand);
    while (walker != stand) {
      const std::uint32_t left = flood.steps_to(walker);
      step_to([&](Cell cell) { return flood.reaches(cell) && flood.steps_to(cell) < left; });
    }
    step_to([&](Cell cell) { return cell == push.from; });
    *std::ranges::find(crates, push.from) = push.to;
  }
  return route;
}

}  // namespace wend::sokoban
