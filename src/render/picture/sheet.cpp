#include "render/picture/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "render/picture/board.hpp"
#include "render/picture/column.hpp"
#include "render/picture/film.hpp"

namespace wend::render {
namespace {

constexpr double page_margin = 32;
constexpr Point board_room{680, 600};  // with the rules, this fits both A4 and Letter
constexpr double finer_than_a_screen = 1.3;

/// The pixels of a page for each cell.
double fitting_cell(Point cells, double most) {
  return std::min({board_room.x / cells.x, board_room.y / cells.y, most});
}

Sheet with_board(const Board& board, double cell, const History& history, Checkpoint checkpoint) {
  const double pixels = std::max(std::ceil(2 * cell), 4.0);
  const Point corner = Point{board.margin, board.margin} * pixels;
  const Point end = corner + board.size * pixels;
  Sheet sheet{.board = {static_cast<int>(std::ceil(end.x)), static_cast<int>(std::ceil(end.y))},
              .zoom = pixels / cell};
  const Drawing route = board.walk_at(static_cast<double>(history.steps()));
  for (const Drawing* layer : {&board.floor, &board.ground, &route}) {
    checkpoint();
    sheet.board.drawing.place(*layer, corner, pixels);
  }
  return sheet;
}

std::string heading_of(const std::string& title, bool with_answer) {
  return !with_answer ? title : title.empty() ? "The answer" : title + ": the answer";
}

}  // namespace

Sheet sheet_of(const MazeScene& scene, const Repertoire& repertoire, bool with_answer) {
  const Maze& maze = *scene.maze;
  require_drawable(maze, max_still_side);
  const Badges badges(maze, repertoire);
  const double cell =
      fitting_cell({static_cast<double>(maze.width), static_cast<double>(maze.height)}, 48);
  const double detail = std::max(std::round(cell * finer_than_a_screen), 4.0);
  const Board board = maze_board(scene, badges, {detail, scene.still_steps() == 0});
  Sheet sheet = with_board(board, cell, scene.history, scene.checkpoint);
  sheet.title = heading_of(scene.title, with_answer);
  sheet.rules = rules_of(maze, badges);
  if (with_answer) sheet.answer = answer_of(scene, badges);
  return sheet;
}

Sheet sheet_of(const TownScene& scene, const Repertoire& /*repertoire*/, bool with_answer) {
  const Town& town = *scene.town;
  const TownRoute& route = scene.routes.front();
  const double cell = fitting_cell({town.width + 0.5, town.height + 0.5}, 112);
  const double detail = cell * finer_than_a_screen;
  Board board = town_board(town, route, {.pixels = detail, .still = true, .kerbs = true});
  add_axes(board, town, detail);
  Sheet sheet = with_board(board, cell, route.history, scene.checkpoint);
  sheet.title = heading_of(scene.title, with_answer);
  sheet.rules = rules_of(town);
  if (with_answer) sheet.answer = answer_of(scene);
  return sheet;
}

Picture picture_of(const Sheet& sheet) {
  const double board_width = sheet.board.width / sheet.zoom;
  const double width = std::max(board_room.x, board_width);
  Drawing words;
  Column column(words, {page_margin, page_margin - 8}, width);
  column.line(sheet.title, 22, Ink::text, true);
  column.take(10);
  const Point corner = column.take(sheet.board.height / sheet.zoom);
  column.take(18);
  for (const Rule& rule : sheet.rules) {
    if (rule.badge) {
      column.explained(*rule.badge, rule.words);
    } else {
      column.paragraph(rule.words, Ink::text, &rule == &sheet.rules.front());
    }
    column.take(4);
  }
  if (!sheet.answer.empty()) column.heading("THE ANSWER");
  for (const std::string& line : sheet.answer) column.paragraph(line, Ink::text);

  const Point size = Point{width + 2 * page_margin, column.bottom() + page_margin} * sheet.zoom;
  Picture picture{static_cast<int>(size.x), static_cast<int>(size.y), sheet.title};
  const Point centred = (corner + Point{(width - board_width) / 2, 0}) * sheet.zoom;
  picture.drawing.place(sheet.board.drawing, {std::round(centred.x), std::round(centred.y)});
  picture.drawing.place(words, {}, sheet.zoom);
  return picture;
}

}  // namespace wend::render
