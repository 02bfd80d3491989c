// A town as a grid of streets. Where there is room, each street that was walked has the running
// cost after it above or to its right, and a toll of its own below or to its left.

#include "core/compass.hpp"
#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/labels.hpp"
#include "render/terminal/view.hpp"

namespace wend::render {
namespace {

constexpr Place roomy_pitch{12, 4};
constexpr Place tight_pitch{4, 2};
constexpr std::u32string_view heavy_joints = U" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";  // by the sum of `side_of`
constexpr std::u32string_view arrowheads = U"▲►▼◄";

class StreetMap {
 public:
  StreetMap(const Town& town, Place pitch, bool colour)
      : town_(town),
        pitch_(pitch),
        screen_(size_of(town, pitch).x, size_of(town, pitch).y, colour) {
    for (int y = 0; y < town.height; ++y) {
      for (int x = 0; x < town.width; ++x) {
        screen_.put(crossing({x, y}), U'+', {Ink::wall});
        for (const Direction direction : {Direction::east, Direction::south}) {
          if (town.is_open({{x, y}, direction})) pave({{x, y}, direction}, U"┊╌", {Ink::wall});
        }
      }
    }
    for (const auto& [street, toll] : town.street_tolls) mark_toll(street, toll);
  }

  static Place size_of(const Town& town, Place pitch) {
    const Place margin = margin_of(pitch);
    return {(town.width - 1) * pitch.x + 1 + 2 * margin.x + (roomy(pitch) ? 3 : 0),
            (town.height - 1) * pitch.y + 1 + 2 * margin.y};
  }

  [[nodiscard]] Place crossing(Place place) const {
    const Place margin = margin_of(pitch_);
    return {margin.x + place.x * pitch_.x, margin.y + place.y * pitch_.y};
  }
  [[nodiscard]] Screen& screen() { return screen_; }

  void add_walk(const Tour& tour, std::size_t steps) {
    std::map<Place, unsigned> sides;
    for (std::size_t step = 0; step < steps; ++step) {
      const Move& move = tour.story.moves[step];
      const Street street{move.from, move.step.direction};
      const Look look{ramp_ink(step, tour.story.steps()), {}, true};
      pave(street, U"┃━", look);
      point(street, look);
      for (const Street end : {street, street.reversed()}) {
        screen_.put(crossing(end.from), heavy_joints[sides[end.from] |= side_of(end.direction)],
                    look);
      }
      if (!roomy(pitch_)) continue;
      const std::string cost = pretty(tour.costs[step + 1], 7);
      const Place at = middle(street);
      screen_.write(runs_across(street) ? Place{at.x - columns_of(cost) / 2, at.y - 1}
                                        : Place{at.x + 2, at.y},
                    cost, {.bold = step + 1 == steps});
    }
    screen_.put(crossing(town_.start), U'G', {Ink::paper, Ink::faint, true});
    screen_.put(crossing(town_.exit), U'T', {Ink::paper, Ink::good, true});
    const Ending& ending = tour.story.ending;
    if (ending.fault && steps == tour.story.steps()) {
      screen_.put(middle(*ending.fault), U'×', {Ink::paper, Ink::bad, true});
    }
  }

  void add_pilgrim(Place place) {
    screen_.put(crossing(place), U'@', {Ink::on_bright, Ink::key, true});
  }
  void point(Street street, Look look) {
    screen_.put(middle(street), arrowheads[static_cast<std::size_t>(street.direction)], look);
  }

 private:
  static bool roomy(Place pitch) { return pitch == roomy_pitch; }
  static Place margin_of(Place pitch) { return {roomy(pitch) ? 6 : 2, 1}; }
  static bool runs_across(Street street) { return street.from.y == street.to().y; }

  [[nodiscard]] Place middle(Street street) const {
    const Place from = crossing(street.from);
    const Place to = crossing(street.to());
    return {(from.x + to.x) / 2, (from.y + to.y) / 2};
  }

  /// `stones` holds the character for a street that runs down, and then for one that runs across.
  void pave(Street street, std::u32string_view stones, Look look) {
    const Place end = crossing(street.to());
    for (Place at = neighbour(crossing(street.from), street.direction); at != end;
         at = neighbour(at, street.direction)) {
      screen_.put(at, stones[runs_across(street) ? 1 : 0], look);
    }
  }

  void mark_toll(Street street, const Toll& toll) {
    if (!town_.is_open(street)) return;
    const Look look{Ink::first_of_series, {}, true};
    const Place at = middle(street);
    if (!roomy(pitch_)) {
      screen_.put(at, U'$', look);
      return;
    }
    const std::string words = concat(arrow(street.direction), shortened(pretty(toll), 4));
    const int onward = street.to() > street.from ? 1 : 0;
    screen_.write(runs_across(street) ? Place{at.x - 5 + 5 * onward, at.y + 1}
                                      : Place{at.x - columns_of(words), at.y + onward},
                  words, look);
  }

  const Town& town_;
  Place pitch_;
  Screen screen_;
};

std::string tolls_line(const Town& town) {
  std::vector<std::string> parts;
  for (const Direction direction :
       {Direction::east, Direction::west, Direction::north, Direction::south}) {
    parts.push_back(
        concat(direction, ' ', pretty(town.tolls[static_cast<std::size_t>(direction)])));
  }
  return concat(join(parts, "  "), " · from gate G to temple T · target ", pretty(town.target));
}

}  // namespace

void draw(Screen& screen, const TownScene& scene, Moment moment, Viewpoint& viewpoint) {
  const Town& town = *scene.town;
  const Tour& tour = scene.tours.front();
  const std::size_t steps = moment.steps();
  draw_heading(screen, scene.title,
               concat(viewpoint.player ? counted(steps, "step")
                                       : concat("step ", steps, " of ", tour.story.steps()),
                      " · cost ", pretty(tour.costs[steps], 24)));
  screen.write({0, 1}, tolls_line(town));

  Screen room(screen.width(), screen.height() - 2, screen.colour());
  const Place roomy = StreetMap::size_of(town, roomy_pitch);
  const bool fits = roomy.x <= room.width() && roomy.y <= room.height();
  StreetMap map(town, fits != viewpoint.other_zoom ? roomy_pitch : tight_pitch, screen.colour());
  map.add_walk(tour, steps);
  if (viewpoint.hint) map.point(*viewpoint.hint, {Ink::paper, Ink::good, true});
  const Place pilgrim = tour.story.walkers.front().at(steps);
  map.add_pilgrim(pilgrim);
  map.screen().underlay(Ink::text, Ink::floor);
  const Place corner =
      viewpoint.window.corner({map.screen().width(), map.screen().height()},
                              {room.width(), room.height()}, map.crossing(pilgrim));
  room.paste({-corner.x, -corner.y}, map.screen());
  screen.paste({0, 2}, room);
}

std::string plain_picture(const TownScene& scene) {
  const Town& town = *scene.town;
  const Tour& tour = scene.tours.front();
  StreetMap map(town, town.width <= 8 ? roomy_pitch : tight_pitch, false);
  map.add_walk(tour, tour.story.steps());
  return concat(tolls_line(town), '\n', map.screen().text(), as_plain_text(tour.story.ending.words),
                '\n');
}

}  // namespace wend::render
