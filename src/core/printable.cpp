#include "core/printable.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/utf8.hpp"

namespace wend {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

/// Unicode's controls, line separators and default-ignorable code points, and what XML forbids.
constexpr auto hidden_codes = std::to_array<CodeRange>(
    {{0, 0x1f},        {0x7f, 0x9f},       {0xad, 0xad},       {0x34f, 0x34f},
     {0x61c, 0x61c},   {0x115f, 0x1160},   {0x17b4, 0x17b5},   {0x180b, 0x180f},
     {0x200b, 0x200f}, {0x2028, 0x202e},   {0x2060, 0x206f},   {0x3164, 0x3164},
     {0xfe00, 0xfe0f}, {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xfffb},
     {0xfffe, 0xffff}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}});
constexpr auto joining_codes = std::to_array<CodeRange>({{0x200c, 0x200d}, {0xfe00, 0xfe0f}});

bool is_among(std::span<const CodeRange> ranges, char32_t code) {
  return std::ranges::any_of(ranges,
                             [&](CodeRange one) { return code >= one.first && code <= one.last; });
}

char32_t first_character(std::string_view text) { return take_character(text); }

}  // namespace

bool is_hidden_at(std::string_view text, std::size_t offset) {
  if (text[offset] >= ' ' && text[offset] <= '~') return false;
  const char32_t code = first_character(text.substr(offset));
  if (!is_among(joining_codes, code)) return is_among(hidden_codes, code);
  if (offset > 0) --offset;
  while (offset > 0 && is_continuation(text[offset])) --offset;
  const char32_t before = first_character(text.substr(offset));
  const bool after_emoji_selector = before == 0xfe0f && code == 0x200d;
  return before < 0x80 || (is_among(hidden_codes, before) && !after_emoji_selector);
}

std::string hexadecimal(char32_t code, std::size_t least) {
  std::string digits;
  for (; code != 0 || digits.size() < least; code >>= 4U) {
    digits.insert(digits.begin(), "0123456789abcdef"[code & 0xfU]);
  }
  return digits;
}

std::string printable(std::string_view text) {
  std::string safe;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t length = character_length(text.substr(at));
    if (length > 0 && !is_hidden_at(text, at)) {
      safe += text.substr(at, length);
    } else if (const char32_t code = first_character(text.substr(at)); length > 0 && code >= 0xa0) {
      safe += code > 0xffff ? "\\U" + hexadecimal(code, 8) : "\\u" + hexadecimal(code, 4);
    } else {
      safe += "\\x" + hexadecimal(static_cast<unsigned char>(text[at]), 2);
      length = 1;
    }
    at += length;
  }
  return safe;
}

}  // namespace wend
