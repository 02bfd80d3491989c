// Fills a grid of chambers with doors, gates and pits, so that every key, switch and crate matters.
//
// Zones of chambers are grown one after another. Each is entered through one barrier, and what
// opens that barrier lies in the zone before; the last zone has the exit. Any key fits any door and
// any crate any pit, so all later zones lie behind a door or a pit: none can be taken out of turn.
#pragma once

#include "core/random.hpp"
#include "maze/generate/chambers.hpp"
#include "wend/generate.hpp"

namespace wend::generation {

/// Returns false if the zones grew into a corner. A crate may yet be unable to reach its pit.
[[nodiscard]] bool place_barriers(Maze& maze, Chambers& chambers, const LevelRecipe& recipe,
                                  Random& random);

}  // namespace wend::generation
