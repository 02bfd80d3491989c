#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "wend/maze.hpp"

namespace wend {

/// The keys that a user means by a name: their own, or else that of their kind.
/// Throws `Error` if there is none.
[[nodiscard]] inline std::vector<std::size_t> keys_named(const Maze& maze,
                                                         const std::string& name) {
  std::vector<std::size_t> by_symbol;
  std::vector<std::size_t> by_kind;
  std::vector<std::string> known;
  for (std::size_t key = 0; key < maze.keys.size(); ++key) {
    if (maze.keys[key].name == name) by_symbol.push_back(key);
    if (maze.kinds[maze.keys[key].kind].name == name) by_kind.push_back(key);
    known.push_back(maze.keys[key].name);
  }
  if (!by_symbol.empty()) return by_symbol;
  if (!by_kind.empty()) return by_kind;
  std::ranges::sort(known);
  known.erase(std::unique(known.begin(), known.end()), known.end());
  throw Error(concat("the maze has no key '", name, "'; it has ",
                     known.empty() ? "none" : listed(known, 26)));
}

}  // namespace wend
