#include "render/picture/board.hpp"

namespace wend::render {

Drawing Board::walk_at(double time) const {
  const auto steps = static_cast<std::size_t>(time);
  Drawing drawing = draw_trail(strides, time);
  drawing.place(props.at(steps));
  std::vector<Point> places = starts;
  for (std::size_t step = 0; step < steps; ++step) {
    places[strides[step].walker] = strides[step].landing;
  }
  if (steps < strides.size()) {
    Point& place = places[strides[steps].walker];
    place = between(place, strides[steps].entered, time - static_cast<double>(steps));
  }
  for (std::size_t walker = 0; walker < figures.size(); ++walker) {
    drawing.place(figures[walker], places[walker]);
  }
  return drawing;
}

Drawing fault_mark(Point centre, double size) {
  Drawing mark;
  mark.disc(centre, size * 1.25, Ink::paper);
  mark.disc(centre, size, Ink::bad);
  const Point down{size * 0.2, size * 0.2};
  const Point up{down.x, -down.y};
  mark.add({Line{{{centre - down, centre + down}, {centre - up, centre + up}}, size * 0.13},
            Ink::paper});
  return mark;
}

}  // namespace wend::render
