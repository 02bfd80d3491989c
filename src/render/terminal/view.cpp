#include "render/terminal/view.hpp"

#include <algorithm>

#include "render/characters.hpp"

namespace wend::render {

Place Window::corner(Place board, Place room, Place focus) {
  const bool follow = focus_ != focus || room_ != room;
  const auto along = [&](int Place::* axis) {
    int corner = corner_.value_or(Place{}).*axis;
    const int margin = room.*axis / 6;
    const int inside = focus.*axis - corner;
    if (!corner_ || (follow && (inside < margin || inside >= room.*axis - margin))) {
      corner = focus.*axis - room.*axis / 2;
    }
    return std::clamp(corner, 0, std::max(0, board.*axis - room.*axis));
  };
  corner_ = {along(&Place::x), along(&Place::y)};
  focus_ = focus;
  room_ = room;
  return *corner_;
}

void Window::pan(Direction direction) {
  if (!corner_) return;
  const Place step = neighbour({}, direction);
  corner_->x += step.x * std::max(1, room_.x / 4);
  corner_->y += step.y * std::max(1, room_.y / 4);
}

void draw_heading(Screen& screen, const std::string& title, const std::string& progress) {
  const int left = std::max(0, screen.width() - columns_of(progress));
  if (left > 3) screen.write({}, shortened(title, left - 2), {.bold = true});
  screen.write({left, 0}, progress);
}

}  // namespace wend::render
