#include "level/plain_search.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "maze/textbook/cell_search.hpp"

namespace wend::bench {
namespace {

using textbook::absent;
using textbook::Pages;
using textbook::Squares;

struct Arc {
  std::uint32_t from;
  std::uint32_t to;
};

/// Works back from the winning states: within a page along the squares, between pages along the
/// arcs.
std::vector<bool> winnable_states(const Squares& squares, const Pages& pages,
                                  const std::vector<Arc>& arcs, std::vector<std::uint32_t> stack) {
  std::vector<std::vector<std::uint32_t>> before(squares.all.size());
  for (std::uint32_t square = 0; square < squares.all.size(); ++square) {
    for (const std::uint32_t next : squares[square].next) {
      if (next != absent) before[next].push_back(square);
    }
  }
  std::vector<std::uint32_t> first(pages.count() + 1);
  for (const Arc arc : arcs) ++first[pages.page(arc.to)];
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<Arc> into(arcs.size());
  for (const Arc arc : arcs) into[--first[pages.page(arc.to)]] = arc;
  std::vector<bool> winnable(pages.numbers());
  const auto reach = [&](std::uint32_t state) {
    if (!pages.seen(state) || winnable[state]) return;
    winnable[state] = true;
    stack.push_back(state);
  };
  for (const std::uint32_t state : stack) winnable[state] = true;
  while (!stack.empty()) {
    const std::uint32_t state = stack.back();
    stack.pop_back();
    const std::uint32_t square = pages.square(state);
    for (const std::uint32_t from : before[square]) reach(state - square + from);
    if (squares[square].things == 0) continue;
    for (std::uint32_t at = first[pages.page(state)]; at < first[pages.page(state) + 1]; ++at) {
      if (into[at].to == state) reach(into[at].from);
    }
  }
  return winnable;
}

PlainAnswer search_for_softlocks(const Maze& maze, Budget& budget) {
  const Squares squares(maze, budget);
  textbook::CellSearch search(squares, budget);
  const Pages& pages = search.pages();
  PlainAnswer answer;
  std::vector<std::size_t> layer_starts;
  std::vector<Arc> arcs;
  std::vector<std::uint32_t> winning;
  search.run(
      [&](std::uint32_t state, std::size_t steps, bool at_goal) {
        if (steps == layer_starts.size()) layer_starts.push_back(answer.states);
        ++answer.states;
        if (at_goal && !answer.steps) answer.steps = steps;
        if (at_goal) winning.push_back(state);
        return true;
      },
      [&](std::uint32_t from, std::uint32_t to, bool /*is_new*/) {
        if (pages.page(from) != pages.page(to)) arcs.push_back({from, to});
      });
  const auto winnable = winnable_states(squares, pages, arcs, std::move(winning));
  const auto& queue = search.queue();
  const auto lost = std::ranges::find_if(queue, [&](auto state) { return !winnable[state]; });
  if (lost != queue.end()) {
    const auto position = static_cast<std::size_t>(lost - queue.begin());
    answer.steps_to_softlock =
        std::ranges::upper_bound(layer_starts, position) - layer_starts.begin() - 1;
  }
  return answer;
}

}  // namespace

PlainAnswer plain_search(const Maze& maze, bool softlocks) {
  if (maze.starts.size() != 1 || maze.max_steps || textbook::beyond_landmarks(maze)) {
    throw Error("the level does not fit the plain search");
  }
  const Limits limits;
  Budget budget(limits);
  if (softlocks) return search_for_softlocks(maze, budget);
  const Solution solution = textbook::solve(maze, textbook::Method::bfs, budget);
  if (solution.status == Status::stopped) throw Error(solution.reason);
  return {.steps = solution.route ? std::optional(solution.route->size()) : std::nullopt,
          .states = solution.stats.phases.front().states};
}

}  // namespace wend::bench
