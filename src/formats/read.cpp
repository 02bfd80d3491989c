// Tells what a text is, and hands it to its reader.
#include "wend/read.hpp"

#include "core/text.hpp"
#include "formats/decode.hpp"
#include "formats/legend/read.hpp"
#include "formats/plain_maze.hpp"
#include "formats/town_file.hpp"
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

}  // namespace

Puzzle read_puzzle(Source source, const ReadOptions& options) {
  if (auto maze = read_with_legend(source, options)) return std::move(*maze);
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
