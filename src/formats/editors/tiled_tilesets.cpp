#include "formats/editors/tiled_tilesets.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

Point alignment_of(Element name) {
  if (!name || name.text() == "unspecified") return {0, 1};
  constexpr std::array<std::string_view, 9> names{"topleft",    "top",    "topright",
                                                  "left",       "center", "right",
                                                  "bottomleft", "bottom", "bottomright"};
  const auto index = std::ranges::find(names, name.text()) - names.begin();
  if (index == std::ssize(names)) name.fail("unknown object alignment " + in_quotes(name.text()));
  const auto row = index / 3;
  return {static_cast<double>(index % 3) / 2, static_cast<double>(row) / 2};
}

/// Before Tiled 1.2, JSON has the id as the tile's key.
std::uint32_t id_of(Element tile) {
  if (tile.in_xml() || tile.name().empty()) return static_cast<std::uint32_t>(tile.whole("id", 0));
  const double id = to_number(tile.name()).value_or(-1);
  if (id < 0 || id > Element::largest_number)
    tile.fail(in_quotes(tile.name()) + " is not the id of a tile");
  return static_cast<std::uint32_t>(id);
}

Tileset read_tileset(Element source, TiledProperties& properties) {
  Tileset tileset{.name = source["name"].text(),
                  .tile_size = {source.number("tilewidth", 0), source.number("tileheight", 0)},
                  .alignment = alignment_of(source["objectalignment"])};
  for (const Element tile :
       source.in_xml() ? source.children("tile") : source["tiles"].children()) {
    Tileset::Entry& entry = tileset.tiles[id_of(tile)];
    entry.class_name = class_of(tile);
    const Element image = tile["image"];
    entry.size = tile.in_xml() ? Point{image.number("width", 0), image.number("height", 0)}
                               : Point{tile.number("imagewidth", 0), tile.number("imageheight", 0)};
    // A tile may be only a part of its image.
    entry.size = {tile.number("width", entry.size.x), tile.number("height", entry.size.y)};
    std::vector<std::string_view> tags;
    if (!repeated(tile["objectgroup"], "object", "objects").empty()) tags.emplace_back("collision");
    properties.add(entry.labels, tile["properties"], std::move(tags));
  }
  for (const Element tile : source["tileproperties"].children()) {
    properties.add(tileset.tiles[id_of(tile)].labels, tile);
  }
  return tileset;
}

}  // namespace

std::vector<Element> repeated(Element parent, std::string_view in_xml, std::string_view in_json) {
  return parent.in_xml() ? parent.children(in_xml) : parent.items(in_json);
}

std::string_view class_of(Element element) {
  const std::string_view name = element["class"].text();
  return name.empty() ? element["type"].text() : name;
}

TileUse use_tile(const TilesetIndex& tilesets, std::uint32_t gid) {
  const std::uint32_t plain = gid & 0x0fff'ffffU;
  TileUse use{.traits = {.value = plain}};
  use.traits.flip((gid >> 29U & 1U) != 0, (gid >> 31U) != 0, (gid >> 30U & 1U) != 0);
  const auto after = tilesets.upper_bound(plain);
  if (after == tilesets.begin()) return use;
  const auto& [first_gid, tileset] = *std::prev(after);
  use.traits.tileset = tileset->name;
  use.traits.tile = plain - first_gid;
  use.size = tileset->tile_size;
  use.alignment = tileset->alignment;
  if (const auto entry = tileset->tiles.find(plain - first_gid); entry != tileset->tiles.end()) {
    use.traits.class_name = entry->second.class_name;
    use.traits.labels = entry->second.labels;
    if (entry->second.size != Point{}) use.size = entry->second.size;
  }
  return use;
}

TilesetIndex TilesetShelf::index_of(const std::vector<Element>& entries) {
  TilesetIndex index;
  for (const Element entry : entries) {
    const auto first_gid = static_cast<std::uint32_t>(entry.whole("firstgid", 1));
    const Element source = entry["source"];
    const bool built_into_tiled = source.text().starts_with(":/");
    const Tileset& tileset = source && !built_into_tiled
                                 ? external(source)
                                 : tilesets_.emplace_back(read_tileset(entry, properties_));
    // A tileset with no tiles shares its first gid with the next.
    index[first_gid] = &tileset;
  }
  return index;
}

const Tileset& TilesetShelf::external(Element source) {
  const Element root = files_.open(source);
  const Tileset*& known = by_file_[root.file()];
  if (known != nullptr) return *known;
  if (root["source"]) {
    root.fail("a tileset's file names a further file; files cannot include each other or nest");
  }
  const bool is_tileset = root.in_xml()
                              ? root.name() == "tileset"
                              : root["type"].text() == "tileset" ||
                                    (!root["type"] && root["tilewidth"] && !root["layers"]);
  if (!is_tileset) {
    source.fail(concat(in_quotes(source.text()), " is not a tileset; a map cannot include a map"));
  }
  return *(known = &tilesets_.emplace_back(read_tileset(root, properties_)));
}

}  // namespace wend::editors
