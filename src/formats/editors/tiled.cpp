// Tiled maps, in XML or JSON. The layers are walked first and their cells read afterwards, so that
// a map that claims too much is refused before anything is unpacked.
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/text.hpp"
#include "formats/editors/cell_data.hpp"
#include "formats/editors/readers.hpp"
#include "formats/editors/tiled_objects.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

/// What a layer hands down to all that is in it.
struct Inheritance {
  std::optional<std::size_t> group;
  Point offset;
  std::vector<std::shared_ptr<const Labels>> labels;
};

/// Cells that are still to be read: a whole layer, or a chunk of an infinite one.
struct Chunk {
  Element cells;
  Point corner;
  std::size_t columns = 0;
  std::size_t count = 0;
};

struct TileLayer {
  std::size_t index = 0;
  std::string_view encoding;
  std::string_view compression;
  std::vector<std::shared_ptr<const Labels>> labels;
  std::vector<Chunk> chunks;
};

Point size_in_cells(Element element, std::string_view what, std::optional<Point> fallback = {}) {
  if (fallback && !element["width"] && !element["height"]) return *fallback;
  const Point size{static_cast<double>(element.whole("width", 1)),
                   static_cast<double>(element.whole("height", 1))};
  if (const auto excess = excess_of(size)) element.fail(concat(what, " is ", *excess));
  return size;
}

std::vector<std::uint32_t> gids_of(const TileLayer& layer, const Chunk& chunk) {
  if (layer.encoding == "base64") {
    return read_base64_cells(chunk.cells, layer.compression, chunk.count);
  }
  if (!layer.encoding.empty() && layer.encoding != "csv") {
    chunk.cells.fail(concat("the encoding ", in_quotes(layer.encoding),
                            " is not supported; csv and base64 are"));
  }
  if (!layer.encoding.empty() || !chunk.cells.in_xml()) {
    return read_csv_cells(chunk.cells, chunk.count);
  }
  std::vector<std::uint32_t> gids;
  for (const Element tile : chunk.cells.children("tile")) {
    gids.push_back(static_cast<std::uint32_t>(tile.whole("gid", 0, 0)));
  }
  require_cell_count(chunk.cells, gids.size(), chunk.count);
  return gids;
}

bool holds_content(Element element) {
  return element["data"] || element["object"] || element["layer"] || element["objectgroup"] ||
         element["group"];
}

/// Tiled gives every layer and every object an id.
bool looks_like_layer(Element element) {
  return element["id"] || element.name().ends_with("layer");
}

class TiledReader {
 public:
  TiledReader(EditorMap& map, Element root, LinkedFiles& files, const std::string& level)
      : map_(map), root_(root), files_(files), level_(map.made_values.emplace_back(level)) {}

  void read(Element project, bool of_several) {
    if (of_several) {
      properties_.qualify = [this](std::string_view id) -> std::string_view {
        return id.empty() ? id : map_.made_values.emplace_back(concat(id, " in ", level_));
      };
    }
    properties_.learn_classes(project, files_);
    const Element orientation = root_["orientation"];
    if (orientation && orientation.text() != "orthogonal") {
      orientation.fail(concat(in_quotes(orientation.text()),
                              " maps are not supported; only orthogonal ones are"));
    }
    const std::string_view infinite = root_["infinite"].text();
    if (infinite != "1" && infinite != "true") size_ = size_in_cells(root_, "the map");
    map_.cell = {static_cast<double>(root_.whole("tilewidth", 1)),
                 static_cast<double>(root_.whole("tileheight", 1))};
    tilesets_ = shelf_.index_of(repeated(root_, "tileset", "tilesets"));
    read_layers(root_, {});
    for (const TileLayer& layer : tile_layers_) read_cells(layer);
    map_.areas = {size_ ? Box{{}, *size_ * map_.cell} : painted_area()};
    map_.parts = {{std::string(level_), map_.areas.front(), {}, root_}};
  }

 private:
  /// The tree's limit on nesting bounds the depth.
  void read_layers(Element parent, const Inheritance& from_above) {
    for (const Element layer : parent.in_xml() ? parent.children() : parent.items("layers")) {
      if (layer.type() != Element::Type::record) continue;
      const std::string_view sort = layer.in_xml() ? layer.name() : layer.required("type").text();
      if (sort == "group") {
        read_layers(layer, add_layer(layer, Layer::Type::group, from_above));
      } else if (sort == "objectgroup") {
        read_objects(layer, add_layer(layer, Layer::Type::objects, from_above));
      } else if (sort == (layer.in_xml() ? "layer" : "tilelayer")) {
        find_chunks(layer, add_layer(layer, Layer::Type::tiles, from_above));
      } else if (sort != "imagelayer" && sort != "tileset") {
        if (!layer.in_xml() || holds_content(layer) || looks_like_layer(layer)) {
          layer.fail(concat("layers of the type ", in_quotes(sort), " are not supported"));
        }
        note_if_unknown(layer);
      }
    }
  }

  void note_if_unknown(Element part) {
    const auto& on_note = files_.options().on_note;
    const std::string_view name = part.name();
    if (!on_note || name == "properties" || name == "editorsettings") return;
    if (!unknown_.insert(name).second) return;
    on_note(concat(part.where(), ": skipped the element ", in_quotes(name),
                   ", which wend does not know"));
  }

  Inheritance add_layer(Element source, Layer::Type type, const Inheritance& from_above) {
    Inheritance own{.group = map_.add_layer(
                        {type, source["name"].text(), from_above.group, map_.cell, {}, source}),
                    .offset = from_above.offset +
                              Point{source.number("offsetx", 0), source.number("offsety", 0)}};
    std::vector<std::string_view> tags;
    if (!source["class"].text().empty()) tags.push_back(source["class"].text());
    properties_.add(own.labels, source["properties"], std::move(tags));
    properties_.add_defaults(own.labels, source["class"].text(), "layer");
    own.labels.insert(own.labels.end(), from_above.labels.begin(), from_above.labels.end());
    return own;
  }

  void read_objects(Element source, const Inheritance& layer) {
    for (const Element part : source.children()) {
      if (!part.in_xml() || part.type() != Element::Type::record || part.name() == "object")
        continue;
      if (part["x"] || holds_content(part) || looks_like_layer(part)) {
        part.fail(concat(in_quotes(part.name()), " is not supported in a layer of objects"));
      }
      note_if_unknown(part);
    }
    for (const Element element : repeated(source, "object", "objects")) {
      Object object = objects_.read(element, tilesets_, layer.offset);
      object.traits.layer = *layer.group;
      object.traits.level = level_;
      object.traits.id = properties_.qualify(object.traits.id);
      auto& labels = object.traits.labels;
      labels.insert(labels.end(), layer.labels.begin(), layer.labels.end());
      map_.add_object(std::move(object));
    }
  }

  void find_chunks(Element source, const Inheritance& own) {
    const Element data = source.in_xml() ? source.required("data") : source;
    TileLayer layer{*own.group, data["encoding"].text(), data["compression"].text(), own.labels};
    const auto add = [&](Element holder, Element frame, Point size) {
      const Point corner{frame.number("x", 0), frame.number("y", 0)};
      layer.chunks.push_back({holder.in_xml() ? holder : holder.required("data"),
                              own.offset + corner * map_.cell, static_cast<std::size_t>(size.x),
                              static_cast<std::size_t>(size.x * size.y)});
      if (layer.compression.empty()) return;
      unpacked_bytes_ += 4 * layer.chunks.back().count;
      if (unpacked_bytes_ <= max_file_bytes) return;
      source.fail(concat("the layers are too large once decompressed; the limit is ",
                         max_file_bytes >> 20U, " MiB"));
    };
    for (const Element chunk : repeated(data, "chunk", "chunks")) {
      add(chunk, chunk, size_in_cells(chunk, "the chunk"));
    }
    const bool has_cells =
        data.in_xml() ? !trim(data.text()).empty() || data["tile"] : bool(data["data"]);
    if (layer.chunks.empty() && (size_ || has_cells)) {
      add(data, source, size_in_cells(source, "the layer", size_));
    }
    tile_layers_.push_back(std::move(layer));
  }

  void read_cells(const TileLayer& layer) {
    std::unordered_map<std::uint32_t, std::uint32_t> looks;
    const auto look_of = [&](std::uint32_t gid) {
      const auto [entry, is_new] = looks.try_emplace(gid, 0);
      if (!is_new) return entry->second;
      Traits look = use_tile(tilesets_, gid).traits;
      look.layer = layer.index;
      look.level = level_;
      properties_.add_defaults(look.labels, look.class_name, "tile");
      look.labels.insert(look.labels.end(), layer.labels.begin(), layer.labels.end());
      if (!look.is_empty_cell()) entry->second = map_.add_look(std::move(look));
      return entry->second;
    };
    for (const Chunk& chunk : layer.chunks) {
      Patch patch{chunk.corner, chunk.columns, gids_of(layer, chunk)};
      for (std::uint32_t& cell : patch.looks) {
        if (cell != 0) cell = look_of(cell);
      }
      map_.layers[layer.index].patches.push_back(std::move(patch));
    }
  }

  /// An infinite map ends with its tiles: the empty rim of its chunks would be a way round.
  [[nodiscard]] Box painted_area() const {
    std::optional<Box> area;
    const auto include = [&](const Box& box) { area = area ? area->joined(box) : box; };
    for (const Layer& layer : map_.layers) {
      for (const Patch& patch : layer.patches) {
        for (std::size_t cell = 0; cell < patch.looks.size(); ++cell) {
          if (patch.looks[cell] != 0) include(patch.box_of(cell, layer.cell));
        }
      }
    }
    if (!area) {
      for (const Object& object : map_.objects) include(object.shape.box);
    }
    if (!area) root_.fail("the map is empty");
    if (const auto excess = excess_of(area->size() / map_.cell))
      root_.fail("the map is " + *excess);
    return *area;
  }

  EditorMap& map_;
  Element root_;
  LinkedFiles& files_;
  std::string_view level_;
  std::set<std::string_view> unknown_;
  TiledProperties properties_;
  TilesetShelf shelf_{files_, properties_};
  TiledObjects objects_{files_, shelf_, properties_};
  TilesetIndex tilesets_;
  std::optional<Point> size_;  // in cells, unless the map is infinite
  std::vector<TileLayer> tile_layers_;
  std::size_t unpacked_bytes_ = 0;
};

}  // namespace

void read_tiled(EditorMap& map, Element root, LinkedFiles& files, Element project,
                const std::string& level, bool of_several) {
  TiledReader(map, root, files, level).read(project, of_several);
}

}  // namespace wend::editors
