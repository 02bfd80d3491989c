// A terminal's contents as a value. Drawing a frame fills a new screen, and only its differences
// from the last one are sent, so nothing flickers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/palette.hpp"
#include "wend/core.hpp"

namespace wend::render {

/// Without an ink, the terminal's own colour is used.
struct Look {
  std::optional<Ink> ink;
  std::optional<Ink> ground;
  bool bold = false;

  friend bool operator==(const Look&, const Look&) = default;
};

/// The columns that the text takes in a terminal.
[[nodiscard]] int columns_of(std::string_view text);

class Screen {
 public:
  Screen(int width, int height, bool colour);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool colour() const { return colour_; }

  /// Whatever falls outside the screen is left out.
  void put(Place place, char32_t character, Look look = {});
  /// Control characters are spelt out. Returns the place after the text.
  Place write(Place place, std::string_view text, Look look = {});
  void paste(Place corner, const Screen& other);
  /// Gives these inks to all that has none, so that it reads the same on any terminal.
  void underlay(Ink ink, Ink ground);

  /// The bytes that turn `before` into this screen. A screen of another size is cleared first.
  [[nodiscard]] std::string changes_from(const Screen& before) const;
  /// The characters alone, a line for each row, without blanks at the ends.
  [[nodiscard]] std::string text() const;
  /// The same with its colours, if it has any.
  [[nodiscard]] std::string coloured_text() const;

 private:
  struct Cell {
    char32_t character = U' ';  // 0 for the right half of a wide character
    Look look;

    friend bool operator==(const Cell&, const Cell&) = default;
  };

  [[nodiscard]] std::size_t index(Place place) const {
    return static_cast<std::size_t>(place.y) * width_ + place.x;
  }
  void break_wide_character_at(Place place);

  int width_;
  int height_;
  bool colour_;
  std::vector<Cell> cells_;
};

}  // namespace wend::render
