#include "render/terminal/screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "core/utf8.hpp"
#include "platform/character_width.hpp"
#include "render/characters.hpp"

namespace wend::render {
namespace {

/// One of the 240 colours that are the same on every 256-colour terminal.
Colour terminal_colour(int number) {
  if (number >= 232) {
    const auto grey = static_cast<std::uint8_t>(8 + 10 * (number - 232));
    return {grey, grey, grey};
  }
  constexpr std::array<std::uint8_t, 6> levels{0, 95, 135, 175, 215, 255};
  return {levels[(number - 16) / 36], levels[(number - 16) / 6 % 6], levels[(number - 16) % 6]};
}

int terminal_number(Ink ink) {
  static const auto numbers = [] {
    std::array<int, ink_count> nearest{};
    for (std::size_t index = 0; index < ink_count; ++index) {
      const Colour wanted = colour_of(static_cast<Ink>(index), Theme::dark);
      const auto error = [&](int number) { return unlikeness(wanted, terminal_colour(number)); };
      nearest[index] = 16;
      for (int number = 17; number < 256; ++number) {
        if (error(number) < error(nearest[index])) nearest[index] = number;
      }
    }
    nearest[static_cast<std::size_t>(Ink::reached)] = 17;  // the nearest is a grey, like the walls
    return nearest;
  }();
  return numbers[static_cast<std::size_t>(ink)];
}

std::string switch_to(Look look) {
  return concat("\x1b[0", look.bold ? ";1" : "",
                look.ink ? concat(";38;5;", terminal_number(*look.ink)) : "",
                look.ground ? concat(";48;5;", terminal_number(*look.ground)) : "", 'm');
}

}  // namespace

int columns_of(std::string_view text) {
  int columns = 0;
  for (const char32_t character : characters_of(text)) columns += character_width(character);
  return columns;
}

Screen::Screen(int width, int height, bool colour)
    : width_(std::max(width, 0)),
      height_(std::max(height, 0)),
      colour_(colour),
      cells_(static_cast<std::size_t>(width_) * height_) {}

void Screen::break_wide_character_at(Place place) {
  const std::size_t cell = index(place);
  if (cells_[cell].character == 0) cells_[cell - 1].character = U' ';
  if (place.x + 1 < width_ && cells_[cell + 1].character == 0) cells_[cell + 1].character = U' ';
}

void Screen::put(Place place, char32_t character, Look look) {
  const int columns = character_width(character);
  if (place.x < 0 || place.x + columns > width_ || place.y < 0 || place.y >= height_) return;
  for (int column = 0; column < columns; ++column, ++place.x) {
    break_wide_character_at(place);
    cells_[index(place)] = {column == 0 ? character : 0, colour_ ? look : Look{}};
  }
}

Place Screen::write(Place place, std::string_view text, Look look) {
  for (const char32_t character : characters_of(text)) {
    put(place, character, look);
    place.x += character_width(character);
  }
  return place;
}

void Screen::paste(Place corner, const Screen& other) {
  for (int y = 0; y < other.height_; ++y) {
    for (int x = 0; x < other.width_; ++x) {
      const Cell& cell = other.cells_[other.index({x, y})];
      if (cell.character != 0) put({corner.x + x, corner.y + y}, cell.character, cell.look);
    }
  }
}

void Screen::underlay(Ink ink, Ink ground) {
  if (!colour_) return;
  for (Cell& cell : cells_) {
    cell.look = {cell.look.ink.value_or(ink), cell.look.ground.value_or(ground), cell.look.bold};
  }
}

std::string Screen::changes_from(const Screen& before) const {
  const bool same_size = before.width_ == width_ && before.height_ == height_;
  std::string bytes = same_size ? "" : "\x1b[2J";
  std::optional<Place> cursor;
  Look look;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      const Cell& cell = cells_[index({x, y})];
      if (cell.character == 0 || cell == (same_size ? before.cells_[index({x, y})] : Cell{}))
        continue;
      if (cursor != Place{x, y}) bytes += concat("\x1b[", y + 1, ';', x + 1, 'H');
      if (cell.look != look) bytes += switch_to(cell.look);
      bytes += to_utf8(cell.character);
      look = cell.look;
      cursor = {x + 1,
                y};  // so after a wide character it is placed anew, whatever the terminal did
    }
  }
  return look == Look{} ? bytes : bytes + switch_to({});
}

std::string Screen::text() const {
  std::string lines;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      const char32_t character = cells_[index({x, y})].character;
      if (character != 0) lines += to_utf8(character);
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines;
}

std::string Screen::coloured_text() const {
  if (!colour_) return text();
  std::string lines;
  for (int y = 0; y < height_; ++y) {
    Look look;
    for (int x = 0; x < width_; ++x) {
      const Cell& cell = cells_[index({x, y})];
      if (std::exchange(look, cell.look) != cell.look) lines += switch_to(look);
      if (cell.character != 0) lines += to_utf8(cell.character);
    }
    lines += switch_to({}) + '\n';
  }
  return lines;
}

}  // namespace wend::render
