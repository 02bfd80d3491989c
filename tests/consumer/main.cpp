#include <iostream>
#include <wend/read.hpp>

int main() try {
  const wend::Maze maze = wend::read_maze({"b.A.@.a"});
  const wend::Solution solution = wend::solve(maze, {.seconds = 10});
  if (solution.status == wend::Status::solved) {
    std::cout << solution.route->size() << " steps: " << wend::to_string(*solution.route) << '\n';
  }

  const wend::Puzzle puzzle = wend::load_puzzle("example:pilgrim", {.width = 6, .height = 6});
  const wend::Count count = wend::count(std::get<wend::Town>(puzzle));
  if (count.total) std::cout << to_string(*count.total) << " free routes\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
