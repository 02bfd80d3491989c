// Draws a moment of a scene in characters.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "render/scene.hpp"
#include "render/terminal/screen.hpp"

namespace wend::render {

/// Which part of a board is in the window. It stays where it is until the focus nears an edge.
class Window {
 public:
  /// The top left corner, given the sizes of the board and of the window.
  Place corner(Place board, Place room, Place focus);
  /// Leaves the focus until that moves.
  void pan(Direction direction);

 private:
  std::optional<Place> corner_;
  std::optional<Place> focus_;
  Place room_;
};

/// How the viewer looks at a scene.
struct Viewpoint {
  bool other_zoom = false;
  bool table = false;                 ///< in act 1, the table in place of the map
  std::optional<std::size_t> player;  ///< the walker that is being steered
  std::optional<Street> hint;
  Window window;
  Window table_window;
};

/// Fills the screen: two lines of heading and status, and the board.
void draw(Screen& screen, const MazeScene& scene, Moment moment, Viewpoint& viewpoint);
void draw(Screen& screen, const TownScene& scene, Moment moment, Viewpoint& viewpoint);

inline constexpr int max_plain_side = 2048;

/// One picture of the whole, without colour.
[[nodiscard]] std::string plain_picture(const MazeScene& scene);
[[nodiscard]] std::string plain_picture(const TownScene& scene);

/// The same map with its title and all its rules. `with_answer` adds the route in words.
[[nodiscard]] std::string plain_sheet(const MazeScene& scene, bool with_answer);
[[nodiscard]] std::string plain_sheet(const TownScene& scene, bool with_answer);

inline constexpr int max_sketch_rows = 45;

/// The map alone, in lighter characters. Empty if it has more rows or columns.
[[nodiscard]] std::string sketch(const Maze& maze, const Route& route, std::size_t columns,
                                 bool colour);
[[nodiscard]] std::string sketch(const Town& town, const Route& route, std::size_t columns,
                                 bool colour);

/// The title, and at the right how far things have come.
void draw_heading(Screen& screen, const std::string& title, const std::string& progress);

}  // namespace wend::render
