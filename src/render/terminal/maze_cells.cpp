#include "render/terminal/maze_cells.hpp"

#include <algorithm>
#include <map>

#include "core/compass.hpp"
#include "maze/tiles.hpp"
#include "render/features.hpp"

namespace wend::render {

void add_bots(CellGrid& grid, const MazeScene& scene, const Badges& badges, std::size_t steps) {
  const Search& search = *scene.search;
  for (std::size_t cell = 0; cell < search.first_reached.size(); ++cell) {
    if (search.first_reached[cell] > steps) continue;
    grid.at(place_of(*scene.maze, cell)).ground = Ink::reached;
  }
  for (std::size_t landmark = 0; landmark < search.floods.size(); ++landmark) {
    const Ink ink = badges.bots(search.landmarks[landmark], landmark);
    for (const Bot bot : search.floods[landmark].wave(steps)) {
      grid.at(place_of(*scene.maze, bot.cell)).trace = ink;
    }
  }
}

void add_trail(CellGrid& grid, const History& history, std::size_t steps) {
  for (const Move& move : history.moves_until(steps)) {
    for (const Street end : {Street{move.from, move.step.direction},
                             Street{move.entered(), opposite(move.step.direction)}}) {
      grid.at(end.from).sides |= side_of(end.direction);
      grid.at(end.from).trace = ramp_ink(move.when.step, history.steps());
    }
  }
}

void add_things(CellGrid& grid, const MazeScene& scene, const Badges& badges, std::size_t steps) {
  const Maze& maze = *scene.maze;
  for (const Feature& feature : features_of(scene, badges)) {
    if (feature.seen_after(steps)) grid.add(feature.place, feature.badge);
  }
  std::map<Place, std::string> shut_doors;
  for (std::size_t portal = 0; portal < maze.portals.size(); ++portal) {
    for (const Place end : {maze.portals[portal].first, maze.portals[portal].second}) {
      grid.label(end, Badges::portal(portal).label, {Ink::good, Ink::floor, true});
    }
  }
  for (const Place exit : maze.exits) grid.label(exit, Badges::exit());
  for (std::size_t door = 0; door < maze.doors.size(); ++door) {
    scene.checkpoint();
    if (scene.door_open[door].at(steps) && steps > 0) continue;
    for (const Place cell : maze.doors[door].cells) {
      if (scene.holes.contains(cell)) continue;  // water
      grid.label(cell, badges.door(door));
      shut_doors[cell] = badges.door(door).label;
    }
  }
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    if (scene.taken_at[key] <= steps && steps > 0) continue;
    const Place place = maze.keys[key].place;
    if (const auto chest = shut_doors.find(place); chest != shut_doors.end()) {
      grid.label(place, chest->second + badges.key(key).label, grid.at(place).look);
    } else {
      grid.label(place, badges.key(key));
    }
  }
  for (const auto& crate : scene.crates) {
    const std::optional<Place> place = crate.at(steps);
    if (!place) continue;
    grid.label(*place, Badges::crate());
    if (std::ranges::count(maze.targets, *place) == 0) continue;
    grid.label(*place, "*", {Ink::on_bright, Ink::good, true});
  }
  for (std::size_t walker = 0; walker < maze.starts.size(); ++walker) {
    grid.label(scene.history.walkers[walker].at(steps), badges.walker(walker));
  }
}

void add_ending(CellGrid& grid, const Ending& ending) {
  if (ending.refusal && ending.fault)
    grid.label(ending.fault->to(), "×", {Ink::paper, Ink::bad, true});
  for (const Place place : ending.marks.value_or(std::vector<Place>()))
    grid.at(place).marked = true;
}

}  // namespace wend::render
