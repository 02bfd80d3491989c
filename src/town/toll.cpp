// Tolls and targets, from and to text.
#include <algorithm>
#include <array>
#include <utility>

#include "core/arithmetic.hpp"
#include "core/number_text.hpp"
#include "core/text.hpp"
#include "wend/town.hpp"

namespace wend {
namespace {

using KindName = std::pair<std::string_view, Target::Kind>;

// In the order in which they are tried, so each comes before its own prefixes.
constexpr std::array<KindName, 7> comparisons{{{"<=", Target::Kind::at_most},
                                               {">=", Target::Kind::at_least},
                                               {"<", Target::Kind::below},
                                               {">", Target::Kind::above},
                                               {"==", Target::Kind::equal},
                                               {"=", Target::Kind::equal},
                                               {"", Target::Kind::equal}}};
constexpr std::array<KindName, 3> target_words{
    {{"any", Target::Kind::any}, {"min", Target::Kind::min}, {"max", Target::Kind::max}}};

void require_digits(const Toll& toll, std::size_t most, std::string_view text) {
  if (fits_digits(toll.times, most) && fits_digits(toll.plus, most)) return;
  throw Error(concat("the toll ", quoted_briefly(text), " comes to a number past the limit of ",
                     max_digits, " digits"));
}

/// "0.25", if the fraction ends within a few places.
std::optional<std::string> as_decimal(Number positive) {
  constexpr std::size_t most_places = 20;
  std::size_t places = 0;
  for (; !is_whole(positive); positive = positive * 10) {
    if (++places > most_places) return std::nullopt;
  }
  std::string digits = to_string(positive);
  if (places == 0) return digits;
  if (digits.size() > max_digits) return std::nullopt;
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  return digits.insert(digits.size() - places, ".");
}

}  // namespace

Toll Toll::parse(std::string_view text) {
  const std::string plain = plain_arithmetic(text);
  std::string_view rest = plain;
  Toll toll;
  do {
    const bool has_sign = rest.find_first_of("+-*/") == 0;
    const char operation = has_sign ? rest.front() : '+';
    if (has_sign) rest.remove_prefix(1);
    const std::optional<Number> operand = take_decimal(rest);
    if (!operand) {
      throw Error(concat(quoted_briefly(text),
                         " is not a toll: write +k, -k, *k or /k, or a chain such as *3+1"));
    }
    if (operation == '/' && operand->sign() == 0) {
      throw Error(concat("the toll ", quoted_briefly(text), " is a division by zero"));
    }
    if (operation == '*' || operation == '/') {
      const Number factor = operation == '*' ? *operand : 1 / *operand;
      toll = {toll.times * factor, toll.plus * factor};
    } else {
      toll.plus = toll.plus + (operation == '+' ? *operand : -*operand);
    }
    require_digits(toll, 3 * max_digits, text);  // a chain may swell before it shrinks
  } while (!rest.empty());
  require_digits(toll, max_digits, text);
  return toll;
}

std::string to_string(const Toll& toll) {
  std::string text;
  if (toll.times.numerator() != 1) text += concat('*', toll.times.numerator());
  if (!is_whole(toll.times)) text += concat('/', toll.times.denominator());
  if (toll.plus.sign() == 0) return text.empty() ? "+0" : text;
  const char sign = toll.plus.sign() < 0 ? '-' : '+';
  if (const auto decimal = as_decimal(abs(toll.plus))) return concat(text, sign, *decimal);
  // A chain runs from left to right, so a third is added as "*3+1/3".
  return concat(text, '*', toll.plus.denominator(), sign, abs(toll.plus));
}

Target Target::parse(std::string_view text) {
  const std::string plain = plain_arithmetic(text);
  for (const auto& [word, kind] : target_words) {
    if (plain == word) return {kind};
  }
  for (const auto& [sign, kind] : comparisons) {
    if (!plain.starts_with(sign)) continue;
    if (const auto value = read_fraction(plain.substr(sign.size()))) return {kind, *value};
  }
  throw Error(concat(quoted_briefly(text),
                     " is not a target: write a number, a bound such as <=0, or any, min or max"));
}

bool Target::accepts(const Number& cost) const {
  switch (kind) {
    case Kind::equal:
      return cost == value;
    case Kind::below:
      return cost < value;
    case Kind::at_most:
      return cost <= value;
    case Kind::above:
      return cost > value;
    case Kind::at_least:
      return cost >= value;
    default:
      return true;
  }
}

std::string to_string(const Target& target) {
  if (target.kind == Target::Kind::equal) return to_string(target.value);
  for (const auto& [word, kind] : target_words) {
    if (target.kind == kind) return std::string(word);
  }
  return concat(std::ranges::find(comparisons, target.kind, &KindName::second)->first,
                target.value);
}

}  // namespace wend
