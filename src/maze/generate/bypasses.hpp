// Opens walls so that doors can be walked round.
//
// The doors cut each tree into zones, which form a tree in turn. An opening between two zones puts
// just the doors between them on a loop. Neighbouring zones come first, so that a way round needs
// no other key; and openings that leave the door as the short way, so that there is a choice.
#pragma once

#include <cstddef>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "maze/generate/lattice.hpp"
#include "wend/maze.hpp"

namespace wend::generation {

/// Returns false if it found no way to bypass exactly so many doors.
[[nodiscard]] bool add_bypasses(Maze& maze, Lattice& lattice, const std::vector<Plot>& plots,
                                std::size_t count, Random& random, Budget& budget);

}  // namespace wend::generation
