#include "formats/editors/editor_map.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "wend/maze.hpp"

namespace wend::editors {

Box Box::joined(const Box& other) const {
  return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
          {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

const Field* Traits::field(std::string_view field_name) const {
  for (const auto& source : labels) {
    const auto found = source->fields.find(field_name);
    if (found != source->fields.end()) return &found->second;
    // A property hides an inherited one whole, with the members that it does not set itself.
    for (std::size_t dot = 0; (dot = field_name.find('.', dot + 1)) != std::string_view::npos;) {
      const auto whole = source->fields.find(field_name.substr(0, dot));
      if (whole != source->fields.end() && whole->second.has_members) return nullptr;
    }
  }
  return nullptr;
}

void Traits::flip(bool diagonally, bool horizontally, bool vertically) {
  for (Direction& way : turned) {
    // North changes places with west, and east with south.
    if (diagonally) way = static_cast<Direction>(3 - static_cast<int>(way));
    const bool sideways = way == Direction::east || way == Direction::west;
    if (sideways ? horizontally : vertically) way = opposite(way);
  }
}

std::size_t EditorMap::add_layer(Layer layer) {
  if (layers.size() == max_layers) {
    layer.source.fail(concat("the map has too many layers; the limit is ", max_layers));
  }
  layers.push_back(std::move(layer));
  return layers.size() - 1;
}

std::uint32_t EditorMap::add_look(Traits look) {
  if (looks.size() > max_looks) {
    throw Error(concat(name, ": the map has too many different tiles; the limit is ", max_looks));
  }
  looks.push_back(std::move(look));
  return static_cast<std::uint32_t>(looks.size() - 1);
}

void EditorMap::add_object(Object object) {
  if (objects.size() == max_objects) {
    object.source.fail(concat("the map has too many objects; the limit is ", max_objects));
  }
  objects.push_back(std::move(object));
}

void Part::move(Point by) {
  box = box.moved(by);
  origin = origin + by;
  if (room) room = room->moved(by);
}

void EditorMap::absorb(EditorMap other, Point by) {
  const std::size_t first_layer = layers.size();
  const auto first_look = static_cast<std::uint32_t>(looks.size() - 1);
  const Box reach = other.bounds().moved(by);
  for (Layer& layer : std::exchange(other.layers, {})) {
    if (layer.group) *layer.group += first_layer;
    layer.reach = layer.reach ? layer.reach->moved(by) : reach;
    for (Patch& patch : layer.patches) {
      patch.corner = patch.corner + by;
      for (std::uint32_t& look : patch.looks) look += look == 0 ? 0 : first_look;
    }
    add_layer(std::move(layer));
  }
  for (std::size_t look = 1; look < other.looks.size(); ++look) {
    other.looks[look].layer += first_layer;
    add_look(std::move(other.looks[look]));
  }
  for (Object& object : std::exchange(other.objects, {})) {
    Shape& shape = object.shape;
    shape.box = shape.box.moved(by);
    shape.foot = shape.foot + by;
    for (Point& corner : shape.outline) corner = corner + by;
    object.traits.layer += first_layer;
    object.part += parts.size();
    add_object(std::move(object));
  }
  for (Part& part : other.parts) {
    part.move(by);
    if (part.picked) areas.push_back(part.box);
    parts.push_back(std::move(part));
  }
  absorbed.push_back(std::make_unique<EditorMap>(std::move(other)));
}

const Part* EditorMap::part_at(Point point) const {
  const auto found = std::ranges::find_if(parts, [&](const Part& part) {
    const auto [low, high] = part.box;
    return part.picked && point.x >= low.x && point.x < high.x && point.y >= low.y &&
           point.y < high.y;
  });
  return found == parts.end() ? nullptr : &*found;
}

Box EditorMap::bounds() const {
  Box all = areas.front();
  for (const Box& area : areas) all = all.joined(area);
  return all;
}

std::string EditorMap::path_of(std::size_t layer) const {
  std::string path(layers[layer].name);
  for (auto group = layers[layer].group; group; group = layers[*group].group) {
    path = concat(layers[*group].name, '/', path);
  }
  return path;
}

// In rows, about as wide as they are high in all.
std::vector<Point> spread_out(const std::vector<Box>& boxes, Point step) {
  double area = 0;
  for (const Box& box : boxes) area += (box.size().x + step.x) * (box.size().y + step.y);
  const Point corner = boxes.front().low;
  const double right = corner.x + std::min(2 * std::sqrt(area), Maze::max_side * step.x);
  Point next = corner;
  double bottom = corner.y;
  std::vector<Point> shifts;
  for (const Box& box : boxes) {
    if (next.x > corner.x && next.x + box.size().x > right) next = {corner.x, bottom + step.y};
    const Point steps = (next - box.low) / step;
    shifts.push_back(Point{std::ceil(steps.x), std::ceil(steps.y)} * step);
    const Box placed = box.moved(shifts.back());
    next.x = placed.high.x + step.x;
    bottom = std::max(bottom, placed.high.y);
  }
  return shifts;
}

void spread_floors(std::vector<Part>& parts, Point step) {
  std::map<std::size_t, Box> floors;
  for (const Part& part : parts) {
    if (!part.picked) continue;
    Box& floor = floors.emplace(part.floor, part.box).first->second;
    floor = floor.joined(part.box);
  }
  std::vector<Box> boxes;
  boxes.reserve(floors.size());
  for (const auto& [number, box] : floors) boxes.push_back(box);
  const std::vector<Point> shifts = spread_out(boxes, step);
  for (Part& part : parts) {
    if (!part.picked) continue;
    const auto floor = floors.find(part.floor);
    part.shift = shifts[std::distance(floors.begin(), floor)];
    part.room = floor->second;
    part.move(part.shift);
  }
}

std::optional<std::string> excess_of(Point size) {
  if (size.x <= Maze::max_side && size.y <= Maze::max_side) return std::nullopt;
  const auto whole = [](double cells) { return static_cast<std::int64_t>(std::min(cells, 1e18)); };
  return concat(whole(size.x), " x ", whole(size.y), " cells; the limit is ", Maze::max_side, " x ",
                Maze::max_side);
}

}  // namespace wend::editors
