// The input of the targets for levels is a legend, a line of three dashes, and a map.
#pragma once

#include <string>

#include "harness.hpp"
#include "solvers.hpp"
#include "wend/legend.hpp"

namespace wend::fuzz {

/// Whether a map might name a file outside the present folder, which fuzz/run makes fuzz/linked.
inline bool may_leave_folder(std::string_view map) {
  for (std::size_t at = 0; at + 2 < map.size(); ++at) {
    const bool from_root = (map[at] == '"' || map[at] == '\'') &&
                           (map[at + 1] == '/' || map[at + 1] == '\\') && map[at + 2] != '>';
    if (from_root || map.substr(at).starts_with("..")) return true;
  }
  return false;
}

/// A few bytes can ask for a map of 8192 x 8192 cells, which is allowed but slow to write.
inline constexpr std::size_t most_cells_to_convert = 10'000;

inline void read_level(std::string_view input) {
  constexpr std::string_view divider = "\n---\n";
  const std::size_t split = input.find(divider);
  if (split == std::string_view::npos) return;
  const Source map{input.substr(split + divider.size()), "./map"};
  if (map.bytes.find_first_of("<{") != std::string_view::npos && may_leave_folder(map.bytes))
    return;
  const std::string_view legend = input.substr(0, split);
  for (const char* names_files : {"project", "floors", "worlds"}) {
    if (legend.find(names_files) != std::string_view::npos && may_leave_folder(legend)) return;
  }
  const ReadOptions options{.legend = Source{legend, "./legend"},
                            .on_note = [](const std::string&) {}};
  const auto maze = attempt("./", [&] { return read_maze(map, options); });
  if (!maze) {
    attempt("./", [&] { return draft_legend(map); });
    return;
  }
  validate(*maze);
  run_solvers(*maze);
  if (maze->tiles.size() > most_cells_to_convert) return;
  const auto text = attempt("", [&] { return to_text_level(*maze); });
  if (!text) return;
  const Maze again = read_maze({text->map}, {.legend = Source{text->legend}});
  require(again.keys.size() == maze->keys.size() && again.starts == maze->starts &&
              again.tiles == maze->tiles && again.goal == maze->goal,
          "a converted level reads back the same");
}

}  // namespace wend::fuzz
