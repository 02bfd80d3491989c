#include "formats/legend/apply.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/text.hpp"
#include "formats/legend/mechanisms.hpp"
#include "formats/legend/spots.hpp"
#include "formats/overrides.hpp"

namespace wend::editors {
namespace {

[[noreturn]] void refuse_map(const Site& site, std::string_view cause) {
  throw Error(concat(site.map.name, ": ", cause));
}

Pieces picked(Site& site, Sense sense) {
  Pieces pieces = site.inventory.selected({sense});
  std::erase_if(pieces, [](const Piece* piece) { return piece->left_out(); });
  return pieces;
}

std::vector<Place> cells_under(Site& site, Sense sense) {
  std::vector<Place> cells;
  for (const Piece* piece : picked(site, sense)) {
    std::ranges::copy(site.open_cells(*piece), std::back_inserter(cells));
  }
  sort_without_repeats(cells);
  return cells;
}

void add_starts(Site& site) {
  std::vector<Place>& starts = site.maze.starts;
  std::vector<std::string> described;
  for (const Piece* piece : picked(site, Sense::start)) {
    starts.push_back(site.standing_place(*piece));
    described.push_back(describe(site.map, *piece));
  }
  sort_without_repeats(starts);
  const std::size_t found = starts.size();
  if (found == 0) {
    refuse_map(site,
               "the map has no start; name one under `start` in the legend, or give --start X,Y");
  }
  // Several spawn points are seldom several walkers, and a level must not pass on that guess.
  const std::optional<std::size_t> walkers = site.legend.walkers;
  if (found == walkers.value_or(site.is_text() ? found : 1)) return;
  refuse_map(site,
             concat("the map has ", counted(found, "start"), ": ", listed(std::move(described), 4),
                    walkers ? concat("; the legend says `walkers = ", *walkers, '`')
                            : concat("; pick one, or say `walkers = ", found,
                                     "` in the legend (the limit is ", Maze::max_walkers, ')')));
}

void add_crates(Site& site) {
  for (const Piece* crate : picked(site, Sense::crate)) {
    site.maze.crates.push_back(site.one_cell(*crate, "a crate"));
  }
  std::ranges::sort(site.maze.crates);
  site.maze.targets = cells_under(site, Sense::target);
}

std::optional<Goal> goal_for(const Site& site) {
  if (site.legend.goal || site.maze.targets.empty()) return site.legend.goal;
  return Goal{
      .keys = false, .exit = site.options.exit || !site.maze.exits.empty(), .targets = true};
}

/// The usual goal must not be met by default.
void require_goal(Site& site) {
  if (site.options.goal || site.legend.goal || !site.maze.exits.empty()) return;
  if (!site.inventory.selected({Sense::exit}).empty()) {
    refuse_map(site, "the exit is in a level that was not picked; give --exit X,Y or --goal");
  }
  if (site.inventory.was_excused("exit")) {
    refuse_map(site,
               "the map lacks the exit that other levels have; give it its own `exit` or `goal` "
               "under `levels` in the legend");
  }
  if (site.maze.goal.keys && site.maze.keys.empty() && !site.is_text()) {
    refuse_map(
        site,
        "the map has no exit and no keys, so there is nothing to check; name an `exit` in the "
        "legend, or give --exit X,Y");
  }
  const bool names_exit = std::ranges::any_of(site.legend.entries, [](const LegendEntry& entry) {
    return entry.use.sense == Sense::exit && !entry.selection.front().implied;
  });
  if (!names_exit || !site.options.on_note) return;
  const bool keys = site.maze.goal.keys;
  site.options.on_note(concat(site.map.name, ": the map lacks the exit that ", site.legend.name,
                              " names, so the goal is every ", keys ? "key" : "target",
                              "; say `goal = \"exit\"` there to make this an error, or `goal = \"",
                              keys ? "keys" : "targets", "\"` if it is meant"));
}

void add_mechanisms(Site& site) {
  std::vector<Lock> locks = pair_locks(site);
  std::vector<Circuit> circuits = pair_gates(site);
  const std::vector<Teleport> teleports = pair_teleports(site);
  for (Lock& lock : locks) {
    if (lock.loose) site.claim_leftovers(lock.doors);
  }
  for (Circuit& circuit : circuits) {
    if (circuit.loose) site.claim_leftovers(circuit.gates);
  }
  site.inventory.settle();
  site.ground.write_to(site.maze);
  add_locks(site, locks);
  add_gates(site, circuits);
  add_teleports(site, teleports);
}

}  // namespace

CellGrid grid_for(Legend& legend, const EditorMap& map) {
  if (map.format == EditorMap::Format::text) return {};
  if (legend.cell) return {*legend.cell};
  if (map.format == EditorMap::Format::tiled) return {map.cell};
  Selecting selecting(legend, map);
  std::optional<Point> finest;
  const auto consider = [&](const Traits& look) {
    const Layer& layer = map.layers[look.layer];
    if (!layer.has_cells() || (finest && finest->x <= layer.cell.x)) return;
    if (selecting.meaning_of(look).is_any({Sense::wall, Sense::pit})) finest = layer.cell;
  };
  std::for_each(map.looks.begin() + 1, map.looks.end(), consider);
  for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
    consider({.layer = layer, .value = 0});
  }
  return {finest.value_or(map.cell)};
}

Maze apply_legend(Legend& legend, const EditorMap& map, const ReadOptions& options) {
  Site site(legend, map, grid_for(legend, map), options);
  add_mechanisms(site);
  add_crates(site);
  if (!options.start) add_starts(site);
  if (!options.exit) site.maze.exits = cells_under(site, Sense::exit);
  site.maze.max_steps = legend.max_steps;
  apply_overrides(site.maze, options, map.name, goal_for(site));
  require_goal(site);
  try {
    validate(site.maze);
  } catch (const Error& error) {
    refuse_map(site, error.what());
  }
  if (options.dossier->for_review) options.dossier->locate = spots_of(site);
  return std::move(site.maze);
}

}  // namespace wend::editors
