// A moment of a maze in the terminal: the map, the table and the status line.
#include <algorithm>

#include "core/compass.hpp"
#include "core/text.hpp"
#include "platform/character_width.hpp"
#include "render/characters.hpp"
#include "render/features.hpp"
#include "render/labels.hpp"
#include "render/terminal/cell_grid.hpp"
#include "render/terminal/maze_cells.hpp"
#include "render/terminal/plain_sheet.hpp"
#include "render/terminal/view.hpp"

namespace wend::render {
namespace {

bool fits_terminal(char32_t character) { return character_width(character) > 0; }

int entry_columns(const Search& search) {
  return 2 + (search.ways.empty() ? 1 : columns_of(concat(search.ways.back().route.size())));
}

Screen table_of(const Search& search, const Badges& badges, std::size_t steps, bool colour,
                Place first, Place count) {
  const int pitch = entry_columns(search);
  Screen screen(2 + count.x * pitch, 1 + count.y, colour);
  const auto name = [&](Place at, int landmark) {
    const Badge badge = badges.landmark(search.landmarks[landmark]);
    screen.write(at, label_of(badge), look_of(badge));
  };
  for (int column = 0; column < count.x; ++column)
    name({1 + (column + 1) * pitch, 0}, first.x + column);
  for (int row = 0; row < count.y; ++row) {
    name({0, row + 1}, first.y + row);
    for (int column = 0; column < count.x; ++column) {
      const auto distance = search.distance(first.y + row, first.x + column, steps);
      const std::string entry = distance ? concat(*distance) : "·";
      screen.write({2 + (column + 1) * pitch - columns_of(entry), row + 1}, entry,
                   distance ? Look{} : Look{Ink::faint});
    }
  }
  return screen;
}

class MazeView {
 public:
  MazeView(Screen& screen, const MazeScene& scene, Moment moment, Viewpoint& viewpoint)
      : screen_(screen),
        scene_(scene),
        maze_(*scene.maze),
        badges_(maze_, fits_terminal),
        viewpoint_(viewpoint),
        searching_(moment.act == Act::search),
        steps_(moment.steps()) {}

  void draw() {
    if (!searching_) {
      draw_walk_status();
      draw_map();
      return;
    }
    draw_search_status();
    const Place map = viewpoint_.table ? Place{} : draw_map();
    if (viewpoint_.table) {
      draw_table({0, top});
    } else if (map.x + 30 <= screen_.width() && map.y + 12 > screen_.height()) {
      draw_table({map.x + 2, top});
    } else {
      draw_table({0, top + map.y + 1});
    }
  }

 private:
  static constexpr int top = 2;

  [[nodiscard]] Place focus() const {
    const History& history = scene_.history;
    const std::size_t steps = searching_ ? 0 : steps_;
    const std::size_t last_to_move = steps == 0 ? 0 : history.moves_until(steps).back().step.walker;
    return history.walkers[viewpoint_.player.value_or(last_to_move)].at(steps);
  }

  /// Returns its size on the screen.
  Place draw_map() {
    const bool has_axes = scene_.history.ending.marks.has_value();
    const Place axes = has_axes ? axes_size(maze_) : Place{};
    const int rows = std::max(0, screen_.height() - top - axes.y);
    const int columns = std::max(0, screen_.width() - axes.x);
    const bool fits = maze_.width * 2 <= columns && maze_.height <= rows;
    const bool close = !screen_.colour() || (fits || viewpoint_.player) != viewpoint_.other_zoom;
    const Place room = close ? Place{columns / 2, rows} : Place{columns, rows * 2};
    const Place origin = maze_.origin;
    const Place corner = viewpoint_.window.corner({maze_.width, maze_.height}, room,
                                                  {focus().x - origin.x, focus().y - origin.y});
    const Place first{origin.x + corner.x, origin.y + corner.y};
    CellGrid grid(maze_, first, {std::min(room.x, maze_.width), std::min(room.y, maze_.height)});
    if (searching_) {
      add_bots(grid, scene_, badges_, steps_);
      add_things(grid, scene_, badges_, 0);
    } else {
      add_walk(grid);
    }
    Screen map = close ? close_up(grid, 2, screen_.colour()) : from_afar(grid);
    if (has_axes) map = with_axes(map, maze_, first, close ? 2 : 1, close ? 1 : 2);
    screen_.paste({0, top}, map);
    return {map.width(), map.height()};
  }

  void add_walk(CellGrid& grid) const {
    add_trail(grid, scene_.history, steps_);
    add_things(grid, scene_, badges_, steps_);
    if (steps_ == scene_.history.steps()) add_ending(grid, scene_.history.ending);
    if (const auto& hint = viewpoint_.hint) {
      grid.label(hint->to(), arrow(hint->direction), {Ink::paper, Ink::good, true});
    }
    if (const auto& player = viewpoint_.player; player && maze_.starts.size() > 1) {
      grid.label(focus(), badges_.walker(*player).label, {Ink::on_bright, Ink::key, true});
    }
  }

  void draw_table(Place corner) {
    const int count = static_cast<int>(scene_.search->landmarks.size());
    const Place room{
        std::min(count, (screen_.width() - corner.x - 2) / entry_columns(*scene_.search)),
        std::min(count, screen_.height() - corner.y - 1)};
    if (room.x < 1 || room.y < std::min(count, 3)) return;
    const Place first = viewpoint_.table_window.corner({count, count}, room, {});
    screen_.paste(corner, table_of(*scene_.search, badges_, steps_, screen_.colour(), first, room));
  }

  void draw_search_status() {
    const Search& search = *scene_.search;
    const auto found = search.found(steps_);
    draw_heading(screen_, scene_.title,
                 concat("act 1 · step ", steps_, " · ", counted(search.bots_at(steps_), "bot")));
    Place at = screen_.write({0, 1},
                             concat(found.size(), " of ", counted(search.ways.size(), "distance")));
    const auto name = [&](std::size_t index) {
      return label_of(badges_.landmark(search.landmarks[index]));
    };
    for (auto way = found.rbegin(); way != found.rend() && at.x + 12 < screen_.width(); ++way) {
      at = screen_.write(at,
                         concat("   ", name(way->from), "→", name(way->to), ' ', way->route.size()),
                         {Ink::faint});
    }
  }

  void draw_walk_status() {
    const std::string progress =
        viewpoint_.player
            ? concat(
                  maze_.starts.size() > 1 ? concat("walker ", *viewpoint_.player + 1, " · ") : "",
                  counted(steps_, "step"))
            : concat(scene_.search ? "act 2 · " : "", "step ", steps_, " of ",
                     scene_.history.steps());
    draw_heading(screen_, scene_.title, progress);
    Place at = screen_.write({0, 1}, maze_.kinds.empty() ? "" : "keys held:");
    for (std::size_t kind = 0; kind < maze_.kinds.size(); ++kind) {
      const int held = scene_.held[kind].at(steps_);
      if (held == 0) continue;
      const Badge badge = badges_.kind(kind);
      const std::string count = tally(maze_.kinds[kind], held);
      at = screen_.write({at.x + 1, 1}, badge.label, look_of(badge));
      at = screen_.write(at, count.empty() ? "" : ' ' + count);
    }
    for (const auto& [badge, words] : legend_of(scene_, badges_)) {
      if (at.x > 0) at.x += 2;
      if (at.x + 3 + columns_of(words) > screen_.width()) break;
      at = screen_.write(at, label_of(badge), look_of(badge));
      at = screen_.write(at, ' ' + words, {Ink::faint});
    }
  }

  Screen& screen_;
  const MazeScene& scene_;
  const Maze& maze_;
  Badges badges_;
  Viewpoint& viewpoint_;
  bool searching_;
  std::size_t steps_;
};

std::string plain_order(const MazeScene& scene, const Badges& badges) {
  std::vector<std::string> order;
  order.reserve(scene.order.size());
  for (const std::size_t key : scene.order) order.push_back(badges.key(key).label);
  std::string lines = order.empty() ? "" : concat("Keys in order: ", join(order, " "), '\n');
  for (std::size_t kind = 0; kind < scene.held.size(); ++kind) {
    const std::string notes = badges.notes(kind);
    if (!notes.empty()) lines += printable(concat(badges.kind(kind).label, ": ", notes)) + '\n';
  }
  for (const auto& [badge, words] : legend_of(scene, badges, true)) {
    lines += printable(concat(label_of(badge), ": ", words)) + '\n';
  }
  return lines;
}

/// The whole route, with all things as a single picture shows them.
CellGrid whole_walk(const MazeScene& scene, const Badges& badges) {
  CellGrid grid(*scene.maze, scene.maze->origin, {scene.maze->width, scene.maze->height});
  add_trail(grid, scene.history, scene.history.steps());
  add_things(grid, scene, badges, scene.still_steps());
  return grid;
}

Badges badges_for(const Maze& maze, int columns) {
  return {maze, [&](char32_t character) {
            return fits_terminal(character) && character_width(character) <= columns;
          }};
}

int plain_columns(const Maze& maze) { return maze.width <= 50 ? 2 : 1; }

std::string plain_map(const MazeScene& scene, const Badges& badges) {
  const Maze& maze = *scene.maze;
  const int columns = plain_columns(maze);
  CellGrid grid = whole_walk(scene, badges);
  add_ending(grid, scene.history.ending);
  scene.checkpoint();
  Screen screen = close_up(grid, columns, false);
  if (scene.history.ending.marks) screen = with_axes(screen, maze, maze.origin, columns, 1);
  scene.checkpoint();
  return screen.text();
}

}  // namespace

void draw(Screen& screen, const MazeScene& scene, Moment moment, Viewpoint& viewpoint) {
  MazeView(screen, scene, moment, viewpoint).draw();
}

std::string plain_picture(const MazeScene& scene) {
  const Badges badges = badges_for(*scene.maze, plain_columns(*scene.maze));
  const std::string map = plain_map(scene, badges);
  if (scene.shows_walk) {
    return concat(map, plain_order(scene, badges), printable(scene.history.ending.words), '\n');
  }
  const int count = static_cast<int>(scene.search->landmarks.size());
  return map + '\n' + table_of(*scene.search, badges, never, false, {}, {count, count}).text();
}

std::string plain_sheet(const MazeScene& scene, bool with_answer) {
  const Badges badges = badges_for(*scene.maze, plain_columns(*scene.maze));
  const std::string map = plain_map(scene, badges);
  std::vector<Rule> rules = rules_of(*scene.maze, badges);
  if (!scene.maze->targets.empty() && map.find('*') != std::string::npos) {
    rules.push_back({"A crate on a target.", Badge{"*"}});
  }
  return plain_sheet(scene.title, map, rules,
                     with_answer ? answer_of(scene, badges) : std::vector<std::string>());
}

std::string sketch(const Maze& maze, const Route& route, std::size_t columns, bool colour) {
  const auto width = static_cast<std::size_t>(maze.width);
  if (maze.height > max_sketch_rows || width > columns) return "";
  const int cell_columns = 2 * width <= columns ? 2 : 1;
  const Badges badges = badges_for(maze, cell_columns);
  CellGrid grid = whole_walk(MazeScene(maze, route), badges);
  for (const Place start : maze.starts) grid.label(start, "@", look_of(badges.walker(0)));
  return close_up(grid, cell_columns, colour, {U'█', U" ╵╶└╷│┌├╴┘─┴┐┤┬┼"}).coloured_text();
}

}  // namespace wend::render
