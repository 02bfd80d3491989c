// Plays the acts of a scene in a terminal.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "render/terminal/interactive.hpp"
#include "render/terminal/view.hpp"

namespace wend::render {

class Playback final : public Interactive {
 public:
  /// `seconds` is the time for all acts. The scene must outlive the playback.
  Playback(const MazeScene& scene, std::optional<double> seconds);
  Playback(const TownScene& scene, std::optional<double> seconds);

  void press(Press key) override;
  void pass_time(double seconds) override;
  void draw(Screen& screen) override;
  [[nodiscard]] bool moving() const override { return !paused_ && !at_end(); }

  [[nodiscard]] Moment moment() const { return {acts_[act_].act, time_}; }

 private:
  using Painter = std::function<void(Screen&, Moment, Viewpoint&)>;
  Playback(std::vector<ActLength> acts, Ending ending, Painter painter,
           std::optional<double> seconds);

  [[nodiscard]] double length() const { return static_cast<double>(acts_[act_].steps); }
  [[nodiscard]] bool at_end() const { return act_ + 1 == acts_.size() && time_ >= length(); }
  void begin(std::size_t act);
  void step(int by);
  [[nodiscard]] Footer footer() const;

  std::vector<ActLength> acts_;
  Ending ending_;
  Painter painter_;
  double stretch_ = 1;  // of the acts' own times
  Viewpoint viewpoint_;
  std::size_t act_ = 0;
  double time_ = 0;
  double rested_ = 0;  // seconds since the act ended
  int doublings_ = 0;
  bool paused_ = false;
};

}  // namespace wend::render
