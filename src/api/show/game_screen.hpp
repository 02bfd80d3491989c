// A game in the terminal: keys become its actions, and its route is drawn as a scene.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "render/terminal/interactive.hpp"
#include "render/terminal/view.hpp"
#include "wend/game.hpp"

namespace wend::api {

class GameScreen final : public render::Interactive {
 public:
  /// The game must outlive the screen.
  GameScreen(Game& game, std::string title) : game_(game), title_(std::move(title)) {}

  void press(render::Press key) override;
  void draw(render::Screen& screen) override;
  [[nodiscard]] bool over() const override { return left_; }

 private:
  [[nodiscard]] render::Footer footer();

  Game& game_;
  std::string title_;
  render::Viewpoint viewpoint_{.player = 0};
  std::optional<render::MazeScene> maze_scene_;  // of the route, until that changes
  bool shows_message_ = true;
  bool left_ = false;
};

}  // namespace wend::api
