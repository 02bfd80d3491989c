// Something that fills a terminal and answers to keys. It does no input or output itself.
#pragma once

#include <optional>
#include <string>

#include "render/terminal/screen.hpp"

namespace wend::render {

/// An arrow key, or a character. Letters are made small, Home is '0', End is '$', Escape is 'q'.
struct Press {
  char character = 0;
  std::optional<Direction> arrow;

  /// The direction of W, A, S or D.
  [[nodiscard]] std::optional<Direction> wasd() const;

  friend bool operator==(const Press&, const Press&) = default;
};

/// Takes the first key off what a terminal sent. An escape sequence that is cut short stays there,
/// unless `all_there` says that no more is coming.
[[nodiscard]] std::optional<Press> take_press(std::string& bytes, bool all_there);

class Interactive {
 public:
  virtual ~Interactive() = default;

  virtual void press(Press key) = 0;
  virtual void pass_time(double /*seconds*/) {}
  virtual void draw(Screen& screen) = 0;
  /// Whether time changes what is drawn.
  [[nodiscard]] virtual bool moving() const { return false; }
  [[nodiscard]] virtual bool over() const { return false; }
};

/// The lines at the foot of a screen: a message, and the keys that can be pressed.
struct Footer {
  std::string message;
  Look look;
  std::string keys;

  /// Draws them, and returns a blank screen the size of what is left above.
  [[nodiscard]] Screen draw(Screen& screen) const;
};

}  // namespace wend::render
