#include "render/picture/column.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "render/characters.hpp"
#include "render/picture/font.hpp"

namespace wend::render {
namespace {

constexpr double body_size = 14;

std::string fitted(std::string_view words, double width, double size, bool bold) {
  std::size_t most = 200;
  std::string text = shortened(words, most);
  while (most > 1 && text_width(text, size, bold) > width) text = shortened(words, --most);
  return text;
}

/// Or as much of it as a line has room for.
std::string_view first_word(std::string_view words, double width, bool bold) {
  constexpr std::size_t most_bytes = 150;
  const std::size_t whole = std::min(words.find(' '), words.size());
  std::size_t bytes = std::min(whole, most_bytes);
  const auto splits_character = [&] {
    return bytes < whole && (static_cast<unsigned char>(words[bytes]) & 0xc0U) == 0x80U;
  };
  while (bytes > 4 &&
         (splits_character() || text_width(words.substr(0, bytes), body_size, bold) > width)) {
    --bytes;
  }
  return words.substr(0, bytes);
}

}  // namespace

Point Column::take(double height) {
  const Point corner = corner_;
  corner_.y += height;
  return corner;
}

void Column::line(std::string_view words, double size, Ink ink, bool bold) {
  const Point anchor = take(size * 1.5) + Point{0, size * 0.75};
  drawing_.text({anchor, fitted(words, width_, size, bold), size, Text::Align::left, bold}, ink);
}

void Column::paragraph(std::string_view words, Ink ink, bool bold) {
  std::string row;
  while (!words.empty()) {
    const std::string_view word = first_word(words, width_, bold);
    words.remove_prefix(word.size());
    if (words.starts_with(' ')) words.remove_prefix(1);
    if (!row.empty() && text_width(concat(row, ' ', word), body_size, bold) > width_) {
      line(std::exchange(row, ""), body_size, ink, bold);
    }
    row += concat(row.empty() ? "" : " ", word);
  }
  if (!row.empty()) line(row, body_size, ink, bold);
}

void Column::explained(const Badge& badge, std::string_view words) {
  constexpr double size = 22;
  constexpr double indent = size + 9;
  drawing_.badge(badge, corner_ + Point{size / 2, body_size * 0.75}, size);
  Column beside(drawing_, corner_ + Point{indent, 0}, width_ - indent);
  beside.paragraph(words, Ink::text);
  corner_.y = beside.bottom();
}

void Column::heading(std::string_view words) {
  take(14);
  line(words, 12, Ink::faint, true);
  take(4);
}

void Column::figure(std::string_view number, std::string_view words) {
  constexpr double size = 34;
  const Point anchor = take(46) + Point{0, 23};
  drawing_.text({anchor, std::string(number), size, Text::Align::left, true}, Ink::text);
  const Point after{text_width(number, size, true) + 9, (size - body_size) * Text::drop};
  drawing_.text({anchor + after, std::string(words), body_size}, Ink::faint);
}

void Column::chips(const std::vector<Chip>& chips) {
  constexpr double size = 22;
  constexpr double words_size = 12;
  Point row;
  double used = width_;
  for (const Chip& chip : chips) {
    const std::string words = fitted(chip.words, width_ - size - 4, words_size, false);
    const double width = size + (words.empty() ? 0 : 4 + text_width(words, words_size));
    if (used + width > width_) {
      row = take(size + 6);
      used = 0;
    }
    const Point centre = row + Point{used + size / 2, size / 2};
    if (chip.ghost) {
      drawing_.ghost(chip.badge, centre, size);
    } else {
      drawing_.badge(chip.badge, centre, size);
    }
    if (!words.empty()) {
      drawing_.text({centre + Point{size / 2 + 4, 0}, words, words_size}, Ink::faint);
    }
    used += width + (words.empty() || chip.leads_on ? 4 : 12);
  }
}

}  // namespace wend::render
