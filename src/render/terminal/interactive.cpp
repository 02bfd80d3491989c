#include "render/terminal/interactive.hpp"

#include <algorithm>

#include "render/characters.hpp"

namespace wend::render {
namespace {

constexpr char escape = '\x1b';

/// `sequence` is what follows the escape and its bracket.
Press press_of_sequence(std::string_view sequence) {
  const std::size_t arrow = std::string_view("ACBD").find(sequence.back());
  if (arrow != std::string_view::npos) return {.arrow = directions[arrow]};
  if (sequence == "H" || sequence == "1~" || sequence == "7~") return {'0'};
  if (sequence == "F" || sequence == "4~" || sequence == "8~") return {'$'};
  return {};
}

}  // namespace

std::optional<Direction> Press::wasd() const {
  const std::size_t index = std::string_view("wdsa").find(character);
  return index == std::string_view::npos ? std::nullopt : std::optional(directions[index]);
}

std::optional<Press> take_press(std::string& bytes, bool all_there) {
  if (bytes.empty()) return std::nullopt;
  Press press;
  std::size_t length = 1;
  if (bytes[0] != escape) {
    press.character =
        bytes[0] >= 'A' && bytes[0] <= 'Z' ? static_cast<char>(bytes[0] | ' ') : bytes[0];
  } else if (bytes.size() == 1) {
    if (!all_there) return std::nullopt;
    press.character = 'q';
  } else if (bytes[1] == '[' || bytes[1] == 'O') {
    length = std::min(bytes.find_first_not_of("0123456789;", 2), bytes.size()) + 1;
    if (length > bytes.size() && !all_there) return std::nullopt;
    if (length <= bytes.size())
      press = press_of_sequence(std::string_view(bytes).substr(2, length - 2));
  }
  bytes.erase(0, length);
  return press;
}

Screen Footer::draw(Screen& screen) const {
  constexpr std::size_t most_rows = 3;
  const auto width = static_cast<std::size_t>(std::max(screen.width(), 1));
  std::vector<std::u32string> rows{characters_of(message)};
  while (rows.back().size() > width && rows.size() < most_rows) {
    const std::size_t cut = std::min(rows.back().rfind(U' ', width), width);
    std::u32string rest = rows.back().substr(cut + (rows.back()[cut] == U' ' ? 1 : 0));
    rows.back().resize(cut);
    rows.push_back(std::move(rest));
  }
  const int top = screen.height() - 1 - static_cast<int>(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    screen.write({0, top + static_cast<int>(row)}, encoded(rows[row]), look);
  }
  screen.write({0, screen.height() - 1}, keys, {Ink::faint});
  return {screen.width(), top, screen.colour()};
}

}  // namespace wend::render
