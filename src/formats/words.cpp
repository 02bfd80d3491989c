#include "formats/words.hpp"

#include <algorithm>
#include <charconv>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace wend {
namespace {

std::string code_point(char32_t character) {
  std::string digits;
  for (; character != 0 || digits.size() < 4; character >>= 4U) {
    digits.insert(digits.begin(), "0123456789ABCDEF"[character & 0xFU]);
  }
  return "U+" + digits;
}

/// Control codes, and the marks that turn the direction of writing.
bool steers_terminal(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

/// The fewest letters to add, drop, change or swap with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& best = table[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      best = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                       table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = std::min(best, table[i - 2][j - 2] + 1);
      }
    }
  }
  return table.back().back();
}

}  // namespace

bool take_word(std::string_view& text, std::string_view word) {
  const std::string_view rest = trim_front(text);
  if (lower_case(rest.substr(0, word.size())) != word) return false;
  text = rest.substr(word.size());
  return true;
}

char straight_quote(char32_t character) {
  if (character == '"' || (character >= U'“' && character <= U'„')) return '"';
  if (character == '\'' || (character >= U'‘' && character <= U'‚')) return '\'';
  return 0;
}

char quote_at(std::string_view text) {
  return text.empty() ? '\0' : straight_quote(take_character(text));
}

std::optional<std::int64_t> number_in(std::string_view text) {
  const auto whole = [](std::string_view digits, int base) -> std::optional<std::int64_t> {
    std::int64_t value = 0;
    const char* end = piece_end(digits);
    const auto [stop, fault] = std::from_chars(piece_start(digits), end, value, base);
    return fault == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
  };
  if (text.starts_with("0x") || text.starts_with("0X")) return whole(text.substr(2), 16);
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  const std::string_view exponent = text.substr(std::min(mark + 1, text.size()));
  // Without its sign, "1E2" is as likely to be hexadecimal.
  std::int64_t shift = mark == text.size() ? 0 : -1;
  if (exponent.starts_with('+')) shift = whole(exponent.substr(1), 10).value_or(-1);
  const std::size_t point = std::min(text.find('.'), mark);
  if (shift < 0 || shift > 18 || !whole(text.substr(0, point), 10)) return std::nullopt;
  std::string fraction(point < mark ? text.substr(point + 1, mark - point - 1) : "");
  const auto digits = static_cast<std::size_t>(shift);
  if (fraction.find_first_not_of('0', digits) != std::string::npos) return std::nullopt;
  fraction.resize(digits, '0');
  return whole(concat(text.substr(0, point), fraction), 10);
}

bool is_fence(std::string_view line) {
  line = trim_front(line);
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  while (line.starts_with('`') || line.starts_with('~')) line.remove_prefix(1);
  return std::ranges::all_of(trim(line), [](char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '-' || byte == '+';
  });
}

std::string in_quotes(std::string_view text) {
  std::string shown;
  for (int count = 0; count < 60 && !text.empty(); ++count) {
    const char32_t character = take_character(text);
    shown +=
        steers_terminal(character) ? concat('<', code_point(character), '>') : to_utf8(character);
  }
  return concat('"', shown, text.empty() ? "" : "...", '"');
}

std::string name_character(char32_t character) {
  if (character == '\t') return "tab";
  if (character == ' ') return "space";
  if (character == '"') return "'\"'";
  if (steers_terminal(character)) return code_point(character);
  const std::string shown = in_quotes(to_utf8(character));
  return character < 0x80 ? shown : concat(shown, " (", code_point(character), ')');
}

std::string name_symbol(std::string_view symbol) {
  return count_characters(symbol) == 1 ? name_character(take_character(symbol)) : in_quotes(symbol);
}

std::string did_you_mean(std::string_view word, const std::vector<std::string_view>& known) {
  constexpr std::size_t longest = 64;
  const std::string typed = lower_case(word.substr(0, longest));
  std::size_t least = std::min<std::size_t>(typed.size() / 3, 2) + 1;
  std::string hint;
  for (const std::string_view candidate : known) {
    const std::size_t distance = edit_distance(typed, lower_case(candidate.substr(0, longest)));
    if (distance >= least) continue;
    least = distance;
    hint = concat("; did you mean ", in_quotes(candidate), '?');
  }
  return hint;
}

}  // namespace wend
