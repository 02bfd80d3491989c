// Tiled's tilesets, which both layers and objects draw on.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/editors/linked_files.hpp"
#include "formats/editors/tiled_properties.hpp"

namespace wend::editors {

/// The children that XML repeats under one name and JSON lists under another.
[[nodiscard]] std::vector<Element> repeated(Element parent, std::string_view in_xml,
                                            std::string_view in_json);

/// Tiled 1.9 says `class`, and the versions before and after it say `type`.
[[nodiscard]] std::string_view class_of(Element element);

struct Tileset {
  struct Entry {
    std::string_view class_name;
    std::vector<std::shared_ptr<const Labels>> labels;
    Point size;
  };
  std::string_view name;
  Point tile_size;
  Point alignment{0, 1};  ///< the point by which a tile object hangs, as a part of its size
  std::map<std::uint32_t, Entry> tiles;
};

/// What a tile brings to a cell or an object.
struct TileUse {
  Traits traits;
  Point size;
  Point alignment{0, 1};
};

/// The tilesets of one map or template, by their first gid.
using TilesetIndex = std::map<std::uint32_t, const Tileset*>;

/// `gid` may have its flags set.
[[nodiscard]] TileUse use_tile(const TilesetIndex& tilesets, std::uint32_t gid);

class TilesetShelf {
 public:
  TilesetShelf(LinkedFiles& files, TiledProperties& properties)
      : files_(files), properties_(properties) {}

  /// Reads the tilesets that a map or template holds or names.
  [[nodiscard]] TilesetIndex index_of(const std::vector<Element>& entries);

 private:
  [[nodiscard]] const Tileset& external(Element source);

  LinkedFiles& files_;
  TiledProperties& properties_;
  std::deque<Tileset> tilesets_;
  std::map<std::string_view, const Tileset*> by_file_;
};

}  // namespace wend::editors
