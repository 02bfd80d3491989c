#include "render/files/gif_palette.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace wend::render {
namespace {

std::uint32_t packed(Colour colour) {
  return (std::uint32_t{colour.red} << 16U) | (std::uint32_t{colour.green} << 8U) | colour.blue;
}

struct Candidate {
  Colour colour;
  std::int64_t runs = 0;
  int error = std::numeric_limits<int>::max();  // against the nearest colour chosen so far
};

std::vector<Candidate> candidates_in(const std::vector<Raster>& samples) {
  std::map<std::uint32_t, Candidate> seen;
  for (const Raster& sample : samples) {
    for (std::size_t pixel = 1; pixel < sample.pixels.size(); ++pixel) {
      const Colour colour = sample.pixels[pixel];
      if (colour == sample.pixels[pixel - 1]) continue;
      ++seen.try_emplace(packed(colour), Candidate{colour}).first->second.runs;
    }
  }
  std::vector<Candidate> candidates;
  candidates.reserve(seen.size());
  for (const auto& entry : seen) candidates.push_back(entry.second);
  return candidates;
}

}  // namespace

GifPalette::GifPalette(const std::vector<Raster>& samples) {
  std::vector<Candidate> candidates = candidates_in(samples);
  const auto choose = [&](Colour colour) {
    colours_.push_back(colour);
    for (Candidate& other : candidates) {
      other.error = std::min(other.error, unlikeness(colour, other.colour));
    }
  };
  for (std::size_t ink = 0; ink < ink_count; ++ink) {
    choose(colour_of(static_cast<Ink>(ink), samples.front().theme));
  }
  const auto harm = [](const Candidate& candidate) { return candidate.runs * candidate.error; };
  while (colours_.size() < transparent && !candidates.empty()) {
    choose(std::ranges::max(candidates, {}, harm).colour);
  }
}

std::uint8_t GifPalette::nearest(Colour colour) {
  const auto [entry, is_new] = known_.try_emplace(packed(colour));
  if (is_new) {
    const auto best = std::ranges::min_element(
        colours_, {}, [&](Colour other) { return unlikeness(colour, other); });
    entry->second = static_cast<std::uint8_t>(best - colours_.begin());
  }
  return entry->second;
}

}  // namespace wend::render
