#include "render/terminal/plain_sheet.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/terminal/cell_grid.hpp"

namespace wend::render {
namespace {

/// The lines after the first are indented as far as `lead` reaches.
std::string wrapped(const std::string& lead, std::string_view words) {
  constexpr int width = 79;
  const std::string indent(columns_of(lead), ' ');
  std::string text;
  std::string line = lead;
  for (bool first = true; !words.empty(); first = false) {
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(words.size(), word.size() + 1));
    if (!first && columns_of(line) + 1 + columns_of(word) > width) {
      text += line + '\n';
      line = indent;
    } else if (!first) {
      line += ' ';
    }
    line += word;
  }
  return concat(text, line, '\n');
}

}  // namespace

std::string plain_sheet(const std::string& title, const std::string& map,
                        const std::vector<Rule>& rules, const std::vector<std::string>& answer) {
  std::string text = concat(printable(title), "\n\n", map, '\n');
  for (const auto& [words, badge] : rules) {
    std::string sign = badge ? printable(label_of(*badge)) : "";
    if (badge) sign.append(std::max(1, 4 - columns_of(sign)), ' ');
    text += wrapped(sign, printable(words));
  }
  if (!answer.empty()) text += '\n';
  for (const std::string& line : answer) text += wrapped("", printable(line));
  return text;
}

}  // namespace wend::render
