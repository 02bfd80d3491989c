#include "level/positions.hpp"

#include <stdexcept>
#include <string>
#include <unordered_map>

#include "support/mazes.hpp"

namespace wend::testing {

Positions::Positions(const Maze& maze) : walks{MazeWalk(maze)} {
  std::unordered_map<std::string, std::size_t> numbers{{position_of(maze, walks[0]), 0}};
  std::vector<std::vector<std::size_t>> sources(1);
  std::vector<std::size_t> winning;
  for (std::size_t from = 0; from < walks.size(); ++from) {
    if (walks[from].goal_met()) winning.push_back(from);
    MazeWalk next = walks[from];
    for (std::size_t move = 0; move < 4 * maze.starts.size(); ++move) {
      if (next.take({directions[move % 4], static_cast<std::uint8_t>(move / 4)})) continue;
      const auto [entry, fresh] = numbers.try_emplace(position_of(maze, next), walks.size());
      if (fresh) walks.push_back(next);
      sources.resize(walks.size());
      sources[entry->second].push_back(from);
      next = walks[from];
    }
  }
  winnable.resize(walks.size());
  while (!winning.empty()) {
    const std::size_t position = winning.back();
    winning.pop_back();
    if (winnable[position]) continue;
    winnable[position] = true;
    winning.insert(winning.end(), sources[position].begin(), sources[position].end());
  }
}

std::optional<std::size_t> Positions::steps_to_softlock() const {
  for (std::size_t position = 0; position < walks.size(); ++position) {
    if (!winnable[position]) return walks[position].steps();
  }
  return std::nullopt;
}

MazeWalk walked(const Maze& maze, const Route& route) {
  MazeWalk walk(maze);
  for (const Step step : route) {
    if (const auto refusal = walk.take(step)) throw std::logic_error(*refusal);
  }
  return walk;
}

}  // namespace wend::testing
