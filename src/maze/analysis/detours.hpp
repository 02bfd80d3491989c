#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "wend/maze.hpp"

namespace wend::analysis {

enum class DoorUse : std::uint8_t {
  leads_nowhere,  ///< all the ground beside it is on one side
  bypassed,       ///< wherever a way through it leads, a way through no door leads too
  guards,
};

/// For each door. Doors that touch count as one.
[[nodiscard]] std::vector<DoorUse> uses_of_doors(const Maze& maze, Budget& budget);

}  // namespace wend::analysis
