// What crates, gates and the other rules that change the board put on the map, cell by cell and
// with the steps during which each is seen. Every output draws this one list.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "render/labels.hpp"
#include "render/scene.hpp"

namespace wend::render {

struct Feature {
  Place place;
  Badge badge;
  std::string name;  ///< "ice", "switch of crystal"
  std::size_t from = 0;
  std::size_t until = never;
  /// Features that work together share it: an index into `Maze::gates`, or after those, of warps.
  std::optional<std::size_t> group;

  [[nodiscard]] bool seen_after(std::size_t steps) const { return from <= steps && steps < until; }
};

/// From the bottom up. Crates move, and are not among them.
[[nodiscard]] std::vector<Feature> features_of(const MazeScene& scene, const Badges& badges);

struct LegendEntry {
  Badge badge;
  std::string words;
};

/// One entry for each sort of feature, and for crates. A still has only those that it shows.
[[nodiscard]] std::vector<LegendEntry> legend_of(const MazeScene& scene, const Badges& badges,
                                                 bool still = false);

}  // namespace wend::render
