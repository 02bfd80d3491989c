// The parts of a maze's board that need no room beyond their cells: its features, the crates, and
// the coordinates and marks that go with a message.
#include <algorithm>

#include "core/text.hpp"
#include "render/features.hpp"
#include "render/picture/board.hpp"

namespace wend::render {
namespace {

TrailStyle cell_centres(const Maze& maze) { return {maze.origin, {0.5, 0.5}}; }

/// In a still each crate stays at its start, with a line to an outline where it ends.
void add_still_crates(Board& board, const MazeScene& scene) {
  const TrailStyle cells = cell_centres(*scene.maze);
  std::vector<Line> ways(scene.crates.size(), Line{{}, 0.5});
  for (const CrateMove& move : scene.crate_moves) {
    if (move.by_reset) continue;
    ways[move.crate].paths.push_back({cells.centre(*move.from), cells.centre(move.to)});
  }
  for (std::size_t crate = 0; crate < ways.size(); ++crate) {
    const Place start = scene.maze->crates[crate];
    board.terrain.add({std::move(ways[crate]), Ink::crate, 0.3});
    board.props.badge(Badges::crate(), cells.centre(start), 1);
    const std::optional<Place> end = scene.crates[crate].at(never);
    if (!end || end == start) continue;
    board.props.add({Box{cells.centre(*end), {0.68, 0.68}, 0.07, 0.08}, Ink::crate});
  }
}

void add_moving_crates(Board& board, const MazeScene& scene) {
  const TrailStyle cells = cell_centres(*scene.maze);
  board.crates.figures.resize(scene.crates.size());
  for (Drawing& figure : board.crates.figures) figure.badge(Badges::crate(), {}, 1);
  for (const Place start : scene.maze->crates) board.crates.starts.push_back(cells.centre(start));
  for (const CrateMove& move : scene.crate_moves) {
    const Point to = cells.centre(move.to);
    board.crates.strides.push_back({.figure = move.crate,
                                    .when = move.when,
                                    .entered = to,
                                    .landing = to,
                                    .vanishes = move.falls});
  }
}

}  // namespace

void add_features(Board& board, const MazeScene& scene, const Badges& badges, BoardStyle style) {
  const TrailStyle cells = cell_centres(*scene.maze);
  for (const Feature& feature : features_of(scene, badges)) {
    scene.checkpoint();
    if (style.still && feature.from > 0) continue;
    Drawing symbol;
    symbol.badge(feature.badge, cells.centre(feature.place), 1);
    Drawing& layer = feature.badge.is_ground() ? board.terrain : board.props;
    layer.during(feature.from, style.still ? never : feature.until, symbol);
  }
  style.still ? add_still_crates(board, scene) : add_moving_crates(board, scene);
}

void add_axes(Board& board, const Maze& maze, double pixels) {
  const TrailStyle cells = cell_centres(maze);
  const double size = 11 / pixels;
  const int every = label_interval(maze, pixels / 7);
  board.margin = 28 / pixels;
  for (Place at = maze.origin; at.x < maze.origin.x + maze.width; ++at.x) {
    if (at.x % every != 0) continue;
    const double x = cells.centre(at).x;
    board.ground.add({Line{{{{x, 0}, {x, -size * 0.25}}}, size * 0.08}, Ink::faint});
    board.ground.text({{x, -size * 0.9}, concat(at.x), size, Text::Align::centre}, Ink::faint);
  }
  for (Place at = maze.origin; at.y < maze.origin.y + maze.height; ++at.y) {
    if (at.y % every != 0) continue;
    const double y = cells.centre(at).y;
    const std::string number = concat(at.y);
    const double fitting = size * std::min(1.0, 3 / static_cast<double>(number.size()));
    board.ground.add({Line{{{{0, y}, {-size * 0.25, y}}}, size * 0.08}, Ink::faint});
    board.ground.text({{-size * 0.45, y}, number, fitting, Text::Align::right}, Ink::faint);
  }
}

}  // namespace wend::render
