// A puzzle and its route as shapes. A cell, or the room round a crossing, is a square of side 1.
// The layers are painted in this order: ground, trail or bots, props, walkers.
#pragma once

#include <cstddef>
#include <vector>

#include "render/labels.hpp"
#include "render/picture/drawing.hpp"
#include "render/picture/trail.hpp"
#include "render/scene.hpp"

namespace wend::render {

struct Board {
  Point size;
  Drawing floor;
  Drawing ground;  ///< what stands on the floor and never changes
  Drawing props;   ///< what comes and goes
  std::vector<Stride> strides;
  std::vector<Point> starts;
  std::vector<Drawing> figures;  ///< each walker, drawn round 0,0

  /// All that lies above the ground, at a time during the walk.
  [[nodiscard]] Drawing walk_at(double time) const;
};

struct BoardStyle {
  double pixels = 16;  ///< of a cell; decides how much detail there is room for
  bool still = false;  ///< keys and doors stay to be seen, and the walkers stay at their starts
};

[[nodiscard]] Board maze_board(const MazeScene& scene, const Badges& badges, BoardStyle style);
[[nodiscard]] Board town_board(const Town& town, const TownRoute& route, BoardStyle style);

/// The bots of act 1, which lie on the ground, and the cells they have reached, which lie under it.
[[nodiscard]] Drawing bots_at(const MazeScene& scene, const Badges& badges, double time,
                              double pixels);
[[nodiscard]] Drawing reached_at(const MazeScene& scene, std::size_t steps);

/// The sign of a step that went wrong.
[[nodiscard]] Drawing fault_mark(Point centre, double size);

}  // namespace wend::render
