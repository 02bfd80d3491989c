// The pieces of TOML from which legends are written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wend/core.hpp"

namespace wend::editors {

/// How a legend from `to_text_level` begins.
inline constexpr std::string_view converted_legend_mark = "# Written by wend convert.";

[[nodiscard]] std::string toml_string(std::string_view text);
/// Bare if it can be.
[[nodiscard]] std::string toml_key(std::string_view name);
/// "[3, 4]"
[[nodiscard]] std::string toml_place(Place place);
/// The one value, or else a list of them on one line.
[[nodiscard]] std::string toml_one_or_many(const std::vector<std::string>& values);
/// "{ a = 1, b = 2 }"
[[nodiscard]] std::string toml_table(const std::vector<std::string>& entries);

}  // namespace wend::editors
