#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string gap(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, count_characters(text)), ' ');
  return spaces;
}

}  // namespace

bool output_is_terminal() {
  static const bool terminal = isatty(STDOUT_FILENO) != 0;
  return terminal;
}

bool use_colour() {
  static const bool colour =
      output_is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  return colour;
}

bool can_show_status() {
  static const bool can = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
  return can;
}

std::size_t columns(int descriptor) {
  winsize size{};
  if (descriptor == STDOUT_FILENO && !output_is_terminal()) return 100;
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 100;
}

std::string styled(Style style, std::string_view text) {
  constexpr std::array codes{"", "1", "2", "1;32", "1;31", "1;33", "1;36", "1;33", "1;35"};
  if (style == Style::plain || text.empty() || !use_colour()) return std::string(text);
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

}  // namespace wend::cli
