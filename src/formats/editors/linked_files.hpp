#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// Through the options' callbacks, or else from the disk. The names are sorted.
[[nodiscard]] std::string linked_bytes(const std::string& path, const ReadOptions& options);
[[nodiscard]] std::vector<std::string> names_in_folder(const std::string& folder,
                                                       const ReadOptions& options);

/// Its text, unless that cannot be a path.
[[nodiscard]] std::string file_name_in(Element reference);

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
  /// An error is laid at `reference`.
  [[nodiscard]] Element open_path(const std::string& path, Element reference);

  [[nodiscard]] const ReadOptions& options() const { return options_; }

 private:
  EditorMap& map_;
  const ReadOptions& options_;
  std::size_t bytes_;
  std::map<std::string, Element> roots_;
};

}  // namespace wend::editors
