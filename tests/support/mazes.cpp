#include "support/mazes.hpp"

#include <deque>
#include <string_view>
#include <unordered_set>

#include "maze/tiles.hpp"

namespace wend::testing {

Maze maze_of(const std::vector<std::string>& rows) {
  Maze maze;
  maze.width = static_cast<int>(rows.front().size());
  maze.height = static_cast<int>(rows.size());
  for (char letter = 'a'; letter <= 'z'; ++letter) maze.kinds.push_back({.name = {letter}});
  for (const std::string& row : rows) {
    for (const char symbol : row) {
      const Place place = place_of(maze, maze.tiles.size());
      maze.tiles.push_back(symbol == '#' ? Tile::wall : Tile::floor);
      if (symbol == '@') maze.starts.push_back(place);
      if (symbol == '>') maze.exits.push_back(place);
      if (symbol >= 'a' && symbol <= 'z') {
        maze.keys.push_back({place, static_cast<std::size_t>(symbol - 'a'), {symbol}, ""});
      }
      if (symbol >= 'A' && symbol <= 'Z') {
        maze.doors.push_back({{place}, static_cast<std::size_t>(symbol - 'A'), {symbol}, ""});
      }
    }
  }
  maze.goal = {.keys = maze.exits.empty(), .exit = !maze.exits.empty()};
  return maze;
}

Route route_of(const std::string& letters, int walker) {
  Route route;
  for (const char letter : letters) {
    route.push_back(
        {directions.at(std::string_view("nesw").find(letter)), static_cast<std::uint8_t>(walker)});
  }
  return route;
}

std::string position_of(const Maze& maze, const MazeWalk& walk) {
  std::string position;
  for (const Place place : walk.walkers()) position += std::to_string(maze.index(place)) + ' ';
  for (std::size_t key = 0; key < maze.keys.size(); ++key) position += walk.taken(key) ? '1' : '0';
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    if (maze.goal.doors || maze.kinds[maze.doors[door].kind].spent) {
      position += walk.stepped_on(door) ? '1' : '0';
    }
  }
  return position;
}

std::optional<std::size_t> plain_fewest_steps(const Maze& maze) {
  std::deque<MazeWalk> queue{MazeWalk(maze)};
  std::unordered_set<std::string> seen{position_of(maze, queue.front())};
  for (; !queue.empty(); queue.pop_front()) {
    const MazeWalk& walk = queue.front();
    if (walk.goal_met()) return walk.steps();
    MazeWalk next = walk;
    for (std::size_t walker = 0; walker < maze.starts.size(); ++walker) {
      for (const Direction direction : directions) {
        if (next.take({direction, static_cast<std::uint8_t>(walker)})) continue;
        if (seen.insert(position_of(maze, next)).second) queue.push_back(next);
        next = walk;
      }
    }
  }
  return std::nullopt;
}

}  // namespace wend::testing
