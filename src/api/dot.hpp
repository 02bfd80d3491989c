#pragma once

#include <string>
#include <string_view>

namespace wend::api {

/// Text as a quoted string of Graphviz.
[[nodiscard]] inline std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    letter == '&' ? quoted += "&amp;" : quoted += letter;
  }
  return quoted + '"';
}

}  // namespace wend::api
