#include "formats/editors/editor_map.hpp"

#include <algorithm>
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

std::optional<std::string> excess_of(Point size) {
  if (size.x <= Maze::max_side && size.y <= Maze::max_side) return std::nullopt;
  const auto whole = [](double cells) { return static_cast<std::int64_t>(std::min(cells, 1e18)); };
  return concat(whole(size.x), " x ", whole(size.y), " cells; the limit is ", Maze::max_side, " x ",
                Maze::max_side);
}

}  // namespace wend::editors
