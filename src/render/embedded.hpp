// Files that the build puts into the program; see cmake/Embed.cmake.
#pragma once

#include <string_view>

namespace wend::render::embedded {

[[nodiscard]] std::string_view regular_font();
[[nodiscard]] std::string_view bold_font();
[[nodiscard]] std::string_view page_markup();
[[nodiscard]] std::string_view page_stage();
[[nodiscard]] std::string_view page_panels();
[[nodiscard]] std::string_view page_style();
/// The modules of web/src, one after the other.
[[nodiscard]] std::string_view page_script();

}  // namespace wend::render::embedded
