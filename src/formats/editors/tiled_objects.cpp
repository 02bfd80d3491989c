#include "formats/editors/tiled_objects.hpp"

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

std::vector<Point> ellipse_in(Point size) {
  const Point radius = size / Point{2, 2};
  std::vector<Point> outline;
  for (int degrees = 0; degrees < 360; degrees += 10) {
    outline.push_back(radius + radius * on_circle(degrees));
  }
  return outline;
}

}  // namespace

void TiledObjects::overlay(Blueprint& blueprint, Element source, const TilesetIndex& tilesets) {
  if (source["name"]) blueprint.name = source["name"].text();
  if (!class_of(source).empty()) blueprint.class_name = class_of(source);
  auto inherited = std::exchange(blueprint.labels, {});
  add_properties(blueprint.labels, source);
  blueprint.labels.insert(blueprint.labels.end(), inherited.begin(), inherited.end());
  if (const auto gid = source.whole("gid", 0, 0); gid != 0) {
    blueprint.tile = use_tile(tilesets, static_cast<std::uint32_t>(gid));
  }
  blueprint.size = {source.number("width", blueprint.size.x),
                    source.number("height", blueprint.size.y)};
  blueprint.rotation = source.number("rotation", blueprint.rotation);
  if (const Element ellipse = source["ellipse"]) blueprint.ellipse = ellipse.text() != "false";
  if (const Element point = source["point"]; point && point.text() != "false") blueprint.size = {};
  for (const std::string_view sort : {"polygon", "polyline"}) {
    if (!source[sort]) continue;
    blueprint.points = corners_of(source[sort]);
    blueprint.closed = sort == "polygon";
  }
}

Shape TiledObjects::shape_of(const Blueprint& blueprint, Point position) {
  const auto& tile = blueprint.tile;
  const Point size = tile && blueprint.size == Point{} ? tile->size : blueprint.size;
  const Point corner = tile ? Point{} - size * tile->alignment : Point{};
  const bool is_box = blueprint.points.empty() && !blueprint.ellipse;
  Shape shape{.closed = blueprint.closed};
  if (is_box) {
    shape.outline = {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
  } else {
    shape.outline = blueprint.points.empty() ? ellipse_in(size) : blueprint.points;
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
    for (Direction& way : traits.turned) {
      way = directions[(static_cast<int>(way) + quarter_turns(blueprint.rotation).value_or(0)) % 4];
    }
  }
  traits.id = source["id"].text();
  traits.name = blueprint.name;
  if (!blueprint.class_name.empty()) traits.class_name = blueprint.class_name;
  traits.labels.insert(traits.labels.begin(), blueprint.labels.begin(), blueprint.labels.end());
  return object;
}

}  // namespace wend::editors
