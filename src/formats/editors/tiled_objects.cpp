#include "formats/editors/tiled_objects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

constexpr std::size_t max_corners = std::size_t{1} << 22U;

std::vector<Point> corners_of(Element line) {
  std::vector<Point> points;
  if (!line.in_xml()) {
    for (const Element point : line.children()) {
      points.push_back({point.number("x"), point.number("y")});
    }
  }
  for (const std::string_view pair : parts_of(line["points"].text(), " \t\r\n", max_corners + 1)) {
    const std::size_t comma = pair.find(',');
    const auto x = to_number(pair.substr(0, comma));
    const auto y = to_number(comma == std::string_view::npos ? "" : pair.substr(comma + 1));
    if (!x || !y || std::abs(*x) + std::abs(*y) > Element::largest_number) {
      line.fail(in_quotes(pair) + " is not a point");
    }
    points.push_back({*x, *y});
  }
  if (points.empty()) line.fail(concat("this ", line.name(), " has no points"));
  return points;
}

std::optional<int> quarter_turns(double degrees) {
  if (std::fmod(degrees, 90) != 0) return std::nullopt;
  return (static_cast<int>(std::fmod(degrees, 360)) / 90 + 4) % 4;
}

/// The point at that angle, clockwise from east, on a circle of radius 1. Right angles are exact.
Point on_circle(double degrees) {
  constexpr std::array<Point, 4> exact{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  if (const auto turns = quarter_turns(degrees)) return exact[*turns];
  const double angle = degrees * std::numbers::pi / 180;
  return {std::cos(angle), std::sin(angle)};
}

/// A rectangle whose corners are quarters of an ellipse of that radius.
std::vector<Point> rounded(Point size, Point radius) {
  std::vector<Point> outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point centre{quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                       quarter < 2 ? size.y - radius.y : radius.y};
    for (int degrees = 0; degrees <= 90; degrees += 10) {
      outline.push_back(centre + radius * on_circle(90 * quarter + degrees));
    }
  }
  return outline;
}

/// A shape is a child element in XML, and in JSON a flag that is set, a list or an object.
Element shape_mark_of(Element object) {
  for (const Element part : object.children()) {
    const std::string_view name = part.name();
    if (name == "properties" || name == "propertytypes" || name == "visible") continue;
    if (part.type() == Element::Type::scalar
            ? !part.in_xml() && part.text() == "true" && name != "name" && name != "type" &&
                  name != "class"
            : bool(part)) {
      return part;
    }
  }
  return {};
}

}  // namespace

void TiledObjects::overlay(Blueprint& blueprint, Element source, const TilesetIndex& tilesets) {
  if (!source["name"].text().empty()) blueprint.name = source["name"].text();
  if (!class_of(source).empty()) blueprint.class_name = class_of(source);
  auto inherited = std::exchange(blueprint.labels, {});
  properties_.add(blueprint.labels, source["properties"]);
  blueprint.labels.insert(blueprint.labels.end(), inherited.begin(), inherited.end());
  if (const auto gid = source.whole("gid", 0, 0); gid != 0) {
    blueprint.tile = use_tile(tilesets, static_cast<std::uint32_t>(gid));
  }
  const Point size{source.number("width", blueprint.size.x),
                   source.number("height", blueprint.size.y)};
  if (size != Point{}) blueprint.size = size;
  blueprint.rotation = source.number("rotation", blueprint.rotation);
  if (const Element shape = shape_mark_of(source)) {
    blueprint.shape = shape;
    const bool has_corners = shape.name() == "polygon" || shape.name() == "polyline";
    blueprint.points = has_corners ? corners_of(shape) : std::vector<Point>();
  }
}

Shape TiledObjects::shape_of(const Blueprint& blueprint, Point position) {
  const auto& tile = blueprint.tile;
  const std::string_view form = blueprint.shape.name();
  Point size = form == "point" ? Point{} : blueprint.size;
  if (tile) size = {size.x == 0 ? tile->size.x : size.x, size.y == 0 ? tile->size.y : size.y};
  const Point corner = tile ? Point{} - size * tile->alignment : Point{};
  Shape shape{.outline = blueprint.points, .closed = form != "polyline"};
  if (form == "ellipse") shape.outline = rounded(size, size / Point{2, 2});
  if (form == "capsule") {
    const double radius = std::min(size.x, size.y) / 2;
    shape.outline = rounded(size, {radius, radius});
  }
  const bool is_box = shape.outline.empty();
  if (is_box) {
    shape.outline = {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
    if (form != "point" && form != "text") shape.unknown = blueprint.shape;
  }
  const Point turn = on_circle(blueprint.rotation);
  for (Point& point : shape.outline) {
    point =
        position + Point{point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
  }
  shape.box = {shape.outline.front(), shape.outline.front()};
  for (const Point point : shape.outline) shape.box = shape.box.joined({point, point});
  shape.foot = shape.box.centre();
  if (tile && blueprint.rotation == 0) shape.foot.y = shape.box.high.y;
  if (is_box && quarter_turns(blueprint.rotation)) shape.outline = std::vector<Point>();
  return shape;
}

const TiledObjects::Blueprint& TiledObjects::template_at(Element reference) {
  const Element root = files_.open(reference);
  const auto [entry, is_new] = templates_.try_emplace(root.file());
  if (!is_new) return entry->second;
  if ((root.in_xml() ? root.name() : root["type"].text()) != "template") {
    reference.fail(
        concat(in_quotes(reference.text()), " is not a template; a map cannot include a map"));
  }
  const Element object = root.required("object");
  if (object["template"]) {
    object.fail("a template names a further template; files cannot include each other or nest");
  }
  overlay(entry->second, object, shelf_.index_of(root.children("tileset")));
  // The template's gids are not the map's.
  if (entry->second.tile) entry->second.tile->traits.value.reset();
  return entry->second;
}

Object TiledObjects::read(Element source, const TilesetIndex& tilesets, Point offset) {
  Blueprint blueprint = source["template"] ? template_at(source["template"]) : Blueprint{};
  overlay(blueprint, source, tilesets);
  Object object{
      .shape = shape_of(blueprint, offset + Point{source.number("x", 0), source.number("y", 0)}),
      .source = source};
  corners_ += object.shape.outline.size();
  if (corners_ > max_corners) {
    source.fail(concat("the map's shapes have too many corners; the limit is ", max_corners));
  }
  Traits& traits = object.traits;
  if (blueprint.tile) {
    traits = blueprint.tile->traits;
    if (traits.is_empty_cell()) traits.value.reset();
    const int turns = quarter_turns(90 * std::round(blueprint.rotation / 90)).value_or(0);
    for (Direction& way : traits.turned) way = directions[(static_cast<int>(way) + turns) % 4];
  }
  traits.id = source["id"].text();
  traits.name = blueprint.name;
  if (!blueprint.class_name.empty()) traits.class_name = blueprint.class_name;
  traits.labels.insert(traits.labels.begin(), blueprint.labels.begin(), blueprint.labels.end());
  properties_.add_defaults(traits.labels, traits.class_name, "object");
  return object;
}

}  // namespace wend::editors
