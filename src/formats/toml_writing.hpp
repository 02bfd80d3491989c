// The pieces of TOML from which towns and legends are written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wend/core.hpp"

namespace wend {

[[nodiscard]] std::string toml_string(std::string_view text);
/// Bare if it can be.
[[nodiscard]] std::string toml_key(std::string_view name);
/// "[3, 4]"
[[nodiscard]] std::string toml_place(Place place);
/// The one value, or else a list of them on one line.
[[nodiscard]] std::string toml_one_or_many(const std::vector<std::string>& values);
/// "{ a = 1, b = 2 }"
[[nodiscard]] std::string toml_table(const std::vector<std::string>& entries);

}  // namespace wend
