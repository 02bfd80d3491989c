// Lays out a scene on paper: the title, the board and the panel.
#pragma once

#include <functional>
#include <vector>

#include "render/picture/drawing.hpp"

namespace wend::render {

/// Cells on a side; at this size a cell of a still is 4 pixels wide, and one of a film 2.
inline constexpr int max_still_side = 1024;
inline constexpr int max_film_side = 512;
inline constexpr std::size_t max_drawn_steps = 200'000;

/// Throws `Error`, naming the limit, if the maze has more cells on a side.
void require_drawable(const Maze& maze, int max_side);

/// The whole route at once; or the finished table, for a scene of act 1 alone.
[[nodiscard]] Picture still_of(const MazeScene& scene, const Repertoire& repertoire);
[[nodiscard]] Picture still_of(const TownScene& scene, const Repertoire& repertoire);

/// A picture for every moment. The scene must outlive it.
struct Film {
  std::vector<ActLength> acts;
  Picture backdrop;
  std::function<Drawing(Moment)> frame;  ///< what lies on the backdrop
};

[[nodiscard]] Film film_of(const MazeScene& scene);
[[nodiscard]] Film film_of(const TownScene& scene);

}  // namespace wend::render
