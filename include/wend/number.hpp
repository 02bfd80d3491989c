// Exact fractions of any size, for costs and counts.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace wend {

/// A value that never rounds or overflows, and is cheap to copy.
class Number {
 public:
  Number() = default;
  Number(std::int64_t whole) : numerator_(whole) {}

  /// Reads "12", "-7/2" or "0.25". Throws `Error` for anything else, or past 100 digits.
  [[nodiscard]] static Number parse(std::string_view text);

  [[nodiscard]] Number numerator() const;
  /// Always positive: fractions are kept in lowest terms.
  [[nodiscard]] Number denominator() const;
  /// -1, 0 or 1.
  [[nodiscard]] int sign() const;
  /// The value, if it is whole and fits.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const;
  [[nodiscard]] double to_double() const;

  friend Number operator-(const Number& a);
  friend Number operator+(const Number& a, const Number& b);
  friend Number operator-(const Number& a, const Number& b);
  friend Number operator*(const Number& a, const Number& b);
  /// Throws `Error` if `b` is zero.
  friend Number operator/(const Number& a, const Number& b);
  friend bool operator==(const Number& a, const Number& b);
  friend std::strong_ordering operator<=>(const Number& a, const Number& b);

  /// "12" or "-7/2"
  friend std::string to_string(const Number& number);

 private:
  friend struct NumberForms;
  struct Big;
  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
  std::shared_ptr<const Big> big_;  // set only if the value does not fit the two fields above
};

}  // namespace wend
