#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/editors/tiled_tilesets.hpp"

namespace wend::editors {

/// Reads Tiled's objects, with what they inherit from templates and tiles.
class TiledObjects {
 public:
  TiledObjects(LinkedFiles& files, TilesetShelf& shelf, TiledProperties& properties)
      : files_(files), shelf_(shelf), properties_(properties) {}

  /// `offset` is that of the object's layer. The layer is left for the caller to set.
  [[nodiscard]] Object read(Element source, const TilesetIndex& tilesets, Point offset);

 private:
  /// All that a template can give, and an object can then change.
  struct Blueprint {
    std::string_view name;
    std::string_view class_name;
    std::vector<std::shared_ptr<const Labels>> labels;
    std::optional<TileUse> tile;
    Point size;
    double rotation = 0;
    Element shape;  ///< what marks it as no rectangle, such as `<ellipse/>`
    std::vector<Point> points;
  };

  void overlay(Blueprint& blueprint, Element source, const TilesetIndex& tilesets);
  static Shape shape_of(const Blueprint& blueprint, Point position);
  [[nodiscard]] const Blueprint& template_at(Element reference);

  LinkedFiles& files_;
  TilesetShelf& shelf_;
  TiledProperties& properties_;
  std::map<std::string_view, Blueprint> templates_;
  std::size_t corners_ = 0;
};

}  // namespace wend::editors
