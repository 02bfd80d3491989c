// A puzzle played by hand. The game is its route: every key press changes that, and the referee
// then tells the scene anew.
#pragma once

#include <optional>
#include <string>
#include <type_traits>

#include "render/coach.hpp"
#include "render/terminal/interactive.hpp"
#include "render/terminal/view.hpp"

namespace wend::render {

/// For `Maze` and `Town`. The puzzle and the limits, which are for hints, must outlive the game.
template <typename Puzzle>
class Game final : public Interactive {
 public:
  static constexpr bool is_town = std::is_same_v<Puzzle, Town>;
  using Scene = std::conditional_t<is_town, TownScene, MazeScene>;

  Game(const Puzzle& puzzle, std::string title, const Limits& limits);

  void press(Press key) override;
  void draw(Screen& screen) override;
  [[nodiscard]] bool over() const override { return won_; }

  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] const Story& story() const;
  /// The player's steps against the best, or how far the player came.
  [[nodiscard]] std::string verdict();

 private:
  void retell();
  void move(Direction direction);
  void take_back_to(std::size_t steps);
  void give_hint();
  void say(std::string message, std::optional<Ink> ink);

  const Puzzle& puzzle_;
  std::string title_;
  std::conditional_t<is_town, TownCoach, MazeCoach> coach_;
  Route route_;
  std::size_t fixed_steps_ = 0;  // a town's opening
  std::optional<Scene> scene_;
  Viewpoint viewpoint_{.player = 0};
  Footer footer_;
  bool won_ = false;
};

}  // namespace wend::render
