#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/editors/editor_map.hpp"

namespace wend::editors {

/// The names that fit a pattern of a Tiled world, each with the corner that its numbers give.
[[nodiscard]] std::vector<std::pair<std::string, Point>> maps_by_pattern(
    Element pattern, const std::vector<std::string>& names);

}  // namespace wend::editors
