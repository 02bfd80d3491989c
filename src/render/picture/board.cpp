#include "render/picture/board.hpp"

#include <optional>

namespace wend::render {

Drawing Movers::at(double time) const {
  std::vector<std::optional<Point>> places(starts.begin(), starts.end());
  for (const Stride& stride : strides) {
    const double share = stride.when.share_at(time);
    if (share == 0) break;
    std::optional<Point>& place = places[stride.figure];
    if (share == 1) {
      place = stride.vanishes ? std::nullopt : std::optional(stride.landing);
    } else if (place) {
      place = between(*place, stride.entered, share);
    }
  }
  Drawing drawing;
  for (std::size_t figure = 0; figure < figures.size(); ++figure) {
    if (const auto& place = places[figure]) drawing.place(figures[figure], *place);
  }
  return drawing;
}

Drawing Board::walk_at(double time) const {
  const auto steps = static_cast<std::size_t>(time);
  Drawing drawing = terrain.at(steps);
  drawing.place(draw_trail(walkers.strides, time));
  drawing.place(props.at(steps));
  drawing.place(crates.at(time));
  drawing.place(walkers.at(time));
  drawing.place(faults.at(steps));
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
