// The rules of a puzzle in words, for a reader who has nothing but the sheet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/labels.hpp"

namespace wend::render {

struct Rule {
  std::string words;
  std::optional<Badge> badge{};  ///< the sign on the map that it explains
};

/// Only those that the puzzle uses. The first is the task.
[[nodiscard]] std::vector<Rule> rules_of(const Maze& maze, const Badges& badges);
[[nodiscard]] std::vector<Rule> rules_of(const Town& town);

/// What an answer sheet adds: how the route ends, and its steps.
[[nodiscard]] std::vector<std::string> answer_of(const MazeScene& scene, const Badges& badges);
[[nodiscard]] std::vector<std::string> answer_of(const TownScene& scene);

}  // namespace wend::render
