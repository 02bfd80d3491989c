#include "formats/editors/tiled_world.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "formats/editors/pattern.hpp"
#include "formats/editors/world_pattern.hpp"
#include "formats/words.hpp"
#include "platform/paths.hpp"

namespace wend::editors {
namespace {

std::string names_of_maps(const std::vector<WorldMap>& maps) {
  constexpr std::size_t most = 20;
  std::vector<std::string> names;
  names.reserve(maps.size());
  for (const WorldMap& map : maps) names.push_back(in_quotes(map.name));
  return listed(std::move(names), most);
}

std::vector<bool> maps_picked(const EditorMap& whole, const std::vector<WorldMap>& maps,
                              const std::optional<std::string>& names) {
  std::vector<bool> picked(maps.size(), !names);
  if (!names) return picked;
  // A name may hold a comma, or be the end of another.
  if (const auto exact = std::ranges::find(maps, *names, &WorldMap::name); exact != maps.end()) {
    picked[exact - maps.begin()] = true;
    return picked;
  }
  std::vector<std::string_view> patterns = parts_of(*names, ",", names->size());
  if (patterns.empty()) patterns.emplace_back();
  for (const std::string_view pattern : patterns) {
    bool found = false;
    for (std::size_t map = 0; map < maps.size(); ++map) {
      if (is_called(maps[map].name, trim(pattern))) picked[map] = found = true;
    }
    if (found) continue;
    throw Error(concat(whole.name, ": there is no level ", in_quotes(pattern), "; the levels are ",
                       names_of_maps(maps)));
  }
  return picked;
}

/// Its objects stay, since a button there may lock a door elsewhere.
void leave_out(EditorMap& map) {
  map.parts.front().picked = false;
  for (Layer& layer : map.layers) {
    layer.patches.clear();
    layer.left_out = true;
  }
  for (Object& object : map.objects) object.left_out = true;
}

std::size_t cells_in(const EditorMap& map) {
  std::size_t cells = 0;
  for (const Layer& layer : map.layers) {
    for (const Patch& patch : layer.patches) cells += patch.looks.size();
  }
  return cells;
}

struct Overlap {
  std::string words;  // empty if there is none
  bool are_floors = true;
};

/// Maps that share only a rim are no floors, and nothing says which of them counts there.
Overlap stack_overlapping(std::vector<Part>& parts) {
  std::string overlap;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    for (auto earlier = parts.begin(); earlier != part; ++earlier) {
      const Point shared = earlier->box.overlap(part->box);
      if (shared.x <= 0 || shared.y <= 0) continue;
      const bool both_picked = earlier->picked && part->picked;
      const std::string both =
          concat("the maps ", in_quotes(earlier->name), " and ", in_quotes(part->name), " overlap");
      const Point a = earlier->box.size();
      const Point b = part->box.size();
      if (2 * shared.x < std::min(a.x, b.x) || 2 * shared.y < std::min(a.y, b.y)) {
        if (both_picked) return {both, false};
        continue;
      }
      part->floor = std::max(part->floor, earlier->floor + 1);
      if (both_picked && overlap.empty()) overlap = both;
    }
  }
  return {overlap};
}

void lay_out_maps(EditorMap& whole, std::vector<Part>& parts, const std::vector<WorldMap>& maps,
                  const LevelChoice& choice) {
  if (choice.each_apart || !choice.floors.empty()) {
    for (std::size_t part = 0; part < parts.size(); ++part) parts[part].floor = part;
    const bool several = std::ranges::count(parts, true, &Part::picked) > 1;
    if (several && !choice.each_apart) whole.unless_joined = concat(whole.name, ": ", no_stairs);
  } else {
    const auto [cause, are_floors] = stack_overlapping(parts);
    if (cause.empty()) return;
    whole.unless_joined =
        concat(whole.name, ": ", cause,
               are_floors ? "; if they are floors, join them with `stairs` in the legend, or else"
                          : " at their edges; move one, or",
               " pick with --level from ", names_of_maps(maps));
    if (!are_floors || !choice.may_lie_apart) {
      throw LevelNeeded(whole.unless_joined, maps.front().name);
    }
  }
  spread_floors(parts, {std::max(whole.cell.x, choice.least_step.x),
                        std::max(whole.cell.y, choice.least_step.y)});
}

}  // namespace

std::vector<WorldMap> maps_of_world(Element world, const ReadOptions& options) {
  std::vector<WorldMap> maps;
  std::set<std::string> paths;
  const auto add = [&](const std::string& name, Point corner, Element source) {
    if (maps.size() == EditorMap::max_layers) {
      source.fail(concat("the world has too many maps; the limit is ", EditorMap::max_layers));
    }
    const std::string path = path_beside(world.file(), name);
    if (paths.insert(tidy_path(path)).second) maps.push_back({name, path, corner, source});
  };
  for (const Element entry : world.items("maps")) {
    const Element name = entry.required("fileName");
    add(path_beside("", file_name_in(name)), {entry.number("x", 0), entry.number("y", 0)}, name);
  }
  const std::vector<Element> patterns = world.items("patterns");
  if (!patterns.empty()) {
    std::vector<std::string> names = names_in_folder(std::string(folder_of(world.file())), options);
    // Editors leave such copies, and a pattern need not fit to the end of a name.
    std::erase_if(names, [](const std::string& name) {
      return name.starts_with('.') || !(name.ends_with(".tmx") || name.ends_with(".tmj") ||
                                        name.ends_with(".json") || name.ends_with(".xml"));
    });
    for (const Element pattern : patterns) {
      for (const auto& [name, corner] : maps_by_pattern(pattern, names)) add(name, corner, pattern);
    }
  }
  if (maps.empty()) {
    world.fail(patterns.empty() ? "the world has no maps"
                                : "the world has no maps: none in its folder fits its patterns");
  }
  return maps;
}

std::vector<WorldMap> maps_as_floors(const std::vector<std::string>& paths, Element source) {
  std::vector<WorldMap> maps;
  for (std::string& name : short_names(paths)) {
    maps.push_back({std::move(name), paths[maps.size()], {}, source});
  }
  return maps;
}

void read_tiled_maps(EditorMap& whole, LinkedFiles& files, const std::vector<WorldMap>& maps,
                     const LevelChoice& choice) {
  const std::vector<bool> picked = maps_picked(whole, maps, choice.names);
  const Element project = files.open_project(choice.tiled_project);
  std::vector<std::unique_ptr<EditorMap>> read;
  std::vector<Part> parts;
  const WorldMap* first = nullptr;
  std::size_t cells = 0;
  for (const WorldMap& entry : maps) {
    const Element root = files.open_path(entry.path, entry.source);
    if (!is_tiled_map(root)) entry.source.fail(in_quotes(entry.name) + " is not a Tiled map");
    EditorMap& map = *read.emplace_back(std::make_unique<EditorMap>());
    map.name = entry.path;
    read_tiled(map, root, files, project, entry.name, true);
    if (!picked[parts.size()]) {
      leave_out(map);
    } else if (first == nullptr) {
      first = &entry;
      whole.cell = map.cell;
    } else if (map.cell != whole.cell && !choice.each_apart) {
      root.fail(concat("the tiles are of another size than those of ", in_quotes(first->name),
                       ", so the two do not make one map"));
    }
    cells += cells_in(map);
    if (cells > max_file_bytes / 4) {
      entry.source.fail(concat("the maps have too many cells; the limit is ", max_file_bytes / 4));
    }
    const Point steps = entry.corner / map.cell;
    parts.push_back(map.parts.front());
    parts.back().move(Point{std::floor(steps.x + 0.5), std::floor(steps.y + 0.5)} * map.cell);
  }
  lay_out_maps(whole, parts, maps, choice);
  for (std::size_t map = 0; map < maps.size(); ++map) {
    whole.absorb(std::move(*read[map]), parts[map].origin);
  }
  whole.parts = std::move(parts);
}

std::vector<std::string> short_names(const std::vector<std::string>& paths) {
  std::string_view shared = folder_of(paths.front());
  for (const std::string& path : paths) {
    while (!path.starts_with(shared)) shared = folder_of(shared.substr(0, shared.size() - 1));
  }
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const std::string& path : paths) names.push_back(path.substr(shared.size()));
  return names;
}

}  // namespace wend::editors
