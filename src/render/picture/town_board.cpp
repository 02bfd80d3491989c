// A town as a street map: blocks of houses, with the streets as the gaps between them.
#include <algorithm>

#include "core/compass.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/picture/board.hpp"
#include "render/picture/font.hpp"

namespace wend::render {
namespace {

constexpr double street_width = 0.3;
constexpr double town_margin = 0.6;

/// The emblems fill a square of side 1 round 0,0.
Drawing temple_emblem() {
  Area temple{{{{0, -0.5}, {0.55, -0.2}, {-0.55, -0.2}}, rectangle_path({-0.5, 0.3}, {1, 0.12})}};
  for (const double left : {-0.42, -0.185, 0.05, 0.285}) {
    temple.paths.push_back(rectangle_path({left, -0.13}, {0.135, 0.37}));
  }
  return {{{std::move(temple), Ink::paper}}};
}

Drawing gate_emblem() {
  const Path gate{{-0.45, -0.42}, {-0.25, -0.42}, {-0.25, -0.28}, {-0.1, -0.28}, {-0.1, -0.42},
                  {0.1, -0.42},   {0.1, -0.28},   {0.25, -0.28},  {0.25, -0.42}, {0.45, -0.42},
                  {0.45, 0.4},    {0.2, 0.4},     {0.2, 0.1},     {0.14, -0.03}, {0, -0.1},
                  {-0.14, -0.03}, {-0.2, 0.1},    {-0.2, 0.4},    {-0.45, 0.4}};
  return {{{Area{{gate}}, Ink::paper}}};
}

Drawing pilgrim_figure(double size) {
  Drawing pilgrim;
  pilgrim.disc({}, 1.5, Ink::key, 0.35);
  pilgrim.disc({}, 1, Ink::key);
  pilgrim.disc({-0.05, -0.21}, 0.23, Ink::on_bright);
  pilgrim.add(
      {Area{{{{-0.13, -0.07}, {0.04, -0.07}, {0.13, 0.33}, {-0.25, 0.33}}}}, Ink::on_bright});
  pilgrim.add(
      {Line{{{{0.23, -0.25}, {0.21, 0.31}}, {{0, 0}, {0.21, 0.03}}}, 0.055}, Ink::on_bright});
  Drawing scaled;
  scaled.place(pilgrim, {}, size);
  return scaled;
}

class TownPainter {
 public:
  TownPainter(const Town& town, const TownRoute& route, BoardStyle style)
      : town_(town),
        route_(route),
        style_(style),
        trail_{{},
               {town_margin, town_margin},
               std::clamp(4 / style.pixels, 0.055, 0.2),
               style.pixels < 30 ? 1 : 4},
        emblem_size_(std::clamp(26 / style.pixels, 0.38, 1.3)) {}

  Board paint() && {
    board_.size = centre({town_.width - 1, town_.height - 1}) + trail_.first_centre;
    board_.floor.rectangle({}, board_.size, Ink::block, 0.12);
    board_.walkers.strides = lay_trail(route_.history, trail_);
    paint_streets();
    for (const Street street : town_.closed) paint_barrier(street);
    for (const auto& [street, toll] : town_.street_tolls) paint_toll(street, toll);
    for (std::size_t step = 0; step < board_.walkers.strides.size(); ++step) paint_step(step);
    paint_places();
    board_.walkers.starts.push_back(centre(town_.start));
    if (!style_.still) board_.walkers.figures.push_back(pilgrim_figure(emblem_size_ * 0.9));
    if (const auto& fault = route_.history.ending.fault) {
      board_.faults.during(route_.history.steps(), never,
                           fault_mark(middle_of(*fault), emblem_size_ * 0.7));
    }
    return std::move(board_);
  }

 private:
  [[nodiscard]] Point centre(Place place) const { return trail_.centre(place); }
  [[nodiscard]] Point middle_of(Street street) const {
    return between(centre(street.from), centre(street.to()), 0.5);
  }
  [[nodiscard]] bool roomy() const { return style_.pixels >= 56; }

  void paint_streets() {
    Line streets{{}, roomy() ? street_width : 0.42};
    for (int y = 0; y < town_.height; ++y) {
      for (int x = 0; x < town_.width; ++x) {
        for (const Direction direction : {Direction::east, Direction::south}) {
          const Street street{{x, y}, direction};
          if (!town_.is_open(street)) continue;
          streets.paths.push_back({centre(street.from), centre(street.to())});
        }
        if (roomy() && x > 0 && y > 0) paint_houses({x, y});
      }
    }
    if (style_.kerbs) {
      board_.ground.add({Line{streets.paths, streets.width + 3 / style_.pixels}, Ink::faint});
    }
    board_.ground.add({std::move(streets), Ink::floor});
  }

  /// Four roofs of uneven sizes, in the block to the north-west of a crossing.
  void paint_houses(Place crossing) {
    constexpr double side = 0.54;
    constexpr double alley = 0.035;
    Random random(static_cast<std::uint64_t>(crossing.y) * Town::max_side + crossing.x);
    const auto cut = [&] { return side * random.between(35, 65) / 100; };
    const Point corner = centre(crossing) - Point{1 + side, 1 + side} * 0.5;
    const double left = cut();
    for (const auto& [x, width] : {std::pair{0.0, left - alley}, {left, side - left}}) {
      const double top = cut();
      board_.ground.rectangle(corner + Point{x, 0}, {width, top - alley}, Ink::rule, 0.02);
      board_.ground.rectangle(corner + Point{x, top}, {width, side - top}, Ink::rule, 0.02);
    }
  }

  void paint_barrier(Street street) {
    const Point down{0.07, 0.07};
    const Point up{down.x, -down.y};
    const Point at = middle_of(street);
    board_.ground.add(
        {Line{{{at - down, at + down}, {at - up, at + up}}, trail_.width * 0.55}, Ink::faint});
  }

  [[nodiscard]] Drawing tag(Point at, const std::string& words, Ink fill, Ink letters) const {
    const double size = std::clamp(11 / style_.pixels, 0.11, 0.2);
    const Point box{std::max(text_width(words, size, true) + size * 0.8, size * 1.7), size * 1.7};
    Drawing drawing;
    drawing.add({Box{at, box, box.y / 2}, fill});
    drawing.text({at, words, size, Text::Align::centre, true}, letters);
    return drawing;
  }

  /// On the right-hand side of the street, as it is walked.
  void paint_toll(Street street, const Toll& toll) {
    if (!town_.is_open(street)) return;
    const Point forward = heading(street.direction);
    const Point at = middle_of(street) + right_of(forward) * (forward.x == 0 ? 0.36 : 0.26);
    if (roomy()) {
      board_.props.place(tag(at, concat(arrow(street.direction), ' ', shortened(pretty(toll), 7)),
                             Ink::key, Ink::on_bright));
    } else {
      board_.props.arrowhead(at, forward, 0.3, Ink::key);
    }
  }

  /// The direction of a step, and where there is room the cost after it.
  void paint_step(std::size_t step) {
    const Stride& stride = board_.walkers.strides[step];
    const Point forward = heading(route_.history.moves[step].step.direction);
    Drawing marks;
    if (roomy()) {
      const std::string cost = pretty(route_.costs[step + 1], 6);
      Drawing label = tag(stride.middle - forward * 0.06, cost, Ink::floor, Ink::text);
      Box edge = std::get<Box>(label.shapes.front().figure);
      const double clear = forward.x == 0 ? 0.23 : std::clamp(edge.size.x / 2 + 0.03, 0.23, 0.36);
      marks.arrowhead(stride.middle + forward * clear, forward, stride.width * 2.6, stride.ink);
      edge.outline = stride.width * 0.4;
      label.add({edge, stride.ink});
      marks.place(label);
    } else {
      marks.arrowhead(stride.middle, forward, stride.width * 2.6, stride.ink);
    }
    board_.props.during(step + 1, never, marks);
  }

  void paint_places() {
    const double apart = town_.start == town_.exit ? emblem_size_ * 0.62 : 0;
    paint_place(centre(town_.start) - Point{apart, 0}, gate_emblem(), Ink::walker, "gate");
    paint_place(centre(town_.exit) + Point{apart, 0}, temple_emblem(), Ink::good, "temple");
  }

  void paint_place(Point at, const Drawing& emblem, Ink ink, const std::string& name) {
    board_.props.add({Box{at, {emblem_size_, emblem_size_}, emblem_size_ * 0.22}, ink});
    board_.props.place(emblem, at, emblem_size_ * 0.66);
    if (!roomy()) return;
    const double size = std::max(0.115, 11 / style_.pixels);
    const double below = (emblem_size_ / 2 + size) * (at.y > board_.size.y / 2 ? 1 : -1);
    board_.props.text({at + Point{0, below}, name, size, Text::Align::centre, true}, ink);
  }

  const Town& town_;
  const TownRoute& route_;
  BoardStyle style_;
  TrailStyle trail_;
  double emblem_size_;
  Board board_;
};

}  // namespace

void add_axes(Board& board, const Town& town, double pixels) {
  const double size = 14 / pixels;
  const int every = pixels < 24 ? 5 : 1;
  board.margin = 2 * size;
  for (int line = 0; line < std::max(town.width, town.height); line += every) {
    const double along = town_margin + line;
    if (line < town.width) {
      board.ground.text({{along, -size * 0.8}, concat(line), size, Text::Align::centre},
                        Ink::faint);
    }
    if (line < town.height) {
      board.ground.text({{-size * 0.4, along}, concat(line), size, Text::Align::right}, Ink::faint);
    }
  }
}

Board town_board(const Town& town, const TownRoute& route, BoardStyle style) {
  return TownPainter(town, route, style).paint();
}

}  // namespace wend::render
