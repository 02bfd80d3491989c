// A puzzle and its route as shapes. A cell, or the room round a crossing, is a square of side 1.
// The layers are painted in this order: terrain, ground, trail or bots, props, crates, walkers,
// faults.
#pragma once

#include <cstddef>
#include <vector>

#include "render/labels.hpp"
#include "render/picture/drawing.hpp"
#include "render/picture/trail.hpp"
#include "render/scene.hpp"

namespace wend::render {

/// Things that move.
struct Movers {
  std::vector<Drawing> figures;  ///< each drawn round 0,0
  std::vector<Point> starts;
  std::vector<Stride> strides;

  [[nodiscard]] Drawing at(double time) const;
};

struct Board {
  Point size;
  double margin = 0;  ///< that the ground takes round the board, for coordinates
  Drawing floor;
  Drawing terrain;  ///< what lies flat on the floor, and may change
  Drawing ground;   ///< what stands on the floor and never changes
  Drawing props;    ///< what comes and goes
  Movers crates;
  Movers walkers;
  Drawing faults;  ///< what went wrong, which nothing may hide

  /// All but the floor and the ground, at a time during the walk.
  [[nodiscard]] Drawing walk_at(double time) const;
};

struct BoardStyle {
  double pixels = 16;  ///< of a cell; decides how much detail there is room for
  bool still = false;  ///< all stays as it is at the start
  bool kerbs = false;  ///< streets have dark edges, which survive a copier
};

[[nodiscard]] Board maze_board(const MazeScene& scene, const Badges& badges, BoardStyle style);
[[nodiscard]] Board town_board(const Town& town, const TownRoute& route, BoardStyle style);

/// Parts of `maze_board`: the features and the crates, and coordinates along two edges.
void add_features(Board& board, const MazeScene& scene, const Badges& badges, BoardStyle style);
void add_axes(Board& board, const Maze& maze, double pixels);
/// The numbers of the columns and rows of a `town_board`.
void add_axes(Board& board, const Town& town, double pixels);

/// The bots of act 1, which lie on the ground, and the cells they have reached, which lie under it.
[[nodiscard]] Drawing bots_at(const MazeScene& scene, const Badges& badges, double time,
                              double pixels);
[[nodiscard]] Drawing reached_at(const MazeScene& scene, std::size_t steps);

/// The sign of a step that went wrong.
[[nodiscard]] Drawing fault_mark(Point centre, double size);

}  // namespace wend::render
