// A town as a grid of streets. Where there is room, each street that was walked has the running
// cost after it above or to its right, and a toll of its own below or to its left.

#include "core/compass.hpp"
#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/labels.hpp"
#include "render/terminal/plain_sheet.hpp"
#include "render/terminal/view.hpp"

namespace wend::render {
namespace {

constexpr Place roomy_pitch{12, 4};
constexpr Place tight_pitch{4, 2};

struct TownGlyphs {
  std::u32string_view open;        // a street that runs down, one that runs across, and its ends
  std::u32string_view walked;      // the same
  std::u32string_view crossings;   // by the sum of `side_of` for the streets that were walked
  std::u32string_view arrowheads;  // by `Direction`
  char32_t start;
  char32_t exit;
};

constexpr TownGlyphs heavy_glyphs{U"┊╌╌", U"┃━━", U"+╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", U"▲►▼◄", U'G', U'T'};
constexpr TownGlyphs light_glyphs{U"·· ", U"│──", U"oooooooooooooooo", U"↑→↓←", U'@', U'>'};

class StreetMap {
 public:
  StreetMap(const Town& town, Place pitch, bool colour, const TownGlyphs& glyphs = heavy_glyphs)
      : town_(town),
        glyphs_(glyphs),
        pitch_(pitch),
        screen_(size_of(town, pitch).x, size_of(town, pitch).y, colour) {
    for (int y = 0; y < town.height; ++y) {
      for (int x = 0; x < town.width; ++x) {
        screen_.put(crossing({x, y}), glyphs.crossings[0], {Ink::wall});
        for (const Direction direction : {Direction::east, Direction::south}) {
          if (town.is_open({{x, y}, direction}))
            draw_street({{x, y}, direction}, glyphs.open, {Ink::wall});
        }
      }
    }
  }

  void add_tolls() {
    for (const auto& [street, toll] : town_.street_tolls) mark_toll(street, toll);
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

  void add_walk(const TownRoute& route, std::size_t steps) {
    std::map<Place, unsigned> sides;
    for (std::size_t step = 0; step < steps; ++step) {
      const Move& move = route.history.moves[step];
      const Street street{move.from, move.step.direction};
      const Look look{ramp_ink(step, route.history.steps()), {}, true};
      draw_street(street, glyphs_.walked, look);
      point(street, look);
      for (const Street end : {street, street.reversed()}) {
        screen_.put(crossing(end.from),
                    glyphs_.crossings[sides[end.from] |= side_of(end.direction)], look);
      }
      if (!roomy(pitch_)) continue;
      const std::string cost = pretty(route.costs[step + 1], 7);
      const Place at = middle(street);
      screen_.write(runs_across(street) ? Place{at.x - columns_of(cost) / 2, at.y - 1}
                                        : Place{at.x + 2, at.y},
                    cost, {.bold = step + 1 == steps});
    }
    screen_.put(crossing(town_.start), glyphs_.start, {Ink::paper, Ink::faint, true});
    screen_.put(crossing(town_.exit), glyphs_.exit, {Ink::paper, Ink::good, true});
    const Ending& ending = route.history.ending;
    if (ending.fault && steps == route.history.steps()) {
      screen_.put(middle(*ending.fault), U'×', {Ink::paper, Ink::bad, true});
    }
  }

  void add_pilgrim(Place place) {
    screen_.put(crossing(place), U'@', {Ink::on_bright, Ink::key, true});
  }
  void point(Street street, Look look) {
    screen_.put(middle(street), glyphs_.arrowheads[static_cast<std::size_t>(street.direction)],
                look);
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

  void draw_street(Street street, std::u32string_view lines, Look look) {
    const Place end = crossing(street.to());
    for (Place at = neighbour(crossing(street.from), street.direction); at != end;
         at = neighbour(at, street.direction)) {
      screen_.put(at, lines[!runs_across(street) ? 0 : at == middle(street) ? 1 : 2], look);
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
  const TownGlyphs& glyphs_;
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

std::string plain_map(const TownScene& scene) {
  const Town& town = *scene.town;
  const TownRoute& route = scene.routes.front();
  StreetMap map(town, town.width <= 8 ? roomy_pitch : tight_pitch, false);
  map.add_tolls();
  map.add_walk(route, route.history.steps());
  return map.screen().text();
}

}  // namespace

void draw(Screen& screen, const TownScene& scene, Moment moment, Viewpoint& viewpoint) {
  const Town& town = *scene.town;
  const TownRoute& route = scene.routes.front();
  const std::size_t steps = moment.steps();
  draw_heading(screen, scene.title,
               concat(viewpoint.player ? counted(steps, "step")
                                       : concat("step ", steps, " of ", route.history.steps()),
                      " · cost ", pretty(route.costs[steps], 24)));
  screen.write({0, 1}, tolls_line(town));

  Screen room(screen.width(), screen.height() - 2, screen.colour());
  const Place roomy = StreetMap::size_of(town, roomy_pitch);
  const bool fits = roomy.x <= room.width() && roomy.y <= room.height();
  StreetMap map(town, fits != viewpoint.other_zoom ? roomy_pitch : tight_pitch, screen.colour());
  map.add_tolls();
  map.add_walk(route, steps);
  if (viewpoint.hint) map.point(*viewpoint.hint, {Ink::paper, Ink::good, true});
  const Place pilgrim = route.history.walkers.front().at(steps);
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
  return concat(tolls_line(town), " · initial cost ", pretty(town.initial, 24), '\n',
                plain_map(scene), printable(scene.routes.front().history.ending.words), '\n');
}

std::string plain_sheet(const TownScene& scene, bool with_answer) {
  return plain_sheet(scene.title, plain_map(scene) + "G is the gate, and T the temple.\n",
                     rules_of(*scene.town),
                     with_answer ? answer_of(scene) : std::vector<std::string>());
}

std::string sketch(const Town& town, const Route& route, std::size_t columns, bool colour) {
  if (2 * town.height > max_sketch_rows || 4 * static_cast<std::size_t>(town.width) > columns) {
    return "";
  }
  TownRoute seen = TownScene(town, {route}).routes.front();
  seen.history.ending = {};
  StreetMap map(town, tight_pitch, colour, light_glyphs);
  map.add_walk(seen, seen.history.steps());
  map.add_pilgrim(town.start);
  const Place first = map.crossing({});
  const Place last = map.crossing({town.width - 1, town.height - 1});
  Screen cropped(last.x - first.x + 1, last.y - first.y + 1, colour);
  cropped.paste({-first.x, -first.y}, map.screen());
  cropped.underlay(Ink::text, Ink::floor);
  return cropped.coloured_text();
}

}  // namespace wend::render
