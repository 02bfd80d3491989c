// Puts a maze's scene, as it is after some steps, into a grid of cells.
#pragma once

#include <cstddef>

#include "render/scene.hpp"
#include "render/terminal/cell_grid.hpp"

namespace wend::render {

void add_bots(CellGrid& grid, const MazeScene& scene, const Badges& badges, std::size_t steps);
void add_trail(CellGrid& grid, const History& history, std::size_t steps);
/// The keys, doors and so on as they are after some steps.
void add_things(CellGrid& grid, const MazeScene& scene, const Badges& badges, std::size_t steps);
/// The step that broke a rule, and the places that the last words name.
void add_ending(CellGrid& grid, const Ending& ending);

}  // namespace wend::render
