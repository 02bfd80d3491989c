// Users' text, made safe to show.
#pragma once

#include <string>
#include <string_view>

namespace wend {

/// Spells control characters and broken UTF-8 as "\x1b", so that users' text stays text.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace wend
