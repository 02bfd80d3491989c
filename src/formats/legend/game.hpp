// Which of a game's levels a map is, and what the legend says of that one.
#pragma once

#include <string>
#include <vector>

#include "formats/legend/legend.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// The puzzle that a map is a part of, by the legend's `floors` and `worlds`.
struct Dungeon {
  std::string name;  ///< the path of its first floor or its world; else the map's own
  std::vector<std::string> floors;
  bool is_world = false;
};

[[nodiscard]] Dungeon dungeon_of(Source source, const Legend& legend, const ReadOptions& options);

/// The bytes of a floor or a world that the legend names.
[[nodiscard]] std::string bytes_named_by(const Legend& legend, const std::string& path,
                                         const ReadOptions& options);

/// Applies those of the `levels` that fit, and gives the options' dossier the acceptances.
/// `parts` are the maps or levels that were picked.
void fit_to_level(Legend& legend, const std::string& puzzle, const std::vector<std::string>& parts,
                  const ReadOptions& options);

}  // namespace wend::editors
