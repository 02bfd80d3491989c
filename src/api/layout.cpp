#include "api/layout.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend::api {
namespace {

std::string gap(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, count_characters(text)), ' ');
  return spaces;
}

}  // namespace

std::string styled(const Display& display, Style style, std::string_view text) {
  constexpr std::array codes{"1", "2", "1;32", "1;31", "1;33", "1;36"};
  if (text.empty() || !display.colour) return std::string(text);
  return concat("\x1b[", codes[static_cast<std::size_t>(style)], 'm', text, "\x1b[0m");
}

std::string wrapped(std::string_view lead, std::string_view text, std::size_t width) {
  const std::size_t indent = count_characters(lead);
  std::string lines(lead);
  std::size_t column = indent;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    const std::size_t length = count_characters(word);
    if (column > indent && column + 1 + length > width) {
      lines += '\n' + std::string(indent, ' ');
      column = indent;
    } else if (column > indent) {
      lines += ' ';
      ++column;
    }
    lines += word;
    column += length;
  }
  return lines + '\n';
}

std::string padded(std::string_view text, std::size_t width) {
  return concat(text, gap(text, width));
}

std::string right_aligned(std::string_view text, std::size_t width) {
  return concat(gap(text, width), text);
}

}  // namespace wend::api
