#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wend/maze.hpp"

namespace wend::api {

/// Reads keys as people's own programs print them: "a,c,b", "acb", "@ -> a -> c" or "['a', 'c']".
/// A word that is no key's name is passed on as it is, for the library to refuse.
[[nodiscard]] std::vector<std::string> key_names(const Maze& maze, std::string_view text);

}  // namespace wend::api
