// New puzzles. The same recipe gives the same puzzle with any compiler and standard library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "wend/core.hpp"
#include "wend/maze.hpp"

namespace wend {

struct MazeRecipe {
  enum class Style : std::uint8_t {
    plain,
    vault,  ///< four quadrants round an open 3x3 centre; solvable whole and after `split`
  };
  int width = 41;  ///< in cells, with the outer wall
  int height = 21;
  std::optional<std::size_t> keys;   ///< default: to suit the size, and at most 26
  std::optional<std::size_t> doors;  ///< at most one for each key; default: to suit the keys
  double loops = 0;                  ///< from 0, a tree, to 1, as open as the doors allow
  std::size_t walkers = 1;
  std::size_t min_steps = 0;  ///< no route is shorter
  Style style = Style::plain;
  std::uint64_t seed = 0;
};

/// A solvable maze in which every door guards a key. Throws `Error` if the recipe cannot be met.
[[nodiscard]] Maze generate(const MazeRecipe& recipe, const Limits& limits = {});

}  // namespace wend
