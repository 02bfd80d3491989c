// The one drawing interface: a list of boxes, areas, lines and texts, painted in order. SVG, PNG,
// GIF and the page each know how to paint these four, and nothing of mazes or towns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "render/labels.hpp"
#include "render/palette.hpp"
#include "render/scene.hpp"

namespace wend::render {

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(const Point&, const Point&) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

using Path = std::vector<Point>;

/// The step of length 1 in a direction.
[[nodiscard]] Point heading(Direction direction);
[[nodiscard]] inline Point right_of(Point forward) { return {-forward.y, forward.x}; }
[[nodiscard]] inline Point between(Point a, Point b, double share) { return a + (b - a) * share; }

/// A rectangle with round corners, or a disc.
struct Box {
  Point centre;
  Point size;
  double radius = 0;
  double outline = 0;  ///< the width of its edge; 0 fills it
};

/// Filled polygons. Those that overlap run clockwise.
struct Area {
  std::vector<Path> paths;
};

/// With round ends and joints.
struct Line {
  std::vector<Path> paths;
  double width = 1;
};

struct Text {
  enum class Align : std::uint8_t { left, centre, right };
  /// How far the baseline lies below `anchor`, as a share of `size`.
  static constexpr double drop = 0.35;

  Point anchor;
  std::string words;
  double size = 14;
  Align align = Align::left;
  bool bold = false;
};

struct Shape {
  std::variant<Box, Area, Line, Text> figure;
  Ink ink = Ink::text;
  double opacity = 1;
  std::size_t from = 0;  ///< it is seen from this many steps on
  std::size_t until = never;
};

struct Drawing {
  void disc(Point centre, double diameter, Ink ink, double opacity = 1);
  void rectangle(Point corner, Point size, Ink ink, double radius = 0);
  void arrowhead(Point centre, Point forward, double size, Ink ink);
  /// Control characters in the words are spelt out.
  void text(Text text, Ink ink);
  void badge(const Badge& badge, Point centre, double size);
  /// The outline that a badge leaves behind.
  void ghost(const Badge& badge, Point centre, double size);
  void add(Shape shape) { shapes.push_back(std::move(shape)); }

  /// Adds all of another drawing, scaled and then moved.
  void place(const Drawing& other, Point offset = {}, double scale = 1);
  /// Adds all of another drawing, to be seen only for a while.
  void during(std::size_t from, std::size_t until, const Drawing& other);
  /// What is seen after this many steps.
  [[nodiscard]] Drawing at(std::size_t steps) const;

  std::vector<Shape> shapes;
};

/// A drawing in pixels, on paper of a size.
struct Picture {
  int width = 0;
  int height = 0;
  std::string title;
  Drawing drawing;
};

[[nodiscard]] Path rectangle_path(Point corner, Point size);

/// "12.5": at most `decimals` digits after the point, and none that are not needed.
[[nodiscard]] std::string decimal(double value, int decimals);
/// The paths in the notation of SVG, which a browser's canvas reads as well.
[[nodiscard]] std::string path_data(const std::vector<Path>& paths, int decimals,
                                    Checkpoint checkpoint = {});

}  // namespace wend::render
