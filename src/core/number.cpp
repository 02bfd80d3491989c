// A fraction is stored in two machine words for as long as it fits, and otherwise in Boost's big
// integers, which no other file includes. Sums, products and comparisons of two small fractions are
// worked in 128 bits, where they cannot overflow. Boost reduces a result that outgrows a word, and
// does all rounding.
#include "wend/number.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <iterator>
#include <limits>
#include <numeric>
#include <utility>

#include "core/arithmetic.hpp"
#include "wend/core.hpp"

namespace wend {
namespace {

using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;

template <typename Integer>
bool fits_a_word(const Integer& value) {
  return value >= std::numeric_limits<std::int64_t>::min() &&
         value <= std::numeric_limits<std::int64_t>::max();
}

std::uint64_t magnitude(std::int64_t value) {
  const auto bits = static_cast<std::uint64_t>(value);
  return value < 0 ? 0 - bits : bits;
}

Whole whole_of(Int128 value) {
  const auto bits = static_cast<UInt128>(value);
  const UInt128 size = value < 0 ? 0 - bits : bits;
  const Whole whole =
      Whole(static_cast<std::uint64_t>(size >> 64U)) << 64U | static_cast<std::uint64_t>(size);
  return value < 0 ? -whole : whole;
}

std::size_t bits_in(const Whole& value) { return value == 0 ? 0 : msb(abs(value)) + 1; }

// Boost's own is slow when one number is much the longer, so one division comes first.
Whole common_divisor(const Whole& a, const Whole& b) {
  if (a == 0 || b == 0) return abs(a + b);
  if (a == 1 || b == 1) return 1;
  return bits_in(a) > bits_in(b) ? gcd(abs(b), abs(a % b)) : gcd(abs(a), abs(b % a));
}

}  // namespace

struct Number::Big {
  Whole numerator;
  Whole denominator = 1;
};

/// Moves values between the two forms.
struct NumberForms {
  using Big = Number::Big;

  static bool small(const Number& number) { return !number.big_; }
  static std::int64_t numerator(const Number& number) { return number.numerator_; }
  static std::int64_t denominator(const Number& number) { return number.denominator_; }

  static Big widen(const Number& number) {
    return number.big_ ? *number.big_ : Big{number.numerator_, number.denominator_};
  }

  /// `value` is in lowest terms, with a positive denominator.
  static Number store(Big value) {
    Number number;
    if (fits_a_word(value.numerator) && fits_a_word(value.denominator)) {
      number.numerator_ = static_cast<std::int64_t>(value.numerator);
      number.denominator_ = static_cast<std::int64_t>(value.denominator);
    } else {
      number.big_ = std::make_shared<const Big>(std::move(value));
    }
    return number;
  }

  static Number reduce(Whole top, Whole bottom) {
    if (bottom != 1) {
      const Whole divisor = common_divisor(top, bottom) * bottom.sign();
      top /= divisor;
      bottom /= divisor;
    }
    return store({std::move(top), std::move(bottom)});
  }

  static Number reduce(Int128 top, Int128 bottom) {
    if (bottom < 0) {
      top = -top;
      bottom = -bottom;
    }
    if (!fits_a_word(top) || !fits_a_word(bottom)) return reduce(whole_of(top), whole_of(bottom));
    Number number(static_cast<std::int64_t>(top));
    if (bottom == 1) return number;
    const auto divisor = static_cast<std::int64_t>(
        std::gcd(magnitude(number.numerator_), static_cast<std::uint64_t>(bottom)));
    number.numerator_ /= divisor;
    number.denominator_ = static_cast<std::int64_t>(bottom) / divisor;
    return number;
  }

  /// Only what the denominators share can cancel, which spares a common divisor of two long
  /// numbers.
  static Number sum(const Whole& p, const Whole& q, const Whole& r, const Whole& s) {
    if (q == 1 && s == 1) return store({p + r});
    const Whole shared = common_divisor(q, s);
    const Whole top = p * (s / shared) + r * (q / shared);
    const Whole divisor = common_divisor(top, shared);
    return store({top / divisor, q / shared * (s / divisor)});
  }
  static Number sum(Int128 p, Int128 q, Int128 r, Int128 s) { return reduce(p * s + r * q, q * s); }

  /// Cancelling crosswise spares a common divisor of two long products.
  static Number product(const Whole& p, const Whole& q, const Whole& r, const Whole& s) {
    const Whole first = common_divisor(p, s) * s.sign();
    const Whole second = common_divisor(r, q);
    return store({p / first * (r / second), q / second * (s / first)});
  }
  static Number product(Int128 p, Int128 q, Int128 r, Int128 s) { return reduce(p * r, q * s); }

  /// Calls `formula` with both numerators and denominators, in a type that is wide enough.
  template <typename Formula>
  static auto combine(const Number& a, const Number& b, Formula formula) {
    if (small(a) && small(b)) {
      return formula(Int128{a.numerator_}, Int128{a.denominator_}, Int128{b.numerator_},
                     Int128{b.denominator_});
    }
    const Big x = widen(a);
    const Big y = widen(b);
    return formula(x.numerator, x.denominator, y.numerator, y.denominator);
  }
};

Number Number::numerator() const {
  return big_ ? NumberForms::store({big_->numerator}) : Number(numerator_);
}

Number Number::denominator() const {
  return big_ ? NumberForms::store({big_->denominator}) : Number(denominator_);
}

int Number::sign() const {
  return big_ ? big_->numerator.sign() : int{numerator_ > 0} - int{numerator_ < 0};
}

std::optional<std::int64_t> Number::to_int64() const {
  if (big_ || denominator_ != 1) return std::nullopt;
  return numerator_;
}

double Number::to_double() const {
  if (!big_) return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  // Either part may be past a double's range where their ratio is not.
  const auto leading = [](const Whole& part) {
    const std::size_t dropped = std::max<std::size_t>(bits_in(part), 64) - 64;
    const auto kept = static_cast<std::uint64_t>(abs(part) >> dropped);
    return std::pair(static_cast<double>(kept), static_cast<int>(dropped));
  };
  const auto [top, top_exponent] = leading(big_->numerator);
  const auto [bottom, bottom_exponent] = leading(big_->denominator);
  return sign() * std::ldexp(top / bottom, top_exponent - bottom_exponent);
}

Number operator-(const Number& a) { return Number() - a; }

Number operator+(const Number& a, const Number& b) {
  return NumberForms::combine(a, b, [](const auto& p, const auto& q, const auto& r, const auto& s) {
    return NumberForms::sum(p, q, r, s);
  });
}

Number operator-(const Number& a, const Number& b) {
  return NumberForms::combine(a, b, [](const auto& p, const auto& q, const auto& r, const auto& s) {
    return NumberForms::sum(p, q, -r, s);
  });
}

Number operator*(const Number& a, const Number& b) {
  return NumberForms::combine(a, b, [](const auto& p, const auto& q, const auto& r, const auto& s) {
    return NumberForms::product(p, q, r, s);
  });
}

Number operator/(const Number& a, const Number& b) {
  if (b.sign() == 0) throw Error("division by zero");
  return NumberForms::combine(a, b, [](const auto& p, const auto& q, const auto& r, const auto& s) {
    return NumberForms::product(p, q, s, r);
  });
}

bool operator==(const Number& a, const Number& b) {
  if (a.big_ && b.big_) {
    return a.big_->numerator == b.big_->numerator && a.big_->denominator == b.big_->denominator;
  }
  return !a.big_ && !b.big_ && a.numerator_ == b.numerator_ && a.denominator_ == b.denominator_;
}

std::strong_ordering operator<=>(const Number& a, const Number& b) {
  return NumberForms::combine(a, b, [](const auto& p, const auto& q, const auto& r, const auto& s) {
    const auto difference = p * s - r * q;
    return int{difference > 0} <=> int{difference < 0};
  });
}

std::string to_string(const Number& number) {
  std::string text = number.big_ ? number.big_->numerator.str() : std::to_string(number.numerator_);
  if (is_whole(number)) return text;
  text += '/';
  text += number.big_ ? number.big_->denominator.str() : std::to_string(number.denominator_);
  return text;
}

bool is_whole(const Number& number) { return number.denominator() == 1; }

Number abs(const Number& number) { return number.sign() < 0 ? -number : number; }

Number floor(const Number& number) {
  if (is_whole(number)) return number;
  const auto value = NumberForms::widen(number);
  return NumberForms::store({value.numerator / value.denominator - int{number.sign() < 0}});
}

Number ceil(const Number& number) { return -floor(-number); }

Number gcd(const Number& a, const Number& b) {
  if (NumberForms::small(a) && NumberForms::small(b)) {
    const std::int64_t q = NumberForms::denominator(a);
    const std::int64_t s = NumberForms::denominator(b);
    const Int128 top =
        std::gcd(magnitude(NumberForms::numerator(a)), magnitude(NumberForms::numerator(b)));
    return NumberForms::reduce(top, Int128{q / std::gcd(q, s)} * s);
  }
  const auto x = NumberForms::widen(a);
  const auto y = NumberForms::widen(b);
  return NumberForms::store(
      {common_divisor(x.numerator, y.numerator),
       x.denominator / common_divisor(x.denominator, y.denominator) * y.denominator});
}

std::size_t bit_length(const Number& number) {
  if (NumberForms::small(number)) return std::bit_width(magnitude(NumberForms::numerator(number)));
  return bits_in(NumberForms::widen(number).numerator);
}

Number from_int128(Int128 whole) { return NumberForms::reduce(whole, Int128{1}); }

std::optional<Int128> to_int128(const Number& number) {
  if (const auto word = number.to_int64()) return *word;
  if (!is_whole(number) || bit_length(number) > 127) return std::nullopt;
  const std::vector<std::uint64_t> limbs = to_limbs(number);
  const UInt128 high = limbs.size() > 1 ? limbs[1] : 0;
  return number.sign() * static_cast<Int128>(high << 64U | limbs[0]);
}

Number from_limbs(std::span<const std::uint64_t> limbs) {
  Whole value;
  for (std::size_t i = limbs.size(); i-- > 0;) {
    value <<= 64U;
    value += limbs[i];
  }
  return NumberForms::store({std::move(value)});
}

std::vector<std::uint64_t> to_limbs(const Number& number) {
  std::vector<std::uint64_t> limbs;
  if (number.sign() == 0) return limbs;
  export_bits(NumberForms::widen(number).numerator, std::back_inserter(limbs), 64, false);
  return limbs;
}

std::uint64_t residue(const Number& number, std::uint64_t modulus) {
  const std::uint64_t rest =
      NumberForms::small(number)
          ? magnitude(NumberForms::numerator(number)) % modulus
          : static_cast<std::uint64_t>(abs(NumberForms::widen(number).numerator) % modulus);
  return number.sign() < 0 && rest != 0 ? modulus - rest : rest;
}

}  // namespace wend
