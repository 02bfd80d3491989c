#include "formats/legend/draft/survey.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "formats/legend/apply.hpp"
#include "formats/legend/draft/obstacles.hpp"
#include "formats/legend/pieces.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {
namespace {

constexpr EnumSet<Role> ground_roles{Role::wall, Role::pit,   Role::water, Role::fragile,
                                     Role::ice,  Role::reset, Role::belt,  Role::one_way};

/// A legend in which each sort has one selector, under `wall` or `start`.
Legend trial_legend(const EditorMap& map, const Sorts& walls, const Sorts& others) {
  Legend legend = parse_legend(
      {concat("wall = ", selectors_of(walls), "\nstart = ", selectors_of(others)), "the draft"});
  bind_words(legend, map);
  return legend;
}

bool finds_any(const Selector& selector, const EditorMap& map, const Sort& sort) {
  return std::ranges::any_of(sort.members,
                             [&](const Traits* member) { return selects(selector, map, *member); });
}

std::optional<DraftEntry> find_void(const EditorMap& map, std::vector<Sort>& sorts, Ground& ground,
                                    const std::vector<Place>& feet) {
  const Sorts floors = sorts_in_role(sorts, Role::floor);
  const auto floor = std::ranges::find_if(floors, [&](const Sort* sort) {
    return map.layers[sort->members.front()->layer].has_cells();
  });
  if (floor == floors.end() || feet.empty()) return std::nullopt;
  const Block bounds = ground.bounds();
  std::vector<bool> painted(bounds.size());
  for (const Layer& layer : map.layers) {
    for (const Patch& patch : layer.patches) {
      for (std::size_t cell = 0; cell < patch.looks.size(); ++cell) {
        if (patch.looks[cell] == 0) continue;
        const Block block = ground.grid().block_of(patch.box_of(cell, layer.cell)).within(bounds);
        ground.spend(block.size());
        block.each([&](Place place) { painted[bounds.index(place)] = true; });
      }
    }
  }
  const auto is_void = [&](Place place) {
    return !ground.is_wall(place) && !painted[bounds.index(place)];
  };
  if (std::ranges::any_of(feet, is_void)) return std::nullopt;
  std::optional<Place> edge;
  bounds.each([&](Place place) {
    if (edge || !is_void(place)) return;
    for (const Direction way : directions) {
      const Place next = neighbour(place, way);
      if (!ground.is_wall(next) && !is_void(next)) edge = place;
    }
  });
  if (!edge) return std::nullopt;
  const std::string_view layer = map.layers[(*floor)->members.front()->layer].name;
  return DraftEntry{toml_table({"layer = " + toml_string(layer), "value = 0"}),
                    concat("cells with no floor, as at ", *edge)};
}

}  // namespace

void spare_floor(const EditorMap& map, std::vector<Sort>& sorts) {
  Sorts grounds;
  for (Sort& sort : sorts) {
    if (ground_roles.has(sort.role)) grounds.push_back(&sort);
  }
  const Sorts floors = sorts_in_role(sorts, Role::floor);
  if (grounds.empty() || floors.empty()) return;
  const Legend legend = trial_legend(map, grounds, floors);
  for (std::size_t ground = 0; ground < grounds.size(); ++ground) {
    Sorts spared;
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
      if (finds_any(legend.entries[0].selection[ground], map, *floors[floor]) &&
          !finds_any(legend.entries[1].selection[floor], map, *grounds[ground])) {
        spared.push_back(floors[floor]);
      }
    }
    if (!spared.empty()) grounds[ground]->tests.push_back("except = " + selectors_of(spared));
  }
}

std::optional<DraftEntry> survey_walls(const EditorMap& map, std::vector<Sort>& sorts) {
  Sorts walls;
  Sorts landmarks;
  std::map<const Traits*, Sort*> sort_of;
  for (Sort& sort : sorts) {
    if (sort.role == Role::wall) walls.push_back(&sort);
    const bool is_object = !map.layers[sort.members.front()->layer].has_cells();
    if (ground_roles.has(sort.role) || sort.role == Role::floor ||
        ((sort.role == Role::unknown || sort.role == Role::ignore) && !is_object)) {
      continue;
    }
    landmarks.push_back(&sort);
    for (const Traits* member : sort.members) sort_of[member] = &sort;
  }
  Legend legend = trial_legend(map, walls, landmarks);
  Ground ground(map, grid_for(legend, map));
  Inventory inventory(legend, map, ground);
  std::vector<Place> feet;
  for (const Piece& piece : inventory.pieces()) {
    const auto found = sort_of.find(piece.traits);
    if (piece.left_out() || found == sort_of.end()) continue;
    Sort& sort = *found->second;
    const auto walled = [&](const Block& block) {
      bool all = true;
      block.within(ground.bounds()).each([&](Place place) { all = all && ground.is_wall(place); });
      return all;
    };
    const bool covers = sort.role == Role::door || sort.role == Role::exit;
    sort.in_wall |=
        covers ? std::ranges::all_of(piece.blocks, walled) : ground.is_wall(piece.place);
    if (sort.role != Role::ignore && sort.role != Role::unknown) feet.push_back(piece.place);
  }
  std::optional<DraftEntry> unpainted = find_void(map, sorts, ground, feet);
  doubt_obstacles(map, sorts, ground);
  return unpainted;
}

}  // namespace wend::editors
