// A puzzle for printing: the board, and all the rules that a reader needs.
#pragma once

#include <string>
#include <vector>

#include "render/picture/drawing.hpp"
#include "render/rules.hpp"

namespace wend::render {

struct Sheet {
  std::string title;
  Picture board;
  double zoom = 1;  ///< the board's pixels for each pixel of a page, which has 96 to the inch
  std::vector<Rule> rules;
  std::vector<std::string> answer;  ///< empty unless it is the answer sheet
};

/// It draws the scene's route. `with_answer` adds that in words.
[[nodiscard]] Sheet sheet_of(const MazeScene& scene, const Repertoire& repertoire,
                             bool with_answer);
[[nodiscard]] Sheet sheet_of(const TownScene& scene, const Repertoire& repertoire,
                             bool with_answer);

/// All of it in one upright picture.
[[nodiscard]] Picture picture_of(const Sheet& sheet);

}  // namespace wend::render
