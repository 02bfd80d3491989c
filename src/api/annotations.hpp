// The findings of `explain` in the forms that code hosts read.
#pragma once

#include <string>
#include <string_view>

namespace wend::api {

/// Both take all that `explain --json` printed.
[[nodiscard]] std::string as_github_commands(std::string_view json_lines);
[[nodiscard]] std::string as_sarif(std::string_view json_lines);

}  // namespace wend::api
