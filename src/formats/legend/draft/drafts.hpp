#pragma once

#include <string>

#include "formats/editors/editor_map.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// Both give the body of a legend, without its opening comment.
[[nodiscard]] std::string draft_for_editor(const EditorMap& map);
[[nodiscard]] std::string draft_for_text(Source source, const ReadOptions& options);

}  // namespace wend::editors
