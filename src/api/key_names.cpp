#include "api/key_names.hpp"

#include <algorithm>

namespace wend::api {
namespace {

/// The longest name of a key that the text begins with.
std::string_view leading_name(const Maze& maze, std::string_view text) {
  std::string_view longest;
  const auto consider = [&](const std::string& name) {
    if (name.size() > longest.size() && text.starts_with(name)) longest = name;
  };
  for (const Key& key : maze.keys) consider(key.name);
  for (const KeyKind& kind : maze.kinds) consider(kind.name);
  return longest;
}

}  // namespace

std::vector<std::string> key_names(const Maze& maze, std::string_view text) {
  constexpr std::string_view punctuation = " \t\r\n,;|[](){}'\"@->";
  std::vector<std::string> names;
  while (!text.empty()) {
    if (text.front() != ',') {
      if (const std::string_view name = leading_name(maze, text); !name.empty()) {
        names.emplace_back(name);
        text.remove_prefix(name.size());
        continue;
      }
    }
    const std::size_t length =
        text.starts_with("→") ? 0 : std::min(text.find_first_of(punctuation), text.size());
    if (length > 0) names.emplace_back(text.substr(0, length));
    text.remove_prefix(length > 0              ? length
                       : text.starts_with("→") ? std::string_view("→").size()
                                               : 1);
  }
  return names;
}

}  // namespace wend::api
