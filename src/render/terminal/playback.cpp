#include "render/terminal/playback.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace wend::render {
namespace {

constexpr double rest_between_acts = 1.5;  // seconds
constexpr int most_doublings = 8;

template <typename Scene>
auto painter_of(const Scene& scene) {
  return [&scene](Screen& screen, Moment moment, Viewpoint& viewpoint) {
    draw(screen, scene, moment, viewpoint);
  };
}

}  // namespace

Playback::Playback(const MazeScene& scene, std::optional<double> seconds)
    : Playback(scene.acts(), scene.history.ending, painter_of(scene), seconds) {}

Playback::Playback(const TownScene& scene, std::optional<double> seconds)
    : Playback(scene.acts(), scene.routes.front().history.ending, painter_of(scene), seconds) {}

Playback::Playback(std::vector<ActLength> acts, Ending ending, Painter painter,
                   std::optional<double> seconds)
    : acts_(std::move(acts)), ending_(std::move(ending)), painter_(std::move(painter)) {
  double natural = 0;
  for (const ActLength& act : acts_) natural += act.seconds();
  // Characters jump from cell to cell, which takes the eye longer to follow than a picture does.
  stretch_ = seconds ? *seconds / natural : 1.5;
}

void Playback::begin(std::size_t act) {
  act_ = act;
  time_ = 0;
  rested_ = 0;
}

void Playback::step(int by) {
  paused_ = true;
  const double wanted = std::floor(time_) + by;
  if (wanted > length() && !at_end()) {
    begin(act_ + 1);
  } else if (wanted < 0 && act_ > 0) {
    begin(act_ - 1);
    time_ = length();
  } else {
    time_ = std::clamp(wanted, 0.0, length());
  }
}

void Playback::press(Press key) {
  const char character = key.character;
  if (character == ' ' || character == 'p') {
    paused_ = !paused_ && !at_end();
    if (at_end()) begin(0);
  } else if (key.arrow == Direction::east || character == '.') {
    step(1);
  } else if (key.arrow == Direction::west || character == ',') {
    step(-1);
  } else if (key.arrow == Direction::north || character == '+' || character == '=') {
    doublings_ = std::min(doublings_ + 1, most_doublings);
  } else if (key.arrow == Direction::south || character == '-') {
    doublings_ = std::max(doublings_ - 1, -most_doublings);
  } else if (character == '\t') {
    begin((act_ + 1) % acts_.size());
  } else if (character == '0' || character == 'r') {
    begin(0);
  } else if (character == '$' || character == 'e') {
    begin(acts_.size() - 1);
    time_ = length();
  } else if (character == 'z') {
    viewpoint_.other_zoom = !viewpoint_.other_zoom;
  } else if (character == 't') {
    viewpoint_.table = !viewpoint_.table;
  } else if (const auto direction = key.wasd()) {
    const bool table = viewpoint_.table && acts_[act_].act == Act::search;
    (table ? viewpoint_.table_window : viewpoint_.window).pan(*direction);
  }
}

void Playback::pass_time(double seconds) {
  if (!moving()) return;
  if (time_ < length()) {
    const ActLength& act = acts_[act_];
    time_ = act.time_at(act.share_at(time_) +
                        std::ldexp(seconds, doublings_) / (act.seconds() * stretch_));
    return;
  }
  rested_ += seconds;
  if (rested_ >= rest_between_acts) begin(act_ + 1);
}

Footer Playback::footer() const {
  const bool searching = acts_[act_].act == Act::search;
  const std::string keys = concat("space ",
                                  at_end()  ? "again"
                                  : paused_ ? "play"
                                            : "pause",
                                  "  ←→ step  +- speed  ", acts_.size() > 1 ? "tab act  " : "",
                                  searching ? "t table  " : "e end  ", "z zoom  wasd pan  q quit");
  if (at_end() && !searching) {
    return {ending_.words, {ending_.good ? Ink::good : Ink::bad, {}, true}, keys};
  }
  const int factor = 1 << std::abs(doublings_);
  const std::string speed = concat("speed ", doublings_ < 0 ? "1/" : "", factor, "×");
  return {at_end() ? "Every way is measured" : paused_ ? "paused" : speed, {}, keys};
}

void Playback::draw(Screen& screen) {
  Screen above = footer().draw(screen);
  painter_(above, moment(), viewpoint_);
  screen.paste({}, above);
}

}  // namespace wend::render
