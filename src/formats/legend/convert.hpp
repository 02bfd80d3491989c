#pragma once

#include <string_view>

namespace wend::editors {

/// How a legend from `to_text_level` begins.
inline constexpr std::string_view converted_legend_mark = "# Written by wend convert.";

}  // namespace wend::editors
