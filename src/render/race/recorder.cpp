#include "render/race/recorder.hpp"

#include <bit>
#include <utility>

#include "core/budget.hpp"

namespace wend::render {

void Recorder::require_room(std::uint64_t met) const {
  if (met >= most_states_) throw Stopped("the race's limit on states was reached");
}

RaceFrame& Recorder::add_frame() {
  constexpr std::uint64_t frames_at_one_pace = 24;
  due_ += 1 + due_ / frames_at_one_pace;
  RaceFrame& frame = frames.emplace_back();
  frame.states = states_;
  frame.bound = bound_;
  for (std::uint32_t index = 0; index < cells_.size(); ++index) {
    Cell& cell = cells_[index];
    const auto look =
        static_cast<std::uint8_t>(2 * std::bit_width(cell.count) + (cell.waiting > 0 ? 1 : 0));
    if (std::exchange(cell.look, look) != look) frame.looks.emplace_back(index, look);
  }
  return frame;
}

RaceFrame& Recorder::last_frame() {
  return !frames.empty() && frames.back().states == states_ ? frames.back() : add_frame();
}

}  // namespace wend::render
