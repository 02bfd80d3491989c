#include "formats/editors/tiled_tilesets.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "formats/words.hpp"

namespace wend::editors {
namespace {

void read_properties(Labels& labels, Element properties, const std::string& prefix);

/// `value` is a scalar, a list, or the members of a class, which become "name.member".
void read_property(Labels& labels, const std::string& name, std::string_view type, Element value) {
  constexpr std::size_t longest = 1024;
  if (name.size() > longest) {
    value.fail(concat("a property's name is too long; the limit is ", longest, " bytes"));
  }
  const bool has_members =
      value.in_xml() ? value.name() == "properties" : value.type() == Element::Type::record;
  if (has_members) return read_properties(labels, value, name + '.');
  Field& field = labels.fields[name];
  const auto add = [&](std::string_view sort, std::string_view text) {
    field.refers |= sort == "object";
    if (!text.empty() && (sort != "object" || text != "0")) field.values.push_back(text);
  };
  if (value.type() == Element::Type::numbers) {
    field.values = value.numbers();
  } else if (type == "list" || value.type() == Element::Type::list) {
    for (const Element item : value.in_xml() ? value.children("item") : value.children()) {
      add(item["type"].text(), item["value"] ? item["value"].text() : item.text());
    }
  } else {
    add(type, value.text());
  }
}

void read_properties(Labels& labels, Element properties, const std::string& prefix) {
  // Class members, and all properties before Tiled 1.2, are a JSON object of plain values.
  const bool by_name = !properties.in_xml() && properties.type() == Element::Type::record;
  for (const Element property : properties.children()) {
    if (by_name) {
      read_property(labels, concat(prefix, property.name()), "", property);
      continue;
    }
    Element value = property["value"] ? property["value"] : property["properties"];
    if (!value && !property.in_xml()) continue;
    read_property(labels, concat(prefix, property.required("name").text()), property["type"].text(),
                  value ? value : property);
  }
}

void add_labels(std::vector<std::shared_ptr<const Labels>>& chain, Element properties,
                std::vector<std::string_view> tags) {
  Labels labels{.tags = std::move(tags)};
  read_properties(labels, properties, "");
  if (labels.fields.empty() && labels.tags.empty()) return;
  chain.push_back(std::make_shared<const Labels>(std::move(labels)));
}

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

Tileset read_tileset(Element source) {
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
    std::vector<std::string_view> tags;
    if (!repeated(tile["objectgroup"], "object", "objects").empty()) tags.emplace_back("collision");
    add_properties(entry.labels, tile, std::move(tags));
  }
  for (const Element tile : source["tileproperties"].children()) {
    add_labels(tileset.tiles[id_of(tile)].labels, tile, {});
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

void add_properties(std::vector<std::shared_ptr<const Labels>>& chain, Element owner,
                    std::vector<std::string_view> tags) {
  add_labels(chain, owner["properties"], std::move(tags));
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
                                 : tilesets_.emplace_back(read_tileset(entry));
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
  return *(known = &tilesets_.emplace_back(read_tileset(root)));
}

}  // namespace wend::editors
