// LDtk projects. A layer is one layer across all levels. Levels that were not picked give no cells,
// but their objects are kept as left out, since a button there may lock a door here.
#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "formats/editors/cell_data.hpp"
#include "formats/editors/ldtk_levels.hpp"
#include "formats/editors/readers.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// Where a layer lies in one level.
struct LayerFrame {
  std::size_t layer = 0;
  Point corner;
  Point cell;
};

struct LdtkTileset {
  std::string_view name;
  std::map<double, std::shared_ptr<Labels>> tiles;
};

Point pair_in(Element parent, std::string_view name) {
  const Element pair = parent.required(name);
  std::vector<std::string_view> parts = parts_of(pair.text(), ",", 3);
  for (const Element part : pair.children()) parts.push_back(part.text());
  const auto is_number = [](std::string_view part) {
    return std::abs(to_number(part).value_or(1e99)) <= Element::largest_number;
  };
  if (parts.size() != 2 || !std::ranges::all_of(parts, is_number)) {
    pair.fail(concat('"', name, "\" must be two numbers"));
  }
  return {*to_number(parts[0]), *to_number(parts[1])};
}

Layer::Type type_of(Element layer) {
  const std::string_view type = layer.required("__type").text();
  if (type == "Entities") return Layer::Type::objects;
  if (type == "IntGrid") return Layer::Type::values;
  if (type == "Tiles") return Layer::Type::tiles;
  if (type == "AutoLayer") return Layer::Type::generated;
  layer.fail(concat("layers of the type ", in_quotes(type), " are not supported"));
}

class LdtkReader {
 public:
  explicit LdtkReader(EditorMap& map) : map_(map), project_(map.files.front()->root()) {}

  void read(LinkedFiles& files, const LevelChoice& choice) {
    const std::vector<LdtkLevel> levels = find_levels(map_, files, choice);
    for (const Element layer : project_["defs"].items("layers")) {
      definitions_[layer["identifier"].text()] = layer;
    }
    for (const Element entity : project_["defs"].items("entities")) {
      entities_[entity["identifier"].text()] = entity;
    }
    for (const Element tileset : project_["defs"].items("tilesets")) read_tileset(tileset);
    for (const LdtkLevel& level : levels) {
      if (level.picked) {
        if (map_.areas.empty() || level.grid < map_.cell.x) map_.cell = {level.grid, level.grid};
        map_.areas.push_back(level.box);
      }
      for (const Element layer : level.source.items("layerInstances")) read_layer(layer, level);
      ++part_;
    }
  }

 private:
  void read_tileset(Element source) {
    LdtkTileset& tileset = tilesets_[source["uid"].text()];
    tileset.name = source["identifier"].text();
    const auto labels_of = [&](double tile) -> Labels& {
      auto& labels = tileset.tiles[tile];
      if (!labels && ++labelled_tiles_ > EditorMap::max_looks) {
        source.fail(concat("too many tiles have tags; the limit is ", EditorMap::max_looks));
      }
      if (!labels) labels = std::make_shared<Labels>();
      return *labels;
    };
    for (const Element tag : source.items("enumTags")) {
      const std::string_view name = tag["enumValueId"].text();
      for (const std::string_view tile : tag["tileIds"].numbers()) {
        labels_of(to_number(tile).value_or(-1)).tags.push_back(name);
      }
    }
    for (const Element data : source.items("customData")) {
      labels_of(data.number("tileId")).fields["data"].values = {trim(data["data"].text())};
    }
  }

  std::size_t layer_for(Element source, Point cell) {
    const Layer layer{type_of(source), source.required("__identifier").text(), {}, cell, {},
                      source};
    const auto [entry, is_new] = layers_.try_emplace({layer.name, layer.type, cell.x});
    if (!is_new) return entry->second;
    entry->second = map_.add_layer(layer);
    if (layer.type == Layer::Type::values) name_values(entry->second, definitions_[layer.name]);
    return entry->second;
  }

  /// A value's name serves as its class, and the name of its group as a tag.
  void name_values(std::size_t layer, Element definition) {
    std::map<std::string_view, std::shared_ptr<const Labels>> groups;
    for (const Element group : definition.items("intGridValuesGroups")) {
      groups[group["uid"].text()] =
          std::make_shared<const Labels>(Labels{.tags = {group["identifier"].text()}});
    }
    std::int64_t position = 0;  // early versions of LDtk number the values by it
    for (const Element entry : definition.items("intGridValues")) {
      const auto value = static_cast<std::uint32_t>(entry.whole("value", 1, ++position));
      Traits look{.layer = layer, .class_name = entry["identifier"].text(), .value = value};
      if (const auto& group = groups[entry["groupUid"].text()]) look.labels = {group};
      value_looks_[{layer, value}] = map_.add_look(std::move(look));
    }
  }

  void read_layer(Element source, const LdtkLevel& level) {
    const auto grid = static_cast<double>(source.whole("__gridSize", 1));
    const Point offset{source.number("__pxTotalOffsetX", source.number("pxOffsetX", 0)),
                       source.number("__pxTotalOffsetY", source.number("pxOffsetY", 0))};
    const LayerFrame frame{layer_for(source, {grid, grid}), level.box.low + offset, {grid, grid}};
    std::vector<Patch> patches;
    switch (map_.layers[frame.layer].type) {
      case Layer::Type::objects:
        for (const Element entity : source.items("entityInstances"))
          read_entity(entity, frame, level);
        break;
      case Layer::Type::values:
        patches.push_back(read_values(source, frame));
        break;
      case Layer::Type::tiles:
        patches = read_tiles(source, "gridTiles", frame);
        break;
      default:
        patches = read_tiles(source, "autoLayerTiles", frame);
    }
    if (level.picked)
      std::ranges::move(patches, std::back_inserter(map_.layers[frame.layer].patches));
  }

  Patch read_values(Element source, const LayerFrame& frame) {
    const Point size{static_cast<double>(source.whole("__cWid", 1)),
                     static_cast<double>(source.whole("__cHei", 1))};
    if (const auto excess = excess_of(size)) source.fail("the layer is " + *excess);
    if (!source["intGridCsv"] && source["intGrid"]) {
      source.fail("files from LDtk before 0.8 are not supported; save the project in a later one");
    }
    Patch patch{
        frame.corner, static_cast<std::size_t>(size.x),
        read_csv_cells(source.required("intGridCsv"), static_cast<std::size_t>(size.x * size.y))};
    for (std::uint32_t& cell : patch.looks) {
      if (cell == 0) continue;
      std::uint32_t& look = value_looks_[{frame.layer, cell}];
      if (look == 0) look = map_.add_look({.layer = frame.layer, .value = cell});
      cell = look;
    }
    return patch;
  }

  std::vector<Patch> read_tiles(Element source, std::string_view list, const LayerFrame& frame) {
    const Element uid =
        source["overrideTilesetUid"] ? source["overrideTilesetUid"] : source["__tilesetDefUid"];
    const LdtkTileset& tileset = tilesets_[uid.text()];
    std::vector<Patch> patches;
    for (const Element tile : source.items(list)) {
      const auto id = static_cast<std::uint32_t>(tile.whole("t", 0));
      const auto flips = static_cast<unsigned>(tile.whole("f", 0, 0)) & 3U;
      std::uint32_t& look = tile_looks_[{frame.layer, uid.text(), id, flips}];
      if (look == 0) {
        Traits traits{.layer = frame.layer, .tileset = tileset.name, .tile = id};
        if (tileset.tiles.contains(id)) traits.labels = {tileset.tiles.at(id)};
        traits.flip(false, (flips & 1U) != 0, (flips & 2U) != 0);
        look = map_.add_look(std::move(traits));
      }
      patches.push_back({frame.corner + pair_in(tile, "px"), 1, {look}});
    }
    return patches;
  }

  /// A Tile field's value is "Tileset:x:y:width:height", in pixels.
  std::string_view tile_value(Element rectangle) {
    std::string& text =
        map_.made_values.emplace_back(tilesets_[rectangle["tilesetUid"].text()].name);
    for (const char* part : {"x", "y", "w", "h"}) text += concat(':', rectangle[part].text());
    return text;
  }

  Field field_of(Element instance, const LayerFrame& frame) {
    const Element value = instance["__value"];
    Field field{.refers = instance["__type"].text().find("EntityRef") != std::string_view::npos};
    if (value.type() == Element::Type::numbers) {
      field.values = value.numbers();
      return field;
    }
    for (const Element item :
         value.type() == Element::Type::list ? value.children() : std::vector{value}) {
      if (const Element target = item["entityIid"]) {
        field.refers = true;
        field.values.push_back(target.text());
      } else if (item["cx"]) {
        const Point centre{item.number("cx") + 0.5, item.number("cy") + 0.5};
        field.points.push_back(frame.corner + centre * frame.cell);
      } else if (item["tilesetUid"]) {
        field.values.push_back(tile_value(item));
      } else if (item && item.type() != Element::Type::scalar) {
        field.has_members = true;  // of a type that is not known: it is set, and no more
      } else if (!item.text().empty()) {
        field.values.push_back(item.text());
      }
    }
    return field;
  }

  /// Before LDtk 1.0, some of this is only in the entity's definition.
  void read_entity(Element source, const LayerFrame& frame, const LdtkLevel& level) {
    Labels labels;
    const Element definition = entities_[source["__identifier"].text()];
    const Element tags = source["__tags"] ? source["__tags"] : definition["tags"];
    for (const Element tag : tags.children()) labels.tags.push_back(tag.text());
    for (const Element field : source.items("fieldInstances")) {
      labels.fields[std::string(field["__identifier"].text())] = field_of(field, frame);
    }
    const Point foot = frame.corner + pair_in(source, "px");
    const Point size{source.number("width", definition.number("width", frame.cell.x)),
                     source.number("height", definition.number("height", frame.cell.y))};
    const Point pivot = source["__pivot"]
                            ? pair_in(source, "__pivot")
                            : Point{definition.number("pivotX", 0), definition.number("pivotY", 0)};
    const Point low = foot - size * pivot;
    map_.add_object({.traits = {.layer = frame.layer,
                                .class_name = source.required("__identifier").text(),
                                .id = source["iid"].text(),
                                .level = level.name,
                                .labels = {std::make_shared<const Labels>(std::move(labels))}},
                     .shape = {.box = {low, low + size}, .foot = foot},
                     .source = source,
                     .left_out = !level.picked,
                     .part = part_});
  }

  EditorMap& map_;
  Element project_;
  std::size_t part_ = 0;                             // of the level that is being read
  std::map<std::string_view, Element> definitions_;  // of layers
  std::map<std::string_view, Element> entities_;
  std::map<std::string_view, LdtkTileset> tilesets_;
  std::size_t labelled_tiles_ = 0;
  std::map<std::tuple<std::string_view, Layer::Type, double>, std::size_t> layers_;
  std::map<std::pair<std::size_t, std::uint32_t>, std::uint32_t> value_looks_;
  std::map<std::tuple<std::size_t, std::string_view, std::uint32_t, unsigned>, std::uint32_t>
      tile_looks_;
};

}  // namespace

void read_ldtk(EditorMap& map, LinkedFiles& files, const LevelChoice& choice) {
  LdtkReader(map).read(files, choice);
}

}  // namespace wend::editors
