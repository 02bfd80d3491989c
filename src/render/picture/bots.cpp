// Act 1 on the board: each bot is a dot with a short tail, on its way to the next cells.
#include <algorithm>
#include <cmath>

#include "render/picture/board.hpp"
#include "render/picture/runs.hpp"

namespace wend::render {
namespace {

/// Bots of several landmarks often share a cell, so each landmark has a spot of its own in it.
Point spot_of(std::size_t landmark) {
  const std::size_t row = landmark / 3 % 3;
  return {0.28 + 0.22 * static_cast<double>(landmark % 3), 0.28 + 0.22 * static_cast<double>(row)};
}

/// For each way on which the bots of a wave go on, the part between two shares of that step.
std::vector<Path> ways_on(const Maze& maze, std::span<const Bot> wave, Point spot, double from,
                          double to) {
  const TrailStyle cells{maze.origin, spot};
  std::vector<Path> ways;
  for (const Bot bot : wave) {
    const Point at = cells.centre(place_of(maze, bot.cell));
    for (const Direction direction : directions) {
      if ((bot.forks >> static_cast<unsigned>(direction) & 1U) == 0) continue;
      ways.push_back({at + heading(direction) * from, at + heading(direction) * to});
    }
  }
  return ways;
}

}  // namespace

Drawing reached_at(const MazeScene& scene, std::size_t steps) {
  const Maze& maze = *scene.maze;
  const TrailStyle cells{maze.origin, {0.5, 0.5}};
  const auto reached = [&](Place at) {
    return maze.contains(at) && scene.search->first_reached[maze.index(at)] <= steps;
  };
  Area area;
  for_each_run(maze, Direction::east, reached, [&](Place first, Place last) {
    // Out to the middle of the next cells, which is where the walls are drawn.
    const Point corner = cells.centre(first) - Point{1, 1};
    const Point far = cells.centre(last) + Point{1, 1};
    const Point from{std::max(corner.x, 0.0), std::max(corner.y, 0.0)};
    const Point to{std::min<double>(far.x, maze.width), std::min<double>(far.y, maze.height)};
    area.paths.push_back(rectangle_path(from, to - from));
  });
  return {{{std::move(area), Ink::reached}}};
}

Drawing bots_at(const MazeScene& scene, const Badges& badges, double time, double pixels) {
  const auto steps = static_cast<std::size_t>(time);
  const double share = time - static_cast<double>(steps);
  const double size = std::clamp(7 / pixels, 0.32, 0.8);
  Drawing tails;
  Drawing heads;
  for (std::size_t landmark = 0; landmark < scene.search->floods.size(); ++landmark) {
    const Flood& flood = scene.search->floods[landmark];
    const Ink ink = badges.bots(scene.search->landmarks[landmark], landmark);
    Line tail{ways_on(*scene.maze, flood.wave(steps), spot_of(landmark), 0, share), size * 0.42};
    for (const Path& way : tail.paths) heads.disc(way.back(), size, ink);
    if (steps > 0 && steps < scene.search->length) {
      const auto behind = ways_on(*scene.maze, flood.wave(steps - 1), spot_of(landmark), share, 1);
      tail.paths.insert(tail.paths.end(), behind.begin(), behind.end());
    }
    tails.add({std::move(tail), ink, 0.5});
  }
  tails.place(heads);
  return tails;
}

}  // namespace wend::render
