// Nearly all the steps of a long route cross plain floor, where nothing happens. This takes them at
// a few instructions each, with the first visit to a key or door, after which its cell is as bare
// as any. Every other step is left to the referee.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "maze/referee.hpp"

namespace wend {

/// For one walk through a maze that has no crates or holes, and in which no door ever shuts again.
class BareFloor {
 public:
  explicit BareFloor(const Referee& referee);
  BareFloor(const BareFloor&) = delete;
  BareFloor& operator=(const BareFloor&) = delete;

  /// Takes the first steps for as long as one walker crosses bare floor, and then one more if it
  /// leads to a key or through a door. Returns how many it took.
  std::size_t cross(Position& position, std::span<const Step> steps);

 private:
  bool use_lock_or_key(Position& position, Referee::Cell cell) const;

  const Referee& referee_;
  std::size_t width_;
  std::vector<std::uint8_t> padded_;  // with some rows above and below, for steps tried ahead
  std::uint8_t* ground_;              // a byte for each cell; those on the edge count as no floor
};

}  // namespace wend
