// From the bytes of a Tiled or LDtk file to an `EditorMap`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "formats/editors/linked_files.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// Which levels of an LDtk project or a Tiled world make the map, and which project a Tiled map is
/// of.
struct LevelChoice {
  std::optional<std::string> names;          ///< patterns of levels or worlds, with commas between
  bool may_lie_apart = false;                ///< since portals may join them
  std::optional<std::string> tiled_project;  ///< as for `LinkedFiles::open_project`
  std::vector<std::string> floors;           ///< the Tiled maps to read in place of the one
  bool each_apart = false;                   ///< every level is laid out as a floor of its own
  bool of_several = false;  ///< a lone map is one of those that a draft is made from
  Point least_step{1, 1};   ///< floors move by whole cells of this size too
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

/// Of the options it heeds `on_note` and the callbacks for files.
[[nodiscard]] EditorMap read_editor_map(Source source, const LevelChoice& choice,
                                        const ReadOptions& options);

[[nodiscard]] bool is_tiled_map(Element root);
/// If the map is one `of_several`, its ids are qualified with `level`, which is its name.
void read_tiled(EditorMap& map, Element root, LinkedFiles& files, Element project,
                const std::string& level, bool of_several = false);
/// It reads the map's first file.
void read_ldtk(EditorMap& map, LinkedFiles& files, const LevelChoice& choice);

}  // namespace wend::editors
