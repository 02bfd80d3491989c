#include "render/picture/film.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "render/picture/board.hpp"
#include "render/picture/font.hpp"
#include "render/picture/panels.hpp"

namespace wend::render {
namespace {

constexpr double margin = 28;
constexpr Point board_corner{margin, 92};

/// Whole pixels for a cell, so that the longer side of the board comes near `wanted`.
double cell_pixels(int width, int height, double wanted, double least, double most) {
  return std::clamp(std::round(wanted / std::max(width, height)), least, most);
}

/// A sheet with a heading, and the board below it at the left.
Picture sheet(Point far_corner, const std::string& title, const std::string& subtitle) {
  Picture picture{static_cast<int>(std::ceil(far_corner.x + margin)),
                  static_cast<int>(std::ceil(far_corner.y + margin)), title};
  Column heading(picture.drawing, {margin, 20}, far_corner.x - margin);
  heading.line(title, 22, Ink::text, true);
  heading.line(subtitle, 14, Ink::faint);
  return picture;
}

/// Draws the panel for a moment.
using Panel = std::function<void(Column&, Moment)>;
/// Draws what changes on the board, in the board's units.
using Stage = std::function<Drawing(Moment)>;

struct Layout {
  std::string title;
  std::string subtitle;
  Point board_size;
  Drawing backdrop;  // in the board's units
  double pixels = 0;
  double panel_width = 0;
};

Film side_by_side(const Layout& layout, std::vector<ActLength> acts, Stage stage, Panel panel) {
  const Point board_end = board_corner + layout.board_size * layout.pixels;
  const Point panel_corner{std::ceil(board_end.x) + margin, board_corner.y};
  double bottom = board_end.y;
  for (const ActLength& act : acts) {  // a panel is at its longest when its act ends
    Drawing trial;
    Column column(trial, panel_corner, layout.panel_width);
    panel(column, {act.act, static_cast<double>(act.steps)});
    bottom = std::max(bottom, column.bottom());
  }
  Picture backdrop =
      sheet({panel_corner.x + layout.panel_width, bottom}, layout.title, layout.subtitle);
  backdrop.drawing.place(layout.backdrop, board_corner, layout.pixels);
  auto frame = [stage = std::move(stage), panel = std::move(panel), pixels = layout.pixels,
                width = layout.panel_width, panel_corner](Moment moment) {
    Drawing drawing;
    drawing.place(stage(moment), board_corner, pixels);
    Column column(drawing, panel_corner, width);
    panel(column, moment);
    return drawing;
  };
  return {std::move(acts), std::move(backdrop), std::move(frame)};
}

Picture last_frame(Film film) {
  const ActLength last = film.acts.back();
  film.backdrop.drawing.place(film.frame({last.act, static_cast<double>(last.steps)}));
  return std::move(film.backdrop);
}

Film maze_film(const MazeScene& scene, const Badges& badges, double pixels, double panel_width) {
  Board board = maze_board(scene, badges, {pixels});
  Layout layout{scene.title, summary(*scene.maze), board.size, board.floor, pixels, panel_width};
  layout.backdrop.place(board.ground);
  auto stage = [&scene, badges, board = std::move(board), pixels](Moment moment) {
    if (moment.act == Act::walk) return board.walk_at(moment.time);
    Drawing drawing = reached_at(scene, moment.steps());
    drawing.place(board.terrain.at(0));
    drawing.place(board.ground);
    drawing.place(bots_at(scene, badges, moment.time, pixels));
    drawing.place(board.props.at(0));
    return drawing;
  };
  auto panel = [&scene, badges](Column& column, Moment moment) {
    if (moment.act == Act::walk) {
      walk_panel(column, scene, badges, moment.steps());
    } else {
      search_panel(column, *scene.search, badges, moment.steps());
    }
  };
  return side_by_side(layout, scene.acts(), std::move(stage), std::move(panel));
}

Film town_film(const TownScene& scene, BoardStyle style) {
  const TownRoute& route = scene.routes.front();
  Board board = town_board(*scene.town, route, style);
  Layout layout{scene.title, summary(*scene.town), board.size,
                board.floor, style.pixels,         cost_plot_size.x};
  layout.backdrop.place(board.ground);
  return side_by_side(
      layout, scene.acts(),
      [board = std::move(board)](Moment moment) { return board.walk_at(moment.time); },
      [&](Column& column, Moment moment) {
        town_panel(column, *scene.town, route, moment.steps());
      });
}

}  // namespace

void require_drawable(const Maze& maze, int max_side) {
  if (std::max(maze.width, maze.height) <= max_side) return;
  throw Error(concat("the maze is ", maze.width, " x ", maze.height,
                     " cells; the limit for this kind of picture is ", max_side, " x ", max_side));
}

Picture still_of(const MazeScene& scene, const Repertoire& repertoire) {
  const Maze& maze = *scene.maze;
  require_drawable(maze, max_still_side);
  const Badges badges(maze, repertoire);
  const double pixels = cell_pixels(maze.width, maze.height, 1200, 4, 48);
  if (!scene.shows_walk) {
    const auto columns = static_cast<double>(scene.search->landmarks.size() + 1);
    return last_frame(maze_film(scene, badges, pixels, std::clamp(columns * 26, 320.0, 3400.0)));
  }
  const Board board = maze_board(scene, badges, {pixels, scene.still_steps() == 0});
  const Point board_end = board_corner + board.size * pixels;
  const double width = std::max(board.size.x * pixels, 440.0);
  Drawing legend;
  Column column(legend, {margin, board_end.y + 12}, width);
  route_legend(column, scene, badges);
  Picture picture = sheet({margin + width, column.bottom()}, scene.title, summary(maze));
  const Drawing route = board.walk_at(static_cast<double>(scene.history.steps()));
  for (const Drawing* layer : {&board.floor, &board.ground, &route}) {
    scene.checkpoint();
    picture.drawing.place(*layer, board_corner, pixels);
  }
  picture.drawing.place(legend);
  return picture;
}

Picture still_of(const TownScene& scene, const Repertoire& /*repertoire*/) {
  const Town& town = *scene.town;
  const int side = std::max(town.width, town.height);
  return last_frame(town_film(scene, {cell_pixels(town.width, town.height, side <= 16 ? 900 : 1100,
                                                  side <= 16 ? 80 : 18, 112),
                                      true}));
}

Film film_of(const MazeScene& scene) {
  const Maze& maze = *scene.maze;
  require_drawable(maze, max_film_side);
  return maze_film(scene, Badges(maze, font_has), cell_pixels(maze.width, maze.height, 720, 2, 42),
                   324);
}

Film film_of(const TownScene& scene) {
  return town_film(scene, {cell_pixels(scene.town->width, scene.town->height, 760, 12, 104)});
}

}  // namespace wend::render
