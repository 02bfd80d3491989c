#include "api/show/game_screen.hpp"

#include "core/text.hpp"

namespace wend::api {

void GameScreen::press(render::Press key) {
  const std::size_t walkers = game_.walkers().size();
  const char character = key.character;
  const Route before = game_.route();
  viewpoint_.hint.reset();
  shows_message_ = true;
  if (const auto direction = key.arrow ? key.arrow : key.wasd()) {
    if (!game_.won()) game_.move({*direction, static_cast<std::uint8_t>(*viewpoint_.player)});
  } else if (character == 'u' || character == '\b' || character == '\x7f' || character == 'r') {
    const bool went_back = character == 'r' ? game_.restart() : game_.undo();
    if (went_back) viewpoint_.player = before[game_.route().size()].walker;
  } else if (character == 'h' || character == '?') {
    if (const auto step = game_.hint()) {
      viewpoint_.player = step->walker;
      viewpoint_.hint = {game_.walkers()[step->walker], step->direction};
    }
  } else {
    shows_message_ = false;
    left_ = game_.won() && (character == '\r' || character == '\n');
    if (character == 'z') viewpoint_.other_zoom = !viewpoint_.other_zoom;
    if (character == '\t') viewpoint_.player = (*viewpoint_.player + 1) % walkers;
    if (character >= '1' && character < static_cast<char>('1' + walkers)) {
      viewpoint_.player = character - '1';
    }
  }
  if (game_.route() != before) maze_scene_.reset();
}

render::Footer GameScreen::footer() {
  using Tone = Game::Message::Tone;
  if (game_.won()) {
    return {game_.verdict(), {render::Ink::good, {}, true}, "u undo  r restart  z zoom  q quit"};
  }
  render::Footer footer{.keys = concat("arrows or wasd move  ",
                                       game_.walkers().size() > 1 ? "tab walker  " : "",
                                       "u undo  r restart  h hint  z zoom  q quit")};
  if (const auto& [text, tone] = game_.message(); shows_message_ && !text.empty()) {
    footer.message = text;
    if (tone != Tone::plain) {
      footer.look = {tone == Tone::good ? render::Ink::good : render::Ink::bad, {}, true};
    }
  }
  return footer;
}

void GameScreen::draw(render::Screen& screen) {
  render::Screen above = footer().draw(screen);
  const auto draw_scene = [&](auto&& scene) {
    scene.title = title_;
    const auto steps = static_cast<double>(game_.route().size());
    render::draw(above, scene, {render::Act::walk, steps}, viewpoint_);
  };
  if (const Maze* maze = std::get_if<Maze>(&game_.puzzle())) {
    draw_scene(maze_scene_ ? *maze_scene_ : maze_scene_.emplace(*maze, game_.route()));
  } else {
    draw_scene(render::TownScene(std::get<Town>(game_.puzzle()), {game_.route()}));
  }
  screen.paste({}, above);
}

}  // namespace wend::api
