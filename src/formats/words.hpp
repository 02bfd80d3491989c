// Users' words: trimming and comparing them, and putting them safely into messages.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

[[nodiscard]] constexpr bool is_blank(char byte) {
  return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}
[[nodiscard]] constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
[[nodiscard]] constexpr bool is_letter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

[[nodiscard]] constexpr bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}
[[nodiscard]] constexpr bool begins_with_one_of(std::string_view text, std::string_view bytes) {
  return !text.empty() && is_one_of(text.front(), bytes);
}

/// The ends of a piece of a text, from which to make other pieces of it.
[[nodiscard]] constexpr const char* piece_start(std::string_view piece) { return piece.data(); }
[[nodiscard]] constexpr const char* piece_end(std::string_view piece) {
  return piece.data() + piece.size();
}

/// These remove spaces, tabs and line ends.
[[nodiscard]] constexpr std::string_view trim_front(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return text;
}
[[nodiscard]] constexpr std::string_view trim_back(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}
[[nodiscard]] constexpr std::string_view trim(std::string_view text) {
  return trim_back(trim_front(text));
}

/// Removes blanks and then a lower-case `word`, if the text goes on so in any letter case.
bool take_word(std::string_view& text, std::string_view word);

/// '"' or '\'' for a straight or curly quotation mark of that sort, else 0.
[[nodiscard]] char straight_quote(char32_t character);
/// The same for the first character of a text, which may be empty.
[[nodiscard]] char quote_at(std::string_view text);

/// The value of "31", "-1", "0x1F", "31.0" or "3.1e+01", if it is whole.
[[nodiscard]] std::optional<std::int64_t> number_in(std::string_view text);

/// Whether the line opens or closes a Markdown code block.
[[nodiscard]] bool is_fence(std::string_view line);

/// In double quotes, cut short if long, with control characters spelt out.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// `"?"`, `"é" (U+00E9)` or `tab`
[[nodiscard]] std::string name_character(char32_t character);
/// The same for a symbol of one character, and `in_quotes` for one of several.
[[nodiscard]] std::string name_symbol(std::string_view symbol);

/// `; did you mean "opening"?` if a known word is near enough to be meant, else nothing.
[[nodiscard]] std::string did_you_mean(std::string_view word,
                                       const std::vector<std::string_view>& known);

}  // namespace wend
