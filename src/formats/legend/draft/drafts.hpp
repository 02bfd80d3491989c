#pragma once

#include <string>
#include <vector>

#include "formats/editors/editor_map.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// Both give the body of a legend, without its opening comment.
[[nodiscard]] std::string draft_for_editor(const EditorMap& map);
[[nodiscard]] std::string draft_for_text(const std::vector<Source>& maps,
                                         const ReadOptions& options);

[[nodiscard]] bool has_stairs(const EditorMap& map);

}  // namespace wend::editors
