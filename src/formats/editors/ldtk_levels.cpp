#include "formats/editors/ldtk_levels.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

constexpr std::size_t max_levels = 8192;

Element body_of(Element level, LinkedFiles& files) {
  if (level["layerInstances"]) return level;
  const Element body = files.open(level.required("externalRelPath"));
  if (!body["layerInstances"]) {
    body.fail("a level's own file must hold its layers; files cannot include each other or nest");
  }
  return body;
}

double grid_of(Element level, double usual) {
  std::optional<double> finest;
  for (const Element layer : level.items("layerInstances")) {
    if (layer["__type"].text() != "IntGrid") continue;
    const auto grid = static_cast<double>(layer.whole("__gridSize", 1));
    finest = std::min(grid, finest.value_or(grid));
  }
  if (finest || usual > 0) return finest.value_or(usual);
  const std::vector<Element> layers = level.items("layerInstances");
  return layers.empty() ? 1 : static_cast<double>(layers.front().whole("__gridSize", 1));
}

LdtkLevel place_level(Element entry, Element body, bool in_a_row, double usual_grid) {
  LdtkLevel level{.source = body,
                  .name = entry["identifier"].text(),
                  .in_a_row = in_a_row,
                  .depth = entry.number("worldDepth", 0),
                  .grid = grid_of(body, usual_grid)};
  const auto snapped = [&](std::string_view axis) {
    return in_a_row ? 0 : std::floor(entry.number(axis, 0) / level.grid + 0.5) * level.grid;
  };
  const Point corner{snapped("worldX"), snapped("worldY")};
  level.box = {corner, corner + Point{static_cast<double>(body.whole("pxWid", 1)),
                                      static_cast<double>(body.whole("pxHei", 1))}};
  return level;
}

std::string full_name(const LdtkLevel& level) {
  return level.world.empty() ? std::string(level.name) : concat(level.world, '/', level.name);
}

std::string names_of(const std::vector<LdtkLevel>& levels) {
  constexpr std::size_t most = 20;
  std::vector<std::string> names;
  names.reserve(levels.size());
  for (const LdtkLevel& level : levels) names.push_back(in_quotes(full_name(level)));
  return listed(std::move(names), most);
}

/// The only world goes without saying, so its name counts last, and only in full.
bool pick_in_only_world(std::vector<LdtkLevel>& levels, Element project, std::string_view pattern) {
  const std::vector<Element> worlds = project.items("worlds");
  const std::string_view world = worlds.empty() ? "World" : worlds.front()["identifier"].text();
  const bool is_path = pattern.find('/') != std::string_view::npos;
  bool found = false;
  for (LdtkLevel& level : levels) {
    if (level.world.empty() &&
        (is_path ? fits_pattern(pattern, concat(world, '/', level.name)) : pattern == world)) {
      found = level.picked = true;
    }
  }
  return found;
}

void pick(std::vector<LdtkLevel>& levels, Element project, const std::string& names) {
  for (LdtkLevel& level : levels) level.picked = false;
  std::vector<std::string_view> patterns = parts_of(names, ", ", max_levels);
  if (patterns.empty()) patterns.emplace_back();
  for (const std::string_view pattern : patterns) {
    bool found = false;
    for (LdtkLevel& level : levels) {
      if (fits_pattern(pattern, level.name) || fits_pattern(pattern, full_name(level)) ||
          (!level.world.empty() && fits_pattern(pattern, level.world))) {
        found = level.picked = true;
      }
    }
    if (found || pick_in_only_world(levels, project, pattern)) continue;
    throw Error(concat(project.file(), ": there is no level ", in_quotes(pattern),
                       "; the levels are ", names_of(levels)));
  }
}

/// A level that cannot be reached from the first by crossing shared edges.
const LdtkLevel* level_apart(std::vector<const LdtkLevel*> levels) {
  auto unreached = levels.begin() + 1;
  for (auto from = levels.begin(); from != unreached; ++from) {
    unreached = std::partition(unreached, levels.end(), [&](const LdtkLevel* level) {
      const Point overlap = (*from)->box.overlap(level->box);
      return std::min(overlap.x, overlap.y) >= 0 && std::max(overlap.x, overlap.y) > 0;
    });
  }
  return unreached == levels.end() ? nullptr : *unreached;
}

std::optional<std::string> why_not_one_map(const std::vector<const LdtkLevel*>& levels,
                                           const LevelChoice& choice) {
  const auto both = [](const LdtkLevel& a, const LdtkLevel& b, std::string_view fault) {
    return concat("the levels ", in_quotes(full_name(a)), " and ", in_quotes(full_name(b)), ' ',
                  fault);
  };
  const LdtkLevel& first = *levels.front();
  Box bounds = first.box;
  double grid = first.grid;
  for (auto level = levels.begin() + 1; level != levels.end(); ++level) {
    const LdtkLevel& next = **level;
    if (next.world_index != first.world_index) return both(first, next, "are in different worlds");
    if (next.in_a_row) return both(first, next, "are in a linear world, where levels do not join");
    if (next.depth != first.depth && !choice.names)
      return both(first, next, "are at different depths");
    for (auto earlier = levels.begin(); earlier != level; ++earlier) {
      const Point overlap = (*earlier)->box.overlap(next.box);
      if (overlap.x > 0 && overlap.y > 0) return both(**earlier, next, "overlap");
    }
    bounds = bounds.joined(next.box);
    grid = std::max(grid, next.grid);
  }
  if (const auto excess = excess_of(bounds.size() / Point{grid, grid})) {
    if (levels.size() == 1) first.source.fail("the level is " + *excess);
    return "the levels together are " + *excess;
  }
  if (choice.names || choice.may_lie_apart) return std::nullopt;
  if (const LdtkLevel* apart = level_apart(levels)) return both(first, *apart, "do not touch");
  return std::nullopt;
}

/// From the top down. Each level of a linear world is a floor.
std::vector<std::size_t> floors_of(const std::vector<LdtkLevel>& levels, bool each_apart) {
  const auto height_of = [&](std::size_t index) {
    const LdtkLevel& level = levels[index];
    return std::pair(level.world_index,
                     level.in_a_row || each_apart ? static_cast<double>(index) : -level.depth);
  };
  std::map<std::pair<std::size_t, double>, std::size_t> numbers;
  for (std::size_t index = 0; index < levels.size(); ++index) numbers[height_of(index)];
  std::size_t next = 0;
  for (auto& [height, number] : numbers) number = next++;
  std::vector<std::size_t> floors(levels.size());
  for (std::size_t index = 0; index < levels.size(); ++index)
    floors[index] = numbers[height_of(index)];
  return floors;
}

/// A floor that moves by this keeps every layer on its grid.
double coarsest_grid(const std::vector<LdtkLevel>& levels, const LevelChoice& choice) {
  double grid = std::max(choice.least_step.x, choice.least_step.y);
  for (const LdtkLevel& level : levels) {
    for (const Element layer : level.source.items("layerInstances")) {
      grid = std::max(grid, static_cast<double>(layer.whole("__gridSize", 1)));
    }
  }
  return grid;
}

void lay_out_levels(EditorMap& map, const std::vector<LdtkLevel>& levels,
                    const LevelChoice& choice) {
  const std::vector<std::size_t> floors = floors_of(levels, choice.each_apart);
  std::vector<const LdtkLevel*> picked;
  std::map<std::size_t, std::vector<const LdtkLevel*>> by_floor;
  for (const LdtkLevel& level : levels) {
    const std::size_t floor = floors[map.parts.size()];
    map.parts.push_back(
        {full_name(level), level.box, level.box.low, level.source, level.picked, floor});
    if (!level.picked) continue;
    picked.push_back(&level);
    by_floor[floor].push_back(&level);
  }
  const auto cause = why_not_one_map(picked, choice);
  if (!cause && !choice.each_apart) return;
  if (!choice.each_apart) {
    map.unless_joined = concat(map.name, ": ", *cause, "; pick with --level from ",
                               names_of(levels), ". In the legend, `stairs` join levels, and ",
                               "`separate = true` has `explain` check each alone");
  }
  const auto is_split = [&](const auto& floor) {
    return why_not_one_map(floor.second, choice).has_value();
  };
  if (!choice.each_apart && (!choice.may_lie_apart || std::ranges::any_of(by_floor, is_split))) {
    throw LevelNeeded(map.unless_joined, full_name(*picked.front()));
  }
  const double step = coarsest_grid(levels, choice);
  spread_floors(map.parts, {step, step});
}

}  // namespace

std::vector<LdtkLevel> find_levels(EditorMap& map, LinkedFiles& files, const LevelChoice& choice) {
  const Element project = map.files.front()->root();
  const auto usual_grid = static_cast<double>(project.whole("defaultGridSize", 1, 0));
  std::vector<LdtkLevel> levels;
  if (project["layerInstances"]) {
    const bool in_a_row = project.number("worldX", 0) == -1 && project.number("worldY", 0) == -1;
    levels.push_back(place_level(project, project, in_a_row, usual_grid));
  }
  std::vector<Element> worlds = project.items("worlds");
  worlds.push_back(project);
  for (std::size_t index = 0; index < worlds.size(); ++index) {
    const Element world = worlds[index];
    const bool in_a_row = world["worldLayout"].text().starts_with("Linear");
    const std::string_view name = worlds.size() > 2 ? world["identifier"].text() : "";
    for (const Element entry : world.items("levels")) {
      if (levels.size() == max_levels) {
        entry.fail(concat("the project has too many levels; the limit is ", max_levels));
      }
      levels.push_back(place_level(entry, body_of(entry, files), in_a_row, usual_grid));
      levels.back().world = name;
      levels.back().world_index = index;
    }
  }
  if (levels.empty()) project.fail("the project has no levels");
  if (choice.names) pick(levels, project, *choice.names);
  lay_out_levels(map, levels, choice);
  for (std::size_t index = 0; index < levels.size(); ++index)
    levels[index].box = map.parts[index].box;
  return levels;
}

}  // namespace wend::editors
