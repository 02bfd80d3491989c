#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>

#include "formats/editors/editor_map.hpp"

namespace wend::editors {

/// As `ReadOptions::read_linked`.
using ReadLinked = std::function<std::string(const std::string& path)>;

/// Opens the files that a map names, each once, and keeps them in the map.
class LinkedFiles {
 public:
  /// The map's own file must be its first.
  LinkedFiles(EditorMap& map, const ReadLinked& read);

  /// The root of the file whose path `reference` holds, from the folder of the file it stands in.
  [[nodiscard]] Element open(Element reference);

 private:
  EditorMap& map_;
  ReadLinked read_;
  std::size_t bytes_;
  std::map<std::string, Element> roots_;
};

}  // namespace wend::editors
