// Tells what a text is, and hands it to its reader.
#include "wend/read.hpp"

#include "core/text.hpp"
#include "formats/decode.hpp"
#include "formats/legend/read.hpp"
#include "formats/other_formats.hpp"
#include "formats/plain_maze.hpp"
#include "formats/png_map.hpp"
#include "formats/town_file.hpp"
#include "formats/words.hpp"
#include "platform/files.hpp"

namespace wend {
namespace {

std::string_view example_text(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Example& example : examples()) {
    if (example.name == lower_case(name)) return example.text;
    names.push_back(example.name);
  }
  throw Error(concat("example:", name, ": there is no such example; there are ",
                     listed({names.begin(), names.end()}, names.size())));
}

Maze only_level(std::vector<SokobanLevel>& levels, std::string_view file) {
  if (levels.size() > 1) {
    throw Error(concat(file, ": this is a collection of ", levels.size(), " levels, from ",
                       in_quotes(levels.front().name), " to ", in_quotes(levels.back().name),
                       "; pick one with --level"));
  }
  std::optional<Maze>& maze = levels.front().maze;
  if (!maze) throw Error(levels.front().error);
  return std::move(*maze);
}

}  // namespace

Puzzle read_puzzle(Source source, const ReadOptions& options) {
  std::vector<SokobanLevel> levels = read_sokoban_levels(source, options);
  if (!levels.empty()) return only_level(levels, source.name);
  refuse_other_formats(source);
  if (auto maze = read_with_legend(source, options)) return std::move(*maze);
  if (is_png(source.bytes)) {
    throw Error(concat(source.name, ": a picture needs a legend that says what its colours mean: ",
                       "draft one with `wend legend`, and give it with --legend"));
  }
  const Text text(source);
  if (looks_like_town(text.view())) return read_town(source, options);
  return read_plain_maze(text, options);
}

Maze read_maze(Source source, const ReadOptions& options) {
  Puzzle puzzle = read_puzzle(source, options);
  if (auto* maze = std::get_if<Maze>(&puzzle)) return std::move(*maze);
  throw Error(concat(source.name, ": this is a town, not a maze"));
}

Puzzle load_puzzle(const std::string& path, const ReadOptions& options) {
  if (constexpr std::string_view prefix = "example:"; path.starts_with(prefix)) {
    return read_puzzle({example_text(path.substr(prefix.size())), path}, options);
  }
  return read_puzzle({read_file(path), path}, options);
}

}  // namespace wend
