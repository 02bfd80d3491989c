// Walls are drawn thinner than their cells, which leaves the passages room for several lanes and
// for letters that are larger than a cell.
#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "maze/tiles.hpp"
#include "render/features.hpp"
#include "render/picture/board.hpp"
#include "render/picture/runs.hpp"

namespace wend::render {
namespace {

TrailStyle maze_trail_style(const Maze& maze, double pixels) {
  return {maze.origin, {0.5, 0.5}, std::clamp(2.6 / pixels, 0.13, 0.3), pixels < 20 ? 1 : 3};
}

class MazePainter {
 public:
  MazePainter(const MazeScene& scene, const Badges& badges, BoardStyle style)
      : scene_(scene),
        maze_(*scene.maze),
        badges_(badges),
        style_(style),
        trail_(maze_trail_style(maze_, style.pixels)),
        full_size_(std::clamp(19 / style.pixels, 0.8, 4.0)),
        push_(std::clamp((full_size_ - 1.1) / 2, 0.0, 0.35)),
        marked_(maze_.tiles.size()) {
    mark(maze_.starts);
    mark(maze_.exits);
    for (const Key& key : maze_.keys) mark({key.place});
    for (const Door& door : maze_.doors) {
      scene.checkpoint();
      door_cells_.insert(door.cells.begin(), door.cells.end());
      mark(door.cells);
    }
    for (const Feature& feature : features_of(scene, badges)) {
      scene.checkpoint();
      covered_.insert(feature.place);
    }
    for (const auto& [first, second] : maze_.portals) mark({first, second});
  }

  Board paint() && {
    board_.size = {static_cast<double>(maze_.width), static_cast<double>(maze_.height)};
    board_.floor.rectangle({}, board_.size, Ink::floor, 0.4);
    board_.walkers.strides = lay_trail(scene_.history, trail_);
    paint_walls();
    scene_.checkpoint();
    paint_cells();
    paint_arrowheads();
    add_features(board_, scene_, badges_, style_);
    paint_fixtures();
    for (std::size_t door = 0; door < maze_.doors.size(); ++door) paint_door(door);
    for (std::size_t key = 0; key < maze_.keys.size(); ++key) paint_key(key);
    for (std::size_t turn = 0; turn < scene_.order.size(); ++turn) paint_number(turn);
    for (std::size_t walker = 0; walker < maze_.starts.size(); ++walker) paint_walker(walker);
    paint_fault();
    paint_marks();
    return std::move(board_);
  }

 private:
  void mark(const std::vector<Place>& places) {
    for (const Place place : places) marked_[maze_.index(place)] = true;
  }
  [[nodiscard]] bool is_marked(Place place) const {
    return maze_.contains(place) && marked_[maze_.index(place)];
  }

  [[nodiscard]] Point centre(Place place) const { return trail_.centre(place); }

  /// Where a badge goes. If badges are larger than cells, neighbours move apart a little.
  [[nodiscard]] Point spot(Place place) const {
    Point at = centre(place);
    for (const Direction direction : directions) {
      if (is_marked(neighbour(place, direction))) at = at - heading(direction) * push_;
    }
    return at;
  }

  /// As large as it takes to read the letter, unless that would hide another.
  [[nodiscard]] double size_at(Place place) const {
    scene_.checkpoint();
    double size = full_size_;
    const Point here = spot(place);
    const auto room = [](double gap) { return 1.05 * std::max(gap, 1.0); };
    // In rings, until nothing farther out can make it smaller.
    for (int ring = 1; ring <= full_size_ && room(ring - 2 * push_) < size; ++ring) {
      for (int dy = -ring; dy <= ring; ++dy) {
        for (int dx = -ring; dx <= ring; dx += std::abs(dy) == ring ? 1 : 2 * ring) {
          const Place other{place.x + dx, place.y + dy};
          if (!is_marked(other)) continue;
          const Point gap = spot(other) - here;
          size = std::min(size, room(std::max(std::abs(gap.x), std::abs(gap.y))));
        }
      }
    }
    return size;
  }

  /// Brings the thin walls up to each door, gate and pit, so that it is seen to shut the way.
  void add_posts(Line& walls) const {
    const auto add = [&](const std::vector<Place>& cells, double size) {
      const double gap = size / 2 + walls.width * 0.25;
      for (const Place cell : cells) {
        for (const Direction direction : directions) {
          const Place post = neighbour(cell, direction);
          if (gap >= 1 || !maze_.contains(post) || maze_.tile(post) != Tile::wall) continue;
          walls.paths.push_back({centre(post), centre(cell) + heading(direction) * gap});
        }
      }
    };
    for (const Door& door : maze_.doors) add(door.cells, full_size_);
    add(maze_.pits, 1.1);
    add(maze_.fragile, 1.1);
    for (const GateGroup& group : maze_.gates) {
      add(group.shut, 1.1);
      add(group.open, 1.1);
    }
  }

  void paint_walls() {
    const auto wall = [&](Place at) { return maze_.contains(at) && maze_.tile(at) == Tile::wall; };
    const auto solid = [&](Place at) {
      return wall(at) && wall({at.x + 1, at.y}) && wall({at.x, at.y + 1}) &&
             wall({at.x + 1, at.y + 1});
    };
    Area masses;
    for_each_run(maze_, Direction::east, solid, [&](Place first, Place last) {
      masses.paths.push_back(rectangle_path(centre(first), {last.x - first.x + 1.0, 1}));
    });
    board_.ground.add({std::move(masses), Ink::wall});

    // A whole number of pixels, odd or even like the cell, keeps the edges sharp.
    const double width = 1 - 2 * std::round(style_.pixels * 0.33) / style_.pixels;
    Line lines{{}, std::max(width, 0.25)};
    for_each_run(maze_, Direction::east, wall, [&](Place first, Place last) {
      if (first != last) {
        lines.paths.push_back({centre(first), centre(last)});
      } else if (!wall({first.x, first.y - 1}) && !wall({first.x, first.y + 1})) {
        board_.ground.add({Box{centre(first), {0.6, 0.6}, 0.17}, Ink::wall});
      }
    });
    for_each_run(maze_, Direction::south, wall, [&](Place first, Place last) {
      if (first != last) lines.paths.push_back({centre(first), centre(last)});
    });
    add_posts(lines);
    board_.ground.add({std::move(lines), Ink::wall});
  }

  /// One-way cells, and where there is room a dot on each floor cell to count steps by.
  void paint_cells() {
    Line chevrons{{}, 0.09};
    for (std::size_t cell = 0; cell < maze_.tiles.size(); ++cell) {
      const Point at = centre(place_of(maze_, cell));
      if (maze_.tiles[cell] == Tile::floor && style_.pixels >= 20 &&
          !covered_.contains(place_of(maze_, cell))) {
        board_.ground.disc(at, 0.1, Ink::rule);
      }
      if (!is_one_way(maze_.tiles[cell])) continue;
      const Point forward = heading(direction_of(maze_.tiles[cell]));
      for (const double shift : {0.0, 0.3}) {
        const Point tip = at + forward * shift;
        const Point back = tip - forward * 0.3;
        const Point wing = right_of(forward) * 0.38;
        chevrons.paths.push_back({back + wing, tip, back - wing});
      }
    }
    board_.ground.add({std::move(chevrons), Ink::faint});
  }

  void paint_arrowheads() {
    const std::vector<Move>& moves = scene_.history.moves;
    const std::size_t spacing = style_.pixels < 20 ? 14 : 5;
    std::size_t due = 1;
    for (std::size_t move = due; move + 1 < moves.size() && style_.pixels >= 8; ++move) {
      const Stride& stride = board_.walkers.strides[move];
      const bool straight = stride.line.size() == 2 || style_.pixels >= 20;
      if (move < due || !straight || stride.width < trail_.width) continue;
      if (is_marked(moves[move].from) || is_marked(moves[move].entered())) continue;
      Drawing head;
      head.arrowhead(stride.middle, heading(moves[move].step.direction), stride.width * 2.7,
                     stride.ink);
      board_.props.during(stride.when.step + 1, never, head);
      due = move + spacing;
    }
  }

  void paint_fixtures() {
    for (std::size_t portal = 0; portal < maze_.portals.size(); ++portal) {
      for (const Place end : {maze_.portals[portal].first, maze_.portals[portal].second}) {
        board_.props.badge(Badges::portal(portal), spot(end), size_at(end));
      }
    }
    for (const Place exit : maze_.exits) {
      board_.props.badge(Badges::exit(), spot(exit), size_at(exit));
    }
  }

  /// A badge that gives way to its ghost.
  void add_until(std::size_t gone_at, const Drawing& whole, const Drawing& ghost) {
    if (style_.still) gone_at = never;
    board_.props.during(0, gone_at, whole);
    board_.props.during(gone_at, never, ghost);
  }

  void paint_door(std::size_t door) {
    std::vector<Place> cells = maze_.doors[door].cells;
    std::erase_if(cells, [&](Place cell) { return scene_.holes.contains(cell); });  // water
    const std::set<Place> own(cells.begin(), cells.end());
    const Badge badge = badges_.door(door);
    Drawing shut;
    Drawing open;
    for (const Place cell : cells) {
      for (const Direction direction : {Direction::east, Direction::south}) {
        const Place next = neighbour(cell, direction);
        if (!own.contains(next)) continue;
        const double size = std::min(size_at(cell), size_at(next)) * 0.94;
        shut.add({Box{between(spot(cell), spot(next), 0.5), {size, size}}, badge.fill});
      }
    }
    for (const Place cell : cells) {
      constexpr double pixels_for_a_letter = 4;
      const double size = size_at(cell);
      if (size * style_.pixels < pixels_for_a_letter) {
        const Box speck{spot(cell), Point{size, size} * 0.94};
        shut.add({speck, badge.fill});
        open.add({speck, Ink::wall, 0.15});
      } else {
        shut.badge(badge, spot(cell), size);
        open.ghost(badge, spot(cell), size);
      }
    }
    if (style_.still) {
      board_.props.place(shut);
      return;
    }
    for (const auto& [is_open, from, until] : scene_.door_open[door].periods()) {
      board_.props.during(from, until, is_open ? open : shut);
    }
  }

  void paint_key(std::size_t key) {
    const Place place = maze_.keys[key].place;
    Drawing lying;
    Drawing taken;
    const double size = size_at(place);
    if (door_cells_.contains(place)) {  // a chest shows both letters
      const Point corner = spot(place) + Point{-0.34, 0.34} * size;
      lying.disc(corner, size * 0.68, Ink::floor);
      lying.badge(badges_.key(key), corner, size * 0.6);
    } else {
      lying.badge(badges_.key(key), spot(place), size);
      taken.ghost(badges_.key(key), spot(place), size);
    }
    add_until(scene_.taken_at[key], lying, taken);
  }

  /// A key's place in the order, on the corner where it hides least.
  void paint_number(std::size_t turn) {
    const std::size_t key = scene_.order[turn];
    const Place place = maze_.keys[key].place;
    const auto side = [&](Direction wish) {
      return heading(is_marked(neighbour(place, wish)) ? opposite(wish) : wish);
    };
    const double height = std::max(full_size_ * 0.5, std::min(13 / style_.pixels, full_size_));
    const std::string number = concat(turn + 1);
    const Point size{height * (0.6 + 0.4 * static_cast<double>(number.size())), height};
    const Point corner = side(Direction::east) + side(Direction::north);
    const double reach = size_at(place) * 0.3;
    const Point at =
        spot(place) + Point{corner.x * (reach + size.x * 0.3), corner.y * (reach + size.y * 0.3)};
    Drawing tag;
    tag.add({Box{at, size, height * 0.25}, Ink::floor});
    tag.add({Box{at, size, height * 0.25, height * 0.08}, Ink::faint});
    tag.text({at, number, height * 0.7, Text::Align::centre, true}, Ink::text);
    board_.props.during(std::max<std::size_t>(scene_.taken_at[key], 1), never, tag);
  }

  void paint_walker(std::size_t walker) {
    const Place start = maze_.starts[walker];
    const Badge badge = badges_.walker(walker);
    Drawing standing;
    Drawing left;
    standing.badge(badge, spot(start), size_at(start));
    left.ghost(badge, spot(start), size_at(start));
    add_until(1, standing, left);
    board_.walkers.starts.push_back(centre(start));
    if (style_.still) return;
    Drawing& figure = board_.walkers.figures.emplace_back();
    const double ring = full_size_ * 1.4;
    figure.disc({}, ring, Ink::walker, 0.16);
    figure.add({Box{{}, {ring, ring}, ring / 2, full_size_ * 0.07}, Ink::walker});
    figure.badge(badge, {}, full_size_);
  }

  void paint_fault() {
    const History& history = scene_.history;
    if (!history.ending.fault) return;
    // On the edge of the cell, so that what stands there stays in view.
    const Point from = centre(history.ending.fault->from);
    const Point at = from + heading(history.ending.fault->direction) * 0.55;
    Drawing marks;
    // A walker that is lost stands on the fatal door, and its ring shows round that.
    const Place entered = history.ending.fault->to();
    for (std::size_t door = 0; door < maze_.doors.size() && !history.ending.refusal; ++door) {
      if (std::ranges::count(maze_.doors[door].cells, entered) == 0) continue;
      marks.badge(badges_.door(door), centre(entered), full_size_);
    }
    marks.place(fault_mark(at, full_size_ * 0.6));
    board_.faults.during(history.steps(), never, marks);
  }

  void paint_marks() {
    const History& history = scene_.history;
    if (!history.ending.marks) return;
    add_axes(board_, maze_, style_.pixels);
    Drawing rings;
    for (const Place place : *history.ending.marks) {
      const double size = std::max(size_at(place), 0.9) * 1.45;
      rings.add({Box{spot(place), {size, size}, size / 2, 3 / style_.pixels}, Ink::bad});
    }
    board_.props.during(history.steps(), never, rings);
  }

  const MazeScene& scene_;
  const Maze& maze_;
  const Badges& badges_;
  BoardStyle style_;
  TrailStyle trail_;
  double full_size_;
  double push_;               // how far a badge moves away from a neighbour
  std::vector<bool> marked_;  // the cells with a badge
  std::set<Place> door_cells_;
  std::set<Place> covered_;  // by a feature
  Board board_;
};

}  // namespace

Board maze_board(const MazeScene& scene, const Badges& badges, BoardStyle style) {
  return MazePainter(scene, badges, style).paint();
}

}  // namespace wend::render
