// The 255 colours of an animation. The theme's inks are kept exactly, so that flat areas stay flat;
// the rest goes to the shades along smoothed edges that would otherwise be matched worst.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "render/files/raster.hpp"

namespace wend::render {

class GifPalette {
 public:
  /// The one index that has no colour.
  static constexpr std::uint8_t transparent = 255;

  explicit GifPalette(const std::vector<Raster>& samples);

  [[nodiscard]] const std::vector<Colour>& colours() const { return colours_; }
  [[nodiscard]] std::uint8_t nearest(Colour colour);

 private:
  std::vector<Colour> colours_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

}  // namespace wend::render
