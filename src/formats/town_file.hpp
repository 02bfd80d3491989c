#pragma once

#include <string_view>

namespace wend {

/// Whether a text is meant as a town, however faulty, rather than as a map.
[[nodiscard]] bool looks_like_town(std::string_view text);

}  // namespace wend
