// Sets captions, badges and small charts one below the other, in pixels.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "render/picture/drawing.hpp"

namespace wend::render {

/// A badge with a few words beside it.
struct Chip {
  Badge badge;
  std::string words;
  bool ghost = false;
  bool leads_on = false;  ///< the words run on into the next chip
};

class Column {
 public:
  Column(Drawing& drawing, Point corner, double width)
      : drawing_(drawing), corner_(corner), width_(width) {}

  [[nodiscard]] double width() const { return width_; }
  [[nodiscard]] double bottom() const { return corner_.y; }
  [[nodiscard]] Drawing& drawing() { return drawing_; }

  /// Takes the next rows of pixels, and returns their top left corner.
  Point take(double height);

  /// One line, shortened to fit.
  void line(std::string_view words, double size, Ink ink, bool bold = false);
  void paragraph(std::string_view words, Ink ink, bool bold = false);
  /// A paragraph with a badge before it.
  void explained(const Badge& badge, std::string_view words);
  void heading(std::string_view words);
  /// A large number, with smaller words after it.
  void figure(std::string_view number, std::string_view words);
  /// From left to right, in as many rows as it takes.
  void chips(const std::vector<Chip>& chips);

 private:
  Drawing& drawing_;
  Point corner_;
  double width_;
};

}  // namespace wend::render
