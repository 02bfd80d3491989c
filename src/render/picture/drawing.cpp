#include "render/picture/drawing.hpp"

#include <array>

#include "core/float_text.hpp"
#include "render/characters.hpp"
#include "render/picture/symbols.hpp"

namespace wend::render {
namespace {

struct Placement {
  Point offset;
  double scale = 1;

  void move(Point& point) const { point = point * scale + offset; }
  void move(std::vector<Path>& paths) const {
    for (Path& path : paths) {
      for (Point& point : path) move(point);
    }
  }

  void operator()(Box& box) const {
    move(box.centre);
    box.size = box.size * scale;
    box.radius *= scale;
    box.outline *= scale;
  }
  void operator()(Area& area) const { move(area.paths); }
  void operator()(Line& line) const {
    move(line.paths);
    line.width *= scale;
  }
  void operator()(Text& text) const {
    move(text.anchor);
    text.size *= scale;
  }
};

Box badge_box(const Badge& badge, Point centre, double size) {
  if (badge.form == Badge::Form::square) return {centre, Point{size, size} * 0.94, size * 0.16};
  return {centre, {size, size}, size / 2};
}

Text badge_text(const Badge& badge, Point centre, double size) {
  const bool one = characters_of(badge.label).size() == 1;
  const double share = (one ? 0.68 : 0.48) * (badge.form == Badge::Form::button ? 0.8 : 1);
  // Small letters and the at sign sit lower on the line than capitals.
  const bool low = badge.label == "@" ||
                   (one && badge.label.find_first_of("acegmnopqrsuvwxyzj") != std::string::npos);
  return {centre - Point{0, low ? size * 0.07 : 0}, badge.label, size * share, Text::Align::centre,
          true};
}

}  // namespace

Point heading(Direction direction) {
  const Place step = neighbour({}, direction);
  return {static_cast<double>(step.x), static_cast<double>(step.y)};
}

void Drawing::disc(Point centre, double diameter, Ink ink, double opacity) {
  add({Box{centre, {diameter, diameter}, diameter / 2}, ink, opacity});
}

void Drawing::rectangle(Point corner, Point size, Ink ink, double radius) {
  add({Box{corner + size * 0.5, size, radius}, ink});
}

void Drawing::arrowhead(Point centre, Point forward, double size, Ink ink) {
  const Point back = centre - forward * (size * 0.45);
  const Point wing = right_of(forward) * (size * 0.5);
  add({Area{{{centre + forward * (size * 0.55), back + wing, back - wing}}}, ink});
}

void Drawing::text(Text text, Ink ink) {
  text.words = printable(text.words);
  add({std::move(text), ink});
}

void Drawing::badge(const Badge& badge, Point centre, double size) {
  if (badge.form > Badge::Form::button) {
    place(symbol_of(badge), centre, size);
    return;
  }
  add({badge_box(badge, centre, size), badge.fill});
  if (badge.form == Badge::Form::button) {
    add({Box{centre, Point{size, size} * 0.78, size * 0.39, size * 0.05}, badge.letter});
  }
  text(badge_text(badge, centre, size), badge.letter);
}

void Drawing::ghost(const Badge& badge, Point centre, double size) {
  Box box = badge_box(badge, centre, size * 0.9);
  add({box, Ink::floor, 0.8});
  box.outline = size * 0.05;
  add({box, Ink::wall});
  text(badge_text(badge, centre, size * 0.85), Ink::faint);
}

void Drawing::place(const Drawing& other, Point offset, double scale) {
  for (Shape shape : other.shapes) {
    std::visit(Placement{offset, scale}, shape.figure);
    add(std::move(shape));
  }
}

void Drawing::during(std::size_t from, std::size_t until, const Drawing& other) {
  if (from >= until) return;
  for (Shape shape : other.shapes) {
    shape.from = from;
    shape.until = until;
    add(std::move(shape));
  }
}

Drawing Drawing::at(std::size_t steps) const {
  Drawing seen;
  for (const Shape& shape : shapes) {
    if (shape.from <= steps && steps < shape.until) seen.add(shape);
  }
  return seen;
}

Path rectangle_path(Point corner, Point size) {
  return {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
}

std::string decimal(double value, int decimals) {
  std::string digits = float_text(value, std::chars_format::fixed, decimals);
  while (decimals > 0 && digits.back() == '0') digits.pop_back();
  if (digits.back() == '.') digits.pop_back();
  return digits;
}

std::string path_data(const std::vector<Path>& paths, int decimals, Checkpoint checkpoint) {
  std::string data;
  for (const Path& path : paths) {
    checkpoint();
    char joint = 'M';
    for (const Point point : path) {
      data += joint + decimal(point.x, decimals) + ' ' + decimal(point.y, decimals);
      joint = ' ';
    }
  }
  return data;
}

}  // namespace wend::render
