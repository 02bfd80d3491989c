#include "core/number_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/arithmetic.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "wend/core.hpp"

namespace wend {
namespace {

bool is_figure(char letter) { return (letter >= '0' && letter <= '9') || letter == '.'; }

/// Takes one sign or byte off the front of the text and gives its plain spelling.
std::string take_plain_sign(std::string_view& text) {
  using Spelling = std::pair<std::string_view, std::string_view>;
  // clang-format off
  static constexpr std::array<Spelling, 18> spellings{{
      {"×", "*"}, {"·", "*"}, {"∗", "*"}, {"✕", "*"}, {"÷", "/"}, {"∕", "/"}, {"⁄", "/"},
      {"−", "-"}, {"–", "-"}, {"—", "-"}, {"≤", "<="}, {"≥", ">="},
      {"\t", " "}, {"\r", " "}, {"\n", " "}, {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}}};
  // clang-format on
  for (const auto& [typed, plain] : spellings) {
    if (!text.starts_with(typed)) continue;
    text.remove_prefix(typed.size());
    return std::string(plain);
  }
  const std::string_view byte = text.substr(0, 1);
  text.remove_prefix(1);
  return lower_case(byte);
}

}  // namespace

std::string plain_arithmetic(std::string_view text) {
  std::string plain;
  bool after_blank = false;
  while (!text.empty()) {
    const std::string sign = take_plain_sign(text);
    if (sign != " ") {
      const char last = plain.empty() ? ' ' : plain.back();
      if (after_blank && is_figure(last) && is_figure(sign[0])) plain += ' ';
      plain += sign == "x" && (last < 'a' || last > 'z') ? "*" : sign;  // but "max" stays
    }
    after_blank = sign == " ";
  }
  return plain;
}

std::optional<Number> take_decimal(std::string_view& text) {
  const bool negative = text.starts_with('-');
  const std::string_view rest = text.substr(negative || text.starts_with('+') ? 1 : 0);
  const std::string_view figures(rest.begin(), std::ranges::find_if_not(rest, is_figure));
  const auto points = static_cast<std::size_t>(std::ranges::count(figures, '.'));
  if (points > 1 || figures.size() == points) return std::nullopt;
  if (figures.size() - points > max_digits) {
    throw Error(concat("a number of ", figures.size() - points, " digits is past the limit of ",
                       max_digits, " digits"));
  }
  Number value;
  Number divisor = 1;
  bool past_point = false;
  for (const char figure : figures) {
    if (past_point) divisor = divisor * 10;
    if (figure == '.') {
      past_point = true;
    } else {
      value = value * 10 + (figure - '0');
    }
  }
  text = rest.substr(figures.size());
  return (negative ? -value : value) / divisor;
}

bool fits_digits(const Number& number, std::size_t most) {
  const auto fits = [&](const Number& whole) {
    return bit_length(whole) <= 3 * most || to_string(whole).size() <= most;
  };
  return fits(abs(number.numerator())) && fits(number.denominator());
}

std::optional<Number> read_fraction(std::string_view text) {
  std::optional<Number> value = take_decimal(text);
  if (value && text.starts_with('/')) {
    text.remove_prefix(1);
    const std::optional<Number> divisor = take_decimal(text);
    value = divisor ? std::optional(*value / *divisor) : std::nullopt;
  }
  if (value && !fits_digits(*value, max_digits)) {
    throw Error(concat("as a fraction, this number is past the limit of ", max_digits, " digits"));
  }
  return text.empty() ? value : std::nullopt;
}

std::string quoted_briefly(std::string_view text) {
  std::size_t kept = 40;
  if (text.size() <= kept) return concat('"', text, '"');
  while (kept > 0 && is_continuation(text[kept])) --kept;
  return concat('"', text.substr(0, kept), "...\"");
}

Number Number::parse(std::string_view text) {
  if (const auto value = read_fraction(plain_arithmetic(text))) return *value;
  throw Error(concat(quoted_briefly(text), " is not a number: write it like 12, -7/2 or 0.25"));
}

}  // namespace wend
