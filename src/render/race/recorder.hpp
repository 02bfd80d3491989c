// Counts what one racer does at each cell, and takes its frames when they are due.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "render/race/race.hpp"

namespace wend::render {

class Recorder {
 public:
  struct Cell {
    std::uint64_t count = 0;
    std::int64_t waiting = 0;  ///< states on the frontier
    std::uint8_t look = 0;     ///< in the last frame
  };

  Recorder(std::size_t cells, std::uint64_t most_states)
      : cells_(cells), most_states_(most_states) {}

  [[nodiscard]] Cell& operator[](std::uint32_t cell) { return cells_[cell]; }
  [[nodiscard]] std::uint64_t states() const { return states_; }

  /// Throws `Stopped` if a racer that has met this many states may meet no more.
  void require_room(std::uint64_t met) const;
  /// Counts a state. Returns its frame, to be filled in, if it gets one.
  [[nodiscard]] RaceFrame* count(std::size_t bound) {
    bound_ = std::max(bound_, bound);
    return ++states_ == due_ ? &add_frame() : nullptr;
  }
  /// The frame of the last state, to be filled in afresh.
  [[nodiscard]] RaceFrame& last_frame();

  std::vector<RaceFrame> frames;

 private:
  RaceFrame& add_frame();

  std::vector<Cell> cells_;
  std::uint64_t most_states_;
  std::uint64_t states_ = 0;
  std::uint64_t due_ = 1;
  std::size_t bound_ = 0;
};

}  // namespace wend::render
