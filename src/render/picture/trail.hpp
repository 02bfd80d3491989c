// The line that a route leaves. Where a route uses a passage more than once, it keeps to the right
// and takes a new lane each time, so that every pass can be followed by eye:
//
//     ╭──────<─────
//     ╰──────>─────
#pragma once

#include <cstddef>
#include <vector>

#include "render/picture/drawing.hpp"
#include "render/scene.hpp"

namespace wend::render {

/// One move, from the middle of one bend to the middle of the next. A crate's has no line.
struct Stride {
  std::size_t figure = 0;  ///< which walker or crate
  When when;
  Point entered;  ///< the centre of the next cell
  Point landing;  ///< the same, unless that is a portal
  Point middle;   ///< on its lane, halfway
  Path line;
  double width = 0;
  Ink ink = Ink::text;
  bool vanishes = false;  ///< into a pit
};

struct TrailStyle {
  Place origin;        ///< the cell whose centre is `first_centre`
  Point first_centre;  ///< of the top left cell
  double width = 0.2;  ///< of the line, where there is room
  int bend_parts = 1;  ///< the straight pieces in half a bend

  [[nodiscard]] Point centre(Place place) const {
    return first_centre +
           Point{static_cast<double>(place.x - origin.x), static_cast<double>(place.y - origin.y)};
  }
};

[[nodiscard]] std::vector<Stride> lay_trail(const History& history, const TrailStyle& style);

/// The trail as far as it has been walked.
[[nodiscard]] Drawing draw_trail(const std::vector<Stride>& strides, double time);

}  // namespace wend::render
