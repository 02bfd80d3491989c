// What `generate` can make. Each kind has its options and their meaning in a file of its own.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/call.hpp"
#include "api/json.hpp"

namespace wend::api {

struct NewPuzzle {
  std::string text;
  std::vector<std::pair<std::string_view, Json>> fields;  ///< more for --json
};

[[nodiscard]] OptionGroup maze_recipe_options();
[[nodiscard]] NewPuzzle new_maze(const Call& call, std::uint64_t seed, const Limits& limits);

[[nodiscard]] OptionGroup level_recipe_options();
[[nodiscard]] NewPuzzle new_level(const Call& call, std::uint64_t seed, const Limits& limits);

[[nodiscard]] OptionGroup town_recipe_options();
[[nodiscard]] NewPuzzle new_town(const Call& call, std::uint64_t seed, const Limits& limits);

}  // namespace wend::api
