#include "maze/first_answer.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "maze/landmarks/greedy.hpp"
#include "maze/landmarks/relaxed_reach.hpp"
#include "maze/landmarks/voronoi.hpp"
#include "maze/tiles.hpp"

namespace wend {
namespace landmarks {
namespace {

/// Groups of cells, of which every route visits one each. Group 0 is the starts.
class Terminals {
 public:
  Terminals(const Rules& rules, Budget& budget) {
    const Maze& maze = rules.maze();
    add(cells_of(maze, maze.starts));
    if (maze.goal.exit) add(cells_of(maze, maze.exits));
    const std::vector<bool> needed = surely_needed_keys(rules, budget);
    for (std::size_t key = 0; key < maze.keys.size(); ++key) {
      if (needed[key]) add(cells_of(maze, maze.keys[key]));
    }
    for (const Door& door : maze.doors) {
      if (maze.goal.doors) add(cells_of(maze, door.cells));
    }
  }

  /// As if there were no walls, which takes no flood and is all there is to know in an open room.
  [[nodiscard]] std::size_t open_spanning_tree(const Maze& maze) const {
    constexpr std::size_t most_cells = 512;
    if (!maze.portals.empty() || !maze.warps.empty() || group_at_.size() > most_cells) return 0;
    std::vector<Voronoi::Border> ways;
    for (const auto& [one, from] : group_at_) {
      for (const auto& [other, to] : group_at_) {
        if (from >= to) continue;
        const Place a = place_of(maze, one);
        const Place b = place_of(maze, other);
        ways.push_back({from, to, static_cast<Cost>(std::abs(a.x - b.x) + std::abs(a.y - b.y))});
      }
    }
    return least_tree(std::move(ways));
  }

  /// Every step must be one that can be walked back.
  [[nodiscard]] std::size_t spanning_tree(const Board& board, Budget& budget) const {
    std::vector<Voronoi::Seed> seeds;
    seeds.reserve(group_at_.size());
    for (const auto& [cell, group] : group_at_) seeds.push_back({cell, group});
    const Voronoi regions(board, seeds, budget);
    return least_tree({regions.borders().begin(), regions.borders().end()});
  }

  /// The steps from the starts to the group that is farthest from them.
  [[nodiscard]] std::size_t farthest(Board& board, Budget& budget) const {
    Flood flood(board, budget);
    for (const auto& [cell, group] : group_at_) {
      board.mark(cell);
      if (group == 0) flood.seed(cell);
    }
    std::vector<bool> met(groups_);
    met[0] = true;
    std::size_t most = 0;
    flood.spread([&](Cell cell, Cost steps) {
      const std::uint32_t group = group_at_.at(cell);
      if (!met[group]) most = steps;
      met[group] = true;
      return Flood::Next::pass;
    });
    return most;
  }

 private:
  /// Kruskal's algorithm.
  [[nodiscard]] std::size_t least_tree(std::vector<Voronoi::Border> ways) const {
    std::ranges::sort(ways, {}, &Voronoi::Border::steps);
    std::vector<std::uint32_t> leader(groups_);
    std::iota(leader.begin(), leader.end(), 0U);
    const auto leader_of = [&](std::uint32_t group) {
      while (leader[group] != group) group = leader[group] = leader[leader[group]];
      return group;
    };
    std::size_t total = 0;
    for (const Voronoi::Border& way : ways) {
      const std::uint32_t from = leader_of(way.from);
      const std::uint32_t to = leader_of(way.to);
      if (from != to) total += way.steps;
      leader[from] = to;
    }
    return total;
  }

  /// A group that shares a cell with another is left out, which only weakens the bound.
  void add(const std::vector<Cell>& cells) {
    if (std::ranges::any_of(cells, [&](Cell cell) { return group_at_.contains(cell); })) return;
    for (const Cell cell : cells) group_at_[cell] = groups_;
    ++groups_;
  }

  std::map<Cell, std::uint32_t> group_at_;
  std::uint32_t groups_ = 0;
};

void sketch_answer(const Maze& maze, Budget& budget, Solution& answer) {
  Graph graph(maze, budget, {}, Graph::Detail::sketch);
  const Rules rules(maze, graph);
  const Terminals terminals(rules, budget);
  answer.lower_bound = terminals.open_spanning_tree(maze);
  answer.route = greedy_route(graph, rules, budget);
  Board board(maze, budget);
  answer.lower_bound =
      std::max(answer.lower_bound, graph.two_way() ? terminals.spanning_tree(board, budget)
                                                   : terminals.farthest(board, budget));
}

}  // namespace
}  // namespace landmarks

namespace {

void accept_if_proved(Solution& solution) {
  if (!solution.route || solution.route->size() != solution.lower_bound) return;
  solution.status = Status::solved;
  solution.reason.clear();
}

}  // namespace

bool survey_may_outlast(const Maze& maze, Budget& budget) {
  constexpr std::size_t small_map = 1U << 14U;
  constexpr double seconds_for_a_cell = 1e-7;  // ten times the usual
  if (maze.tiles.size() < small_map) return false;
  const std::optional<double> seconds = budget.remaining().seconds;
  const auto floods = static_cast<double>(maze.keys.size() + maze.doors.size());
  return seconds && *seconds < floods * static_cast<double>(maze.tiles.size()) * seconds_for_a_cell;
}

Solution first_answer(const Maze& maze, Budget& budget) {
  Solution answer{.stats = {.engine = "level"}};
  try {
    landmarks::sketch_answer(maze, budget, answer);
  } catch (const Stopped& stop) {
    answer.reason = stop.what();
  }
  accept_if_proved(answer);
  return answer;
}

void fall_back_on(Solution first, Solution& solution) {
  if (solution.status != Status::stopped) return;
  if (first.route && (!solution.route || first.route->size() < solution.route->size())) {
    solution.route = std::move(first.route);
  }
  solution.lower_bound = std::max(solution.lower_bound, first.lower_bound);
  accept_if_proved(solution);
}

}  // namespace wend
