// The input of the targets for levels is a legend, a line of three dashes, and a map.
#pragma once

#include <string>

#include "harness.hpp"

namespace wend::fuzz {

/// Whether a map might name a file outside fuzz/linked.
inline bool may_leave_folder(std::string_view map) {
  for (std::size_t at = 0; at + 2 < map.size(); ++at) {
    const bool from_root = (map[at] == '"' || map[at] == '\'') &&
                           (map[at + 1] == '/' || map[at + 1] == '\\') && map[at + 2] != '>';
    if (from_root || map.substr(at).starts_with("..")) return true;
  }
  return false;
}

inline void read_level(std::string_view input) {
  constexpr std::string_view divider = "\n---\n";
  const std::size_t split = input.find(divider);
  if (split == std::string_view::npos) return;
  const Source map{input.substr(split + divider.size()), WEND_LINKED_FOLDER "/map"};
  if (map.bytes.find_first_of("<{") != std::string_view::npos && may_leave_folder(map.bytes))
    return;
  const ReadOptions options{.legend = Source{input.substr(0, split), WEND_LINKED_FOLDER "/legend"},
                            .on_note = [](const std::string&) {}};
  const auto maze = attempt(WEND_LINKED_FOLDER, [&] { return read_maze(map, options); });
  if (maze) validate(*maze);
}

}  // namespace wend::fuzz
