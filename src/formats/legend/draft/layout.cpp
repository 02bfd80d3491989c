#include "formats/legend/draft/layout.hpp"

#include "core/text.hpp"
#include "formats/toml_writing.hpp"

namespace wend::editors {

std::string assignment(std::string_view key, const DraftEntries& entries) {
  if (entries.empty()) return "";
  if (entries.size() == 1) {
    return concat(key, " = ", entries.front().selector, "  # ", entries.front().comment, '\n');
  }
  std::string text = concat(key, " = [\n");
  for (const auto& [selector, comment] : entries)
    text += concat("  ", selector, ",  # ", comment, '\n');
  return text + "]\n";
}

std::string census(std::size_t count, Place first) {
  if (count == 0) return "none here";
  return concat(count, count == 1 ? ", at " : ", the first at ", first);
}

std::string undecided_lines(const DraftEntries& entries) {
  if (entries.empty()) return "";
  return "\n# FILL IN: these may block the way or change the level. Move each to `wall`, `floor`,\n"
         "# `ignore` or a rule. The legend does not load while any is left.\n" +
         assignment("undecided", entries);
}

std::string goal_line(const std::vector<std::string>& goals) {
  std::vector<std::string> words;
  words.reserve(goals.size());
  for (const std::string& goal : goals) words.push_back(toml_string(goal));
  return concat("goal = ", toml_one_or_many(words),
                "  # so that a level without one is an error\n");
}

}  // namespace wend::editors
