#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "formats/editors/editor_map.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// Opens the files that a map names, each once, and keeps them in the map.
class LinkedFiles {
 public:
  /// The map's own file must be its first.
  LinkedFiles(EditorMap& map, const ReadOptions& options);

  /// The root of the file whose path `reference` holds, from the folder of the file it stands in.
  [[nodiscard]] Element open(Element reference);
  /// The Tiled project at `path`, or with none the nearest to the map that has classes. An empty
  /// path asks for no project.
  [[nodiscard]] Element open_project(const std::optional<std::string>& path);

 private:
  [[nodiscard]] Element open_path(const std::string& path, Element reference);

  EditorMap& map_;
  const ReadOptions& options_;
  std::size_t bytes_;
  std::map<std::string, Element> roots_;
};

}  // namespace wend::editors
