#include "render/picture/trail.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace wend::render {
namespace {

constexpr double room_for_lanes = 0.66;  // on either side of the middle of a passage
constexpr double widest_lane = 0.34;
constexpr double bend_radius = 0.22;

struct Lane {
  Point forward;
  Point aside;  // from the middle of the passage
  double width = 0;
};

std::vector<Lane> choose_lanes(const History& history, double line_width) {
  std::map<Street, int> passes;
  std::vector<int> turns;
  turns.reserve(history.moves.size());
  for (const Move& move : history.moves)
    turns.push_back(passes[{move.from, move.step.direction}]++);
  std::vector<Lane> lanes;
  for (const Move& move : history.moves) {
    const Street passage{move.from, move.step.direction};
    const int there = passes[passage];
    const int back = passes[passage.reversed()];
    const double gap = std::min(widest_lane, room_for_lanes / std::max(there, back));
    const double offset = there + back == 1 ? 0 : (turns[lanes.size()] + 0.5) * gap;
    const Point forward = heading(passage.direction);
    lanes.push_back({forward, right_of(forward) * offset, std::min(line_width, gap * 0.68)});
  }
  return lanes;
}

/// The curve from one lane into the next, of an odd number of points.
Path bend(Point centre, const Lane& in, const Lane& out, int parts) {
  Point corner = centre + in.aside + out.aside;
  Point before = corner - in.forward * bend_radius;
  Point after = corner + out.forward * bend_radius;
  if (in.forward == out.forward) {
    if (in.aside == out.aside) return {centre + in.aside};
    before = centre + in.aside - in.forward * bend_radius;
    after = centre + out.aside + out.forward * bend_radius;
    corner = between(before, after, 0.5);
  } else if (in.forward + out.forward == Point{}) {
    before = centre + in.aside;
    after = centre + out.aside;
    corner = between(before, after, 0.5) + in.forward * (2 * bend_radius);
  }
  Path curve;
  for (int part = 0; part <= 2 * parts; ++part) {
    const double share = part / (2.0 * parts);
    curve.push_back(between(between(before, corner, share), between(corner, after, share), share));
  }
  return curve;
}

double length_between(Point a, Point b) {
  const Point gap = b - a;
  return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

Path first_part(const Path& path, double share) {
  double left = 0;
  for (std::size_t i = 1; i < path.size(); ++i) left += length_between(path[i - 1], path[i]);
  left *= share;
  Path part{path.front()};
  for (std::size_t i = 1; i < path.size() && left > 0; ++i) {
    const double length = length_between(path[i - 1], path[i]);
    part.push_back(length > left ? between(path[i - 1], path[i], left / length) : path[i]);
    left -= length;
  }
  return part;
}

/// Lengthens the last line if it can, since a few long lines are smaller than many short ones.
void extend(Drawing& trail, const Stride& stride, const Path& path) {
  if (trail.shapes.empty() || trail.shapes.back().ink != stride.ink ||
      std::get<Line>(trail.shapes.back().figure).width != stride.width) {
    trail.add({Line{{}, stride.width}, stride.ink});
  }
  std::vector<Path>& paths = std::get<Line>(trail.shapes.back().figure).paths;
  if (paths.empty() || paths.back().back() != path.front()) paths.push_back({path.front()});
  paths.back().insert(paths.back().end(), path.begin() + 1, path.end());
}

}  // namespace

std::vector<Stride> lay_trail(const History& history, const TrailStyle& style) {
  const std::vector<Lane> lanes = choose_lanes(history, style.width);
  std::vector<std::size_t> last_move(history.walkers.size(), never);
  std::vector<Stride> strides;
  for (const Move& move : history.moves) {
    const Lane& lane = lanes[strides.size()];
    const Point from = style.centre(move.from);
    const Point entered = style.centre(move.entered());
    Path line{from + lane.aside};
    const std::size_t last = std::exchange(last_move[move.step.walker], strides.size());
    if (last != never && strides[last].entered == from) {
      const Path curve = bend(from, lanes[last], lane, style.bend_parts);
      const auto middle = curve.begin() + std::ssize(curve) / 2;
      strides[last].line.pop_back();
      strides[last].line.insert(strides[last].line.end(), curve.begin(), middle + 1);
      line.assign(middle, curve.end());
    }
    line.push_back(entered + lane.aside);
    strides.push_back({move.step.walker, move.when, entered, style.centre(move.to),
                       between(from, entered, 0.5) + lane.aside, std::move(line), lane.width,
                       ramp_ink(move.when.step, history.steps())});
  }
  return strides;
}

Drawing draw_trail(const std::vector<Stride>& strides, double time) {
  Drawing trail;
  for (const Stride& stride : strides) {
    const double share = stride.when.share_at(time);
    if (share == 0) break;
    extend(trail, stride, share == 1 ? stride.line : first_part(stride.line, share));
  }
  return trail;
}

}  // namespace wend::render
