// From the bytes of a Tiled or LDtk file to an `EditorMap`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/editors/editor_map.hpp"
#include "formats/editors/linked_files.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// Which levels of an LDtk project make the map, and which project a Tiled map is of.
struct LevelChoice {
  std::optional<std::string> names;          ///< patterns of levels or worlds, with commas between
  bool may_lie_apart = false;                ///< since portals may join them
  std::optional<std::string> tiled_project;  ///< as for `LinkedFiles::open_project`
};

/// The levels of a project do not make one map.
class LevelNeeded : public Error {
 public:
  LevelNeeded(const std::string& message, std::string_view first_level)
      : Error(message), first_level_(std::make_shared<const std::string>(first_level)) {}
  [[nodiscard]] const std::string& first_level() const { return *first_level_; }

 private:
  std::shared_ptr<const std::string> first_level_;  // an exception must copy without failing
};

/// Whether the bytes begin as XML or as a JSON object.
[[nodiscard]] bool is_editor_file(std::string_view bytes);

/// Of the options it heeds `read_linked` and `find_projects`.
[[nodiscard]] EditorMap read_editor_map(Source source, const LevelChoice& choice,
                                        const ReadOptions& options);

/// Both read the map's first file.
void read_tiled(EditorMap& map, LinkedFiles& files, Element project);
void read_ldtk(EditorMap& map, LinkedFiles& files, const LevelChoice& choice);

}  // namespace wend::editors
