#pragma once

#include <string>
#include <string_view>

#include "formats/editors/editor_map.hpp"
#include "wend/read.hpp"

namespace wend::editors {

/// Without it, a level that has lost its exit would pass once its keys are picked up.
inline constexpr std::string_view exit_goal_line =
    "goal = \"exit\"  # so that a level without one is an error\n";

/// Both give the body of a legend, without its opening comment.
[[nodiscard]] std::string draft_for_editor(const EditorMap& map);
[[nodiscard]] std::string draft_for_text(Source source, const ReadOptions& options);

}  // namespace wend::editors
